"""Turns the README into a page for PyPI, where a relative link leads nowhere.

`python -m tools.pypi_page` rewrites README.md in place, for the release workflow to build with.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager

from tools.environment import ROOT

README = ROOT / "README.md"
INSTALLING = """\
With Python 3.11 or later:

```sh
pip install naipes-fast
naipes-fast    # starts a game
```"""
_CHECKOUT = re.compile(r"<!-- checkout -->.*?<!-- /checkout -->", re.DOTALL)
_CODE_OR_LINK = re.compile(r"```.*?```|`[^`]*`|(!?)\[([^\]]*)\]\((?!\w+:)([^)\s]+)\)", re.DOTALL)


def page(readme: str, repository: str | None, commit: str) -> str:
    """With no GitHub `repository`, such as "owner/name", links name their files instead."""

    def absolute(found: re.Match[str]) -> str:
        picture, words, path = found.groups()
        if path is None:
            return found[0]
        path = f"README.md{path}" if path.startswith("#") else path
        if repository is None:
            return "" if picture else f"{words} (`{path.partition('#')[0]}` in the sdist)"
        if picture:
            return f"![{words}](https://raw.githubusercontent.com/{repository}/{commit}/{path})"
        return f"[{words}](https://github.com/{repository}/blob/{commit}/{path})"

    return _CODE_OR_LINK.sub(absolute, _CHECKOUT.sub(INSTALLING, readme))


def rewrite() -> None:
    repository, commit = os.environ.get("GITHUB_REPOSITORY"), os.environ.get("GITHUB_SHA", "HEAD")
    README.write_bytes(page(README.read_bytes().decode(), repository, commit).encode())


@contextmanager
def rewritten() -> Iterator[None]:
    original = README.read_bytes()
    try:
        rewrite()
        yield
    finally:
        README.write_bytes(original)


if __name__ == "__main__":
    rewrite()
