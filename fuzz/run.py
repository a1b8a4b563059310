"""Fuzzes one parser with atheris (Linux): python fuzz/run.py TARGET [SECONDS].

The fuzzer follows coverage in Rust as well as in Python, so it runs a copy of the package whose
native module is instrumented, and checks for overflow. All that it makes stays in target/fuzz.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import atheris

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target" / "fuzz"
RUST_FLAGS = [
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=3",
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters",
    "-Cllvm-args=-sanitizer-coverage-pc-table",
    "-Cllvm-args=-sanitizer-coverage-trace-compares",
    "-Cdebug-assertions",
    "-Coverflow-checks",
]
TARGETS = ["cards", "entries", "moves", "views", "after", "records", "requests"]
INSIDE = "NAIPES_FUZZ_INSIDE"


def build_package(folder: Path) -> None:
    # Naming the target keeps the flags away from build scripts, which could not link with them.
    host = subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()
    settings = {
        "RUSTFLAGS": " ".join(RUST_FLAGS),
        "CARGO_TARGET_DIR": str(WORK),
        "CARGO_PROFILE_RELEASE_LTO": "off",
        "CARGO_PROFILE_RELEASE_OPT_LEVEL": "2",
        "PYO3_BUILD_EXTENSION_MODULE": "1",
    }
    command = ["cargo", "build", "--release", "--package", "naipes-py", "--target", host]
    subprocess.run(command, cwd=ROOT, env=os.environ | settings, check=True)
    package = folder / "naipes_fast"
    shutil.copytree(ROOT / "python" / "naipes_fast", package, ignore=shutil.ignore_patterns("*.so"))
    shutil.copy(WORK / host / "release" / "lib_native.so", package / "_native.abi3.so")


def fuzz(name: str, seconds: int, replay: str | None) -> None:
    with atheris.instrument_imports(include=["naipes_fast"]):
        import targets

        inputs = targets.starting_inputs(name)
    corpus = WORK / "corpus" / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, data in enumerate(inputs):
        (corpus / f"start-{number}").write_bytes(data)
    options = [
        f"-max_total_time={seconds}",
        f"-max_len={4096 if name in ('records', 'requests') else 256}",
        f"-artifact_prefix={WORK / name}-",
        "-timeout=20",
        "-print_final_stats=1",
    ]
    atheris.Setup([sys.argv[0], *options, replay or str(corpus)], targets.TARGETS[name])
    atheris.Fuzz()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("seconds", type=int, nargs="?", default=600)
    parser.add_argument("--replay", metavar="FILE", help="run one saved input instead")
    args = parser.parse_args()
    if INSIDE in os.environ:
        fuzz(args.target, args.seconds, args.replay)
    with tempfile.TemporaryDirectory() as folder:
        build_package(Path(folder))
        # The native module needs libFuzzer's hooks from the moment that it is loaded.
        hooks = Path(atheris.path()) / "ubsan_with_fuzzer.so"
        settings = {INSIDE: "1", "PYTHONPATH": folder, "LD_PRELOAD": str(hooks)}
        before = os.times()
        status = subprocess.run([sys.executable, *sys.argv], env=os.environ | settings).returncode
    after = os.times()
    spent = after.children_user + after.children_system
    print(f"CPU seconds: {spent - before.children_user - before.children_system:.0f}")
    return status


if __name__ == "__main__":
    sys.exit(main())
