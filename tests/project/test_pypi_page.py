"""The README as PyPI shows it."""

import re

import pytest

from tools.pypi_page import README, page


@pytest.mark.parametrize("repository", ["owner/name", None])
def test_it_has_no_relative_link_and_says_how_to_install(repository):
    text = page(README.read_text(encoding="utf-8"), repository, "v1")
    assert [link for link in re.findall(r"\]\((.*?)\)", text) if "https://" not in link] == []
    assert "pip install naipes-fast\n" in text
    assert not re.search(r"not\s+(yet\s+)?on\s+PyPI", text)


def test_links_lead_to_the_released_commit_and_code_is_left_alone():
    kept = "[site](https://example.com) `a[0](b)`\n```\nc[1](d)\n```"
    assert page(f"![A turn](docs/a.svg) [`B`](docs/b.md#c) {kept}", "owner/name", "v1") == (
        "![A turn](https://raw.githubusercontent.com/owner/name/v1/docs/a.svg) "
        f"[`B`](https://github.com/owner/name/blob/v1/docs/b.md#c) {kept}"
    )
