"""The examples of the guide and the protocol reference that are not in Python."""

import json
import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from browser import Page, chromium
from frontends import program, serving
from naipes_fast import chinchon, escoba, protocol
from packaged import install, run

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "frontends.md").read_text(encoding="utf-8")
REFERENCE = (DOCS / "protocol.md").read_text(encoding="utf-8")
WITH_THE_COMMAND = os.environ | {
    "PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]),
    "no_proxy": "127.0.0.1",
}
needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="it is for a POSIX shell")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def printed(*command):
    return subprocess.check_output(command, env=WITH_THE_COMMAND, encoding="utf-8", timeout=120)


@pytest.mark.parametrize(
    "page", ["README.md", "js/README.md", "docs/frontends.md", "docs/javascript.md"]
)
def test_the_javascript_examples_print_what_they_say(page, tmp_path):
    install(tmp_path)
    examples = blocks((DOCS.parent / page).read_text(encoding="utf-8"), "js")
    assert examples
    for example in examples:
        (tmp_path / "example.js").write_text(example, encoding="utf-8")
        said = re.findall(r"console\.log.*; // (.*)", example)
        assert run("node", "example.js", cwd=tmp_path).splitlines() == said


def test_the_static_page_shows_what_it_says_from_a_file(tmp_path):
    folder = install(tmp_path) / "node_modules" / "naipes-fast"
    (example,) = blocks(GUIDE, "html")
    (folder / "index.html").write_text(example, encoding="utf-8")
    with chromium() as driver:
        driver.get((folder / "index.html").as_uri())
        page = Page(driver, None)
        page.run("return probes.until(() => document.body.textContent.trim())")
        assert page.texts("body") == re.findall(r"\.move; // (.*)", example)


@needs_a_shell
def test_the_engine_and_curl_examples_print_what_they_say():
    program("curl")
    engine, curl = blocks(GUIDE, "sh")
    with serving() as server:
        output = printed("sh", "-ec", engine + curl.replace("http://127.0.0.1:8000", server.url))
    assert output.splitlines() == re.findall(r"^# (.*)", engine + curl, re.MULTILINE)


def test_each_request_of_the_reference_gets_the_reply_shown():
    objects = re.split(r"^(?={)", "".join(blocks(REFERENCE, "json")), flags=re.MULTILINE)[1:]
    assert len(objects) == 12
    for request, reply in zip(objects[::2], objects[1::2], strict=True):
        assert protocol.handle(json.loads(request)) == json.loads(reply)


def test_the_reference_names_every_operation_field_event_and_limit():
    definitions, info = protocol.schema()["$defs"], protocol.handle({"op": "info"})
    names = {*info["operations"], *escoba.View._fields, *chinchon.View._fields}
    for name, definition in definitions.items():
        fields = definition.get("properties", {})
        if "type" in fields or name.endswith(("Request", "Reply")):
            names |= {*fields, *fields.get("type", {}).get("enum", [])}
    assert names - set(re.findall(r"`(\w+)`", REFERENCE)) == set()
    assert all(f"{limit:,}" in REFERENCE for limit in info["limits"].values())
