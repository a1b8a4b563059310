"""Builds the static site, from the page and the package that `javascript.build` has made.

dist/site/ holds index.html, the service worker and the icons. Everything else is in one folder,
app-HASH, whose name changes with its contents; js/site/offline.js says why.
"""

import hashlib
import html
import json
import shutil
from pathlib import Path

from tools.environment import LICENCES, ROOT
from tools.javascript import BUILD, DIST, JS, bundle, run

PAGE = ROOT / "python" / "naipes_fast" / "web"
SITE = DIST / "site"
EXTRAS = JS / "site"
NOTICES = ("also-for", "too-old", "not-loaded")
"""The messages of page.ftl that have to be shown when the engine cannot run."""
WRITE_LABELS = """
import { writeFileSync } from "node:fs";
import { load } from "./package/index.js";
const naipes = await load();
const labels = (lang) => [lang, naipes.say({ lang, prefix: "page-" }).labels];
const all = Object.keys(naipes.info().languages).map(labels);
writeFileSync("labels.json", JSON.stringify(Object.fromEntries(all)));
"""


def replaced(text: str, old: str, new: str) -> str:
    """Raises ValueError unless `old` is there exactly once."""
    before, after = text.split(old)
    return before + new + after


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def files_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file())


def notices() -> dict[str, dict[str, str]]:
    """By language, each of `NOTICES`, as the engine formats it."""
    (BUILD / "labels.mjs").write_text(WRITE_LABELS, encoding="utf-8")
    run("node", "labels.mjs", cwd=BUILD)
    languages = json.loads(read(BUILD / "labels.json"))
    return {
        lang: {name: labels[f"page-{name}"] for name in NOTICES}
        for lang, labels in languages.items()
    }


def write_app(messages: dict[str, dict[str, str]]) -> Path:
    """Writes the page's code, with a worker for its engine. Returns the folder."""
    app = shutil.copytree(PAGE, SITE / "app", ignore=shutil.ignore_patterns("index.html"))
    engine = ["site/engine.js", "--format=esm", "--alias:naipes-fast/worker=./src/worker.ts"]
    bundle(*engine, f"--outfile={app / 'engine.js'}")
    script = replaced(read(EXTRAS / "notices.js"), "{ en: {} }", json.dumps(messages))
    (app / "notices.js").write_text(script, encoding="utf-8")
    contents = b"".join(
        map(Path.read_bytes, [PAGE / "index.html", *files_in(EXTRAS), *files_in(app)])
    )
    return app.rename(SITE / f"app-{hashlib.sha256(contents).hexdigest()[:12]}")


def write_index(app: Path, messages: dict[str, dict[str, str]]) -> None:
    # With these links the browser fetches everything at once, and not one import after another.
    modules = (file for file in files_in(app) if file.match("*.js") and file.stem != "notices")
    links = [
        '<link rel="preload" href="./naipes.wasm" as="fetch" crossorigin>',
        *(f'<link rel="modulepreload" href="./{m.relative_to(app).as_posix()}">' for m in modules),
        '<link rel="manifest" href="manifest.json">',
        '<link rel="apple-touch-icon" href="icon.png">',
        # It runs before main.js, and so is listening when the engine fails.
        '<script defer src="./notices.js"></script>',
    ]
    main = '<script type="module"'
    page = replaced(read(PAGE / "index.html"), main, "\n".join([*links, main]))
    needs = (f'<p lang="{lang}">{html.escape(m["too-old"])}</p>' for lang, m in messages.items())
    page = replaced(page, "⚠ JavaScript", "".join(needs))
    (SITE / "index.html").write_text(page.replace('="./', f'="{app.name}/'), encoding="utf-8")


def write_service_worker(app: Path) -> None:
    paths = (file.relative_to(SITE).as_posix() for file in files_in(SITE))
    build = {"files": ["./" + path.removesuffix("index.html") for path in paths], "hash": app.name}
    script = replaced(read(EXTRAS / "offline.js"), '{ files: [""], hash: "" }', json.dumps(build))
    (SITE / "offline.js").write_text(script, encoding="utf-8")


def build() -> None:
    shutil.rmtree(SITE, ignore_errors=True)
    messages = notices()
    app = write_app(messages)
    write_index(app, messages)
    for name in ("manifest.json", "icon.png"):
        shutil.copy(EXTRAS / name, SITE)
    write_service_worker(app)
    # Copied last, so that they are not kept for offline use.
    for file in LICENCES:
        shutil.copy(file, SITE)
    print("Wrote dist/site/")
