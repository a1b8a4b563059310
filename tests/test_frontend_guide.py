"""The examples of the guide and the protocol reference that are not in Python."""

import json
import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from frontends import program, serving
from naipes_fast import chinchon, escoba, protocol

DOCS = Path(__file__).parent.parent / "docs"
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


def test_the_node_example_prints_what_it_says(tmp_path):
    (example,) = blocks(GUIDE, "js")
    (script := tmp_path / "example.mjs").write_text(example, encoding="utf-8")
    assert printed(program("node"), script).splitlines() == re.findall(r"; // (.*)", example)


@needs_a_shell
def test_the_curl_example_prints_what_it_says():
    program("curl")
    example, _ = blocks(GUIDE, "sh")
    with serving() as server:
        output = printed("sh", "-ec", example.replace("http://127.0.0.1:8000", server.url))
    assert output.splitlines() == re.findall(r"^# (.*)", example, re.MULTILINE)


@needs_a_shell
def test_the_hint_examples_rank_moves():
    _, examples = blocks(GUIDE, "sh")
    assert len(re.findall(r"^ 1\. ", printed("sh", "-ec", examples), re.MULTILINE)) == 2


def test_each_request_of_the_reference_gets_the_reply_shown():
    objects = re.split(r"^(?={)", "".join(blocks(REFERENCE, "json")), flags=re.MULTILINE)[1:]
    assert len(objects) == 10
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
