"""Builds the C library and `naipes-engine`, and packs them with the header and the examples."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.environment import LICENCES, ROOT, Environment, requirements
from tools.javascript import DIST, declared

FOLDER = DIST / "native"
FUNCTIONS = ("naipes_handle", "naipes_free", "naipes_version")
LIBRARIES = (
    *("libnaipes.so", "libnaipes.dylib", "libnaipes.a"),
    # Windows has the DLL, the library that imports it (MSVC's or MinGW's), and the static library.
    *("naipes.dll", "naipes.dll.lib", "libnaipes.dll.a", "naipes.lib"),
)
ENGINES = ("naipes-engine", "naipes-engine.exe")
OLDEST_GLIBC = "2.17"
OLDEST_ANDROID = 21
MERGED_SECTIONS = (".text", ".rodata", ".data.rel.ro", ".data", ".bss", ".gcc_except_table")


def rustc_prints(what: str) -> str:
    return subprocess.check_output(["rustc", "--print", what], encoding="utf-8").strip()


def host() -> str:
    """This machine's Rust target."""
    return rustc_prints("host-tuple")


def archive_of(target: str) -> Path:
    suffix = "zip" if "windows" in target else "tar.gz"
    return DIST / f"naipes-{declared('version')}-{target}.{suffix}"


def compile_for(target: str | None, dev: Environment) -> Path:
    """Runs cargo, and gives the folder that has its files.

    With no target it builds for this machine, and shares its work with the Python module's build.
    """
    options = ["--release", "--locked", "--package", "naipes-c", "--package", "naipes-engine"]
    command = ["cargo", "build", *options]
    builds = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
    if target is None:
        subprocess.run(command, cwd=ROOT, check=True)
        return builds / "release"
    if "android" in target:
        subprocess.run(
            [*command, "--target", target, *android_linker(target)], cwd=ROOT, check=True
        )
    elif "msvc" in target:
        # With its own copy of the C runtime, the DLL needs no Visual C++ Redistributable.
        runtime = f"--config=target.{target}.rustflags=['-Ctarget-feature=+crt-static']"
        subprocess.run([*command, "--target", target, runtime], cwd=ROOT, check=True)
    elif "apple" in target and "apple" in host():
        subprocess.run([*command, "--target", target], cwd=ROOT, check=True)
    else:
        # zig links for other systems, and for a glibc older than this machine's.
        dev.install(*requirements("cross"))
        glibc = f".{OLDEST_GLIBC}" if target.endswith("linux-gnu") else ""
        dev.run("cargo-zigbuild", "zigbuild", *options, "--target", target + glibc)
    return builds / target / "release"


def android_linker(target: str) -> list[str]:
    """The option that makes cargo link with the NDK's compiler."""
    name = f"{target.replace('armv7', 'armv7a')}{OLDEST_ANDROID}-clang"
    ndk = os.environ.get("ANDROID_NDK_HOME")
    found = list(Path(ndk).glob(f"toolchains/llvm/prebuilt/*/bin/{name}")) if ndk else []
    if not found:
        sys.exit(f"set ANDROID_NDK_HOME to an Android NDK that has {name}")
    return [f"--config=target.{target}.linker='{found[0]}'"]


def run_llvm_tool(name: str, *args: str | Path) -> None:
    """Runs one of the tools that come with rustc. They read the files of every platform."""
    libraries = str(Path(rustc_prints("sysroot"), "lib"))
    variables = {**os.environ, "LD_LIBRARY_PATH": libraries, "DYLD_LIBRARY_PATH": libraries}
    tool = Path(rustc_prints("target-libdir")).parent / "bin" / name
    subprocess.run([tool, *args], env=variables, check=True)


def prelink(library: Path) -> None:
    """Reduces an ELF static library to one object, whose only global symbols are `FUNCTIONS`.

    Cargo's is four times the size, and its symbols would clash with another Rust library's.
    """
    with TemporaryDirectory() as scratch:
        script, merged = Path(scratch, "merge.ld"), Path(scratch, "naipes.o")
        rules = " ".join(f"{name} : {{ *({name} {name}.*) }}" for name in MERGED_SECTIONS)
        script.write_text(f"SECTIONS {{ {rules} }}", encoding="utf-8")
        options = ["-flavor", "gnu", "--relocatable", "--gc-sections", "--force-group-allocation"]
        options += [f"--undefined={name}" for name in FUNCTIONS]
        run_llvm_tool("rust-lld", *options, "--script", script, library, "-o", merged)
        options = ["--strip-unneeded", "--remove-section=.llvmbc", "--remove-section=.llvmcmd"]
        options += [f"--keep-global-symbol={name}" for name in FUNCTIONS]
        run_llvm_tool("rust-objcopy", *options, merged)
        library.unlink()
        subprocess.run(["ar", "rcs", library, merged], check=True)


def lay_out(built: Path, folder: Path, target: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "rust" / "c" / "include", folder / "include")
    use_other_doors = shutil.ignore_patterns("python", "rust")
    shutil.copytree(ROOT / "examples", folder / "examples", ignore=use_other_doors)
    shutil.copytree(ROOT / "java", folder / "java")
    for file in LICENCES:
        shutil.copy(file, folder)
    for place, names in (("lib", LIBRARIES), ("bin", ENGINES)):
        (folder / place).mkdir()
        for name in names:
            if (built / name).exists():
                shutil.copy(built / name, folder / place)
    if "linux" in target and sys.platform == "linux":
        prelink(folder / "lib" / "libnaipes.a")


def pack(folder: Path, archive: Path) -> None:
    """Writes an archive that unpacks into one folder, named as the archive is."""
    name = archive.name.removesuffix(".zip").removesuffix(".tar.gz")
    with TemporaryDirectory() as scratch:
        shutil.copytree(folder, Path(scratch, name))
        form = "zip" if archive.suffix == ".zip" else "gztar"
        shutil.make_archive(str(archive.with_name(name)), form, scratch, name)


def build_archive(dev: Environment, target: str | None = None) -> None:
    """Writes the archive for a Rust target. This machine's own files also stay in dist/native/."""
    system = target or host()
    folder = ROOT / "target" / "native" / target if target else FOLDER
    lay_out(compile_for(target, dev), folder, system)
    archive = archive_of(system)
    DIST.mkdir(exist_ok=True)
    pack(folder, archive)
    print(f"Wrote {folder.relative_to(ROOT)}/ and {archive.relative_to(ROOT)}")
    for file in sorted([*folder.glob("lib/*"), *folder.glob("bin/*")]):
        print(f"  {file.name}: {file.stat().st_size:,} bytes")
