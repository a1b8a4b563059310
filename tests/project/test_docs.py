"""The README and docs/: their examples run, their links lead somewhere, and api.md is current."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import naipes_fast as nf
import pytest

from tools import api_reference

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page):
    """The page's `python` blocks as one program, with the page's own line numbers."""
    lines, indent = [], None
    for line in page.read_text(encoding="utf-8").splitlines():
        if line.strip() == "```":
            indent = None
        lines.append("" if indent is None else line[indent:])
        if line.strip() == "```python":
            indent = line.index("`")
    return "\n".join(lines)


@pytest.mark.parametrize("page", [p for p in PAGES if examples(p).strip()], ids=lambda p: p.name)
def test_examples_run(page, tmp_path):
    program = tmp_path / f"{page.stem}_page.py"
    program.write_text(examples(page), encoding="utf-8")
    command = [sys.executable, "-X", "utf8", program]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == 0, done.stderr


def test_the_readme_has_an_example():
    assert "nf.Match(" in examples(PAGES[0])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    return [link for link in re.findall(r"\]\(([^) ]+)\)", prose) if "://" not in link]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_links_every_page():
    # In the sdist, the README is the page for PyPI, whose links are not relative.
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


@pytest.mark.parametrize("module", api_reference.MODULES)
def test_the_examples_in_docstrings_run(module):
    names = {"nf": nf, "escoba": nf.escoba, "chinchon": nf.chinchon}
    names[module.rpartition(".")[2]] = pytest.importorskip(module, exc_type=ImportError)
    runner, parser = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS), doctest.DocTestParser()
    for entry in api_reference.public_entries(module):
        for each in (entry, *entry.members):
            runner.run(parser.get_doctest(each.doc, names, each.name, module, None))
    assert runner.failures == 0


def test_the_api_reference_is_current():
    written = api_reference.PAGE.read_text(encoding="utf-8")
    assert written == api_reference.page(), "run: python dev.py generate"


@pytest.mark.parametrize("module", api_reference.MODULES)
def test_every_public_name_has_a_docstring(module):
    entries = api_reference.public_entries(module)
    assert entries
    bare = [entry.name for entry in entries if not entry.doc]
    for entry in entries:
        # A plain field may be explained by its class's docstring instead.
        explained = re.findall(r"\w+", entry.doc)
        members = (m for m in entry.members if m.name not in explained or "->" in m.declaration)
        bare += [f"{entry.name}.{member.name}" for member in members if not member.doc]
    assert bare == []
