"""Checks the JavaScript, and builds the npm package."""

import json
import os
import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tools.environment import LICENCES, ROOT, from_conda_forge, path_with

JS = ROOT / "js"
BUILD = ROOT / "target" / "js"
DIST = ROOT / "dist"
WASM = BUILD / "naipes.wasm"
TARGET = "wasm32-unknown-unknown"
TOOLS = ("nodejs=22", "typescript=5.9.3", "esbuild=0.28.0", "biome=2.4.10")
BINARYEN = "binaryen=121"
FEATURES = ("simd", "bulk-memory", "nontrapping-float-to-int")
"""What the module uses beyond wasm-opt's default. Of these, browsers got SIMD last."""


def declared(name: str) -> str:
    """A field of the workspace's packages."""
    manifest = tomllib.loads((ROOT / "Cargo.toml").read_text(encoding="utf-8"))
    return str(manifest["workspace"]["package"][name])


def fetch(name: str, *packages: str) -> Path:
    subdirs = {"Linux x86_64": "linux-64", "Darwin x86_64": "osx-64", "Darwin arm64": "osx-arm64"}
    host = f"{platform.system()} {platform.machine()}"
    return from_conda_forge(name, *packages, platform=subdirs.get(host, "linux-aarch64"))


def run(program: str, *args: str | Path, cwd: Path = ROOT) -> None:
    """Runs one of `TOOLS`."""
    folder = fetch("js", *TOOLS)
    print("+", program, *args, file=sys.stderr, flush=True)
    # The wrapper of tsc finds it by CONDA_PREFIX.
    variables = {**os.environ, **path_with(folder / "bin"), "CONDA_PREFIX": str(folder)}
    subprocess.run([folder / "bin" / program, *args], cwd=cwd, env=variables, check=True)


def check() -> None:
    """Lints everything, and type-checks the site. The package is checked as it is built."""
    run("biome", "ci", "--error-on-warnings")
    for project in ("tsconfig.page.json", "tsconfig.offline.json"):
        run("tsc", "--project", JS / project)


def compile_module() -> None:
    """With the Rust on the PATH if it has the target, else with conda-forge's."""
    variables = dict(os.environ)
    query = ["rustc", "--print", "target-libdir", "--target", TARGET]
    if not Path(os.fsdecode(subprocess.check_output(query).strip())).exists():
        version = declared("rust-version") + ".0"
        folder = fetch("rust-wasm", f"rust={version}", f"rust-std-{TARGET}={version}")
        variables |= path_with(folder / "bin")
    # A folder of its own, or two compilers would keep rebuilding each other's macros.
    folder = ROOT / "target" / "wasm"
    options = ["--profile=wasm", "--locked", "--target", TARGET, "--target-dir", str(folder)]
    command = ["cargo", "build", "--package", "naipes-wasm", *options]
    subprocess.run(command, cwd=ROOT, env=variables, check=True)
    shrink(folder / TARGET / "wasm" / "naipes_wasm.wasm")


def shrink(compiled: Path) -> None:
    """Writes `WASM`: the module with no names of functions, and with shorter code."""
    features = [f"--enable-{feature}" for feature in FEATURES]
    # In order of name, similar functions are neighbours, and gzip finds what they share.
    options = [*features, "-O2", "--reorder-functions-by-name"]
    options += ["--one-caller-inline-max-function-size=0"]  # Inlining would undo that order.
    options += ["--strip-debug", "--strip-producers", "--strip-target-features"]
    wasm_opt = fetch("binaryen", BINARYEN) / "bin" / "wasm-opt"
    subprocess.run([wasm_opt, *options, compiled, "-o", WASM], check=True)


def bundle(*args: str | Path, is_inlined: bool = False) -> None:
    assets = [
        f"--alias:naipes.wasm={WASM}",
        f"--alias:thread.txt={BUILD / 'thread.txt'}",
        f"--loader:.wasm={'base64' if is_inlined else 'file'}",
        "--asset-names=[name]",
    ]
    # A browser that is too old for the module must still parse the code that tells it so.
    syntax = ["--target=es2019", "--supported:import-meta=true"]
    run("esbuild", "--bundle", *syntax, "--log-level=warning", *assets, *args, cwd=JS)


def bundle_whole(*args: str) -> None:
    """Both entries and the module in one file that is no ES module."""
    bundle("src/script.ts", "--log-override:empty-import-meta=silent", *args, is_inlined=True)


def write_commonjs(package: Path) -> None:
    """What `require` gets. TypeScript wants a copy of the types in a folder marked as CommonJS."""
    folder = shutil.copytree(package / "types", package / "cjs")
    bundle_whole("--format=cjs", f"--outfile={folder / 'index.js'}")
    worker = 'module.exports = require("./index.js").worker;\n'
    (folder / "worker.js").write_text(worker, encoding="utf-8")
    manifest = {"type": "commonjs", "sideEffects": False}
    (folder / "package.json").write_text(json.dumps(manifest), encoding="utf-8")


def pack() -> None:
    package = BUILD / "package"
    run("tsc", "--project", JS, "--outDir", package / "types")
    bundle("src/thread.ts", "--minify", f"--outfile={BUILD / 'thread.txt'}")
    modules = ["src/index.ts", "src/worker.ts", "--format=esm", "--splitting"]
    # The package's name leads to inlined/, where no bundler can lose the module. A page that has
    # no bundler imports the other copy by its address, which is a smaller download.
    bundle(*modules, f"--outdir={package / 'inlined'}", is_inlined=True)
    bundle(*modules, f"--outdir={package}")
    bundle_whole("--global-name=naipesFast", f"--outfile={package / 'naipes-fast.js'}")
    write_commonjs(package)
    manifest = json.loads((JS / "package.json").read_bytes()) | {"version": declared("version")}
    (package / "package.json").write_text(json.dumps(manifest, indent=2), encoding="utf-8")
    for file in (JS / "README.md", *LICENCES):
        shutil.copy(file, package)
    run("npm", "pack", "--offline", "--silent", "--pack-destination", DIST, cwd=package)


def build() -> None:
    shutil.rmtree(BUILD, ignore_errors=True)
    for folder in (BUILD, DIST):
        folder.mkdir(parents=True, exist_ok=True)
    compile_module()
    pack()
    print(f"Wrote dist/naipes-fast-{declared('version')}.tgz")
