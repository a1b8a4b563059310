"""Builds the static site, from the page and the module that `javascript.build` has compiled."""

import hashlib
import json
import shutil
from pathlib import Path

from tools.environment import ROOT
from tools.javascript import DIST, JS, bundle

PAGE = ROOT / "python" / "naipes_fast" / "web"
SITE = DIST / "site"
SITE_LINKS = (
    '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon.png">'
)


def build() -> None:
    """The page that `serve` has, with a worker for its engine, and a service worker."""
    shutil.rmtree(SITE, ignore_errors=True)
    shutil.copytree(PAGE, SITE)
    engine = ["site/engine.js", "--format=esm", "--alias:naipes-fast/worker=./src/worker.ts"]
    bundle(*engine, f"--outfile={SITE / 'engine.js'}")
    for name in ("manifest.json", "icon.png"):
        shutil.copy(JS / "site" / name, SITE)
    write_replacing(PAGE / "index.html", "</head>", f"  {SITE_LINKS}\n  </head>")
    files = sorted(SITE.iterdir())
    contents = {
        "files": ["./" + file.name.removesuffix("index.html") for file in files],
        "hash": hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:16],
    }
    write_replacing(JS / "site" / "offline.js", '{ files: [""], hash: "" }', json.dumps(contents))


def write_replacing(source: Path, old: str, new: str) -> None:
    before, after = source.read_text(encoding="utf-8").split(old)
    (SITE / source.name).write_text(before + new + after, encoding="utf-8")
