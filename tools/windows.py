"""A Windows wheel from Linux, and Wine to run it.

Microsoft's libraries may not be fetched without accepting its licence, and maturin insists on them.
So cargo links against MinGW-w64's, which lead to the same DLLs, and the module goes into a copy of
the Linux wheel.
"""

import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.environment import ROOT, Environment, from_conda_forge

TARGET = "x86_64-pc-windows-msvc"
WINE = {
    "WINEPREFIX": str(ROOT / "target" / "wine"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "winedbg.exe=d",  # Else a crash waits for ever on the debugger's dialog.
}
ALIASES = {
    "___chkstk_ms": "__chkstk",  # MinGW's name for the same stack probe.
    # Rust needs an address for these two, which nothing reads.
    "_fltused": "_tls_index",
    "??_7type_info@@6B@": "_tls_index",
}


def link(compiler: Mapping[str, str], output: Path, definition: str, *options: str) -> Path:
    """Runs Rust's own linker on nothing but a module definition."""
    rustc = shutil.which("rustc", path=compiler.get("PATH")) or "rustc"
    libraries = subprocess.check_output([rustc, "--print", "target-libdir"], text=True).strip()
    output.parent.mkdir(parents=True, exist_ok=True)
    source = output.with_suffix(".def")
    source.write_text(definition, encoding="utf-8")
    linker = [str(Path(libraries).parent / "bin" / "rust-lld"), "-flavor", "link", *options]
    subprocess.run([*linker, "/machine:x64", f"/def:{source}", f"/out:{output}"], check=True)
    return output


def build_wheel(dev: Environment, compiler: Mapping[str, str], linux_wheel: Path) -> None:
    """Puts the abi3 wheel for Windows beside `linux_wheel`."""
    builds = ROOT / "target" / "dist"
    mingw = from_conda_forge("mingw", "m2w64-sysroot_win-64") / "x86_64-w64-mingw32/sysroot/usr/lib"
    # MinGW lacks the stack probe. It goes in a library that the libc crate names but never uses.
    probe = builds / "imports" / "legacy_stdio_definitions.lib"
    link(compiler, probe, "LIBRARY ntdll.dll\nEXPORTS __chkstk\n", "/lib")
    linking = ["-lldmingw", mingw / "dllcrt2.o", "libmingw32.a", "libmingwex.a", probe]
    linking += [f"/alternatename:{name}={other}" for name, other in ALIASES.items()]
    cargo = ["rustc", "--release", "--locked", "--package", "naipes-py", "--target", TARGET]
    rustc = [f"-Lnative={folder}" for folder in (mingw, probe.parent)]
    rustc += [f"-Clink-arg={argument}" for argument in linking]
    variables = {
        "CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_LINKER": "rust-lld",
        "PYO3_BUILD_EXTENSION_MODULE": "1",
        "PYO3_CROSS_PYTHON_VERSION": "3.11",
    }
    dev.run("cargo", *cargo, "--target-dir", builds, "--", *rustc, env={**compiler, **variables})
    with TemporaryDirectory() as scratch:
        dev.run("wheel", "unpack", "--dest", scratch, linux_wheel, brief=True)
        (unpacked,) = Path(scratch).iterdir()
        (unpacked / "naipes_fast" / "_native.abi3.so").unlink()
        module = builds / TARGET / "release" / "_native.dll"
        shutil.copy(module, unpacked / "naipes_fast" / "_native.pyd")
        dev.run("wheel", "pack", "--dest-dir", scratch, unpacked, brief=True)
        (packed,) = Path(scratch).glob("*.whl")
        dev.run("wheel", "tags", "--remove", "--platform-tag", "win_amd64", packed, brief=True)
        (tagged,) = Path(scratch).glob("*.whl")
        shutil.copy(tagged, linux_wheel.parent)


def python_under_wine(folder: Path, compiler: Mapping[str, str]) -> Path:
    """A Windows Python in `folder`, for `wine` to run with the variables in `WINE`."""
    if not shutil.which("wine"):
        sys.exit("wine is not on the PATH")
    python = from_conda_forge("win-64-3.12", "python=3.12", platform="win-64")
    # micromamba on Linux puts pip in `lib`, beside Python's `Lib`. To Windows they are one folder.
    shutil.copytree(python, folder, ignore=lambda at, _: ["lib", "bin"] * (at == str(python)))
    shutil.copytree(python / "lib" / "python3.12", folder / "Lib", dirs_exist_ok=True)
    # Rust's library calls Windows 10's ProcessPrng, which Wine 8 lacks, so a DLL forwards it to an
    # older function. The linker makes no DLL unless it is given some input.
    forward = "EXPORTS ProcessPrng=advapi32.SystemFunction036\n"
    any_input = str(python / "libs" / "python3.lib")
    link(compiler, folder / "bcryptprimitives.dll", forward, "/dll", "/noentry", any_input)
    # `platform.machine()` and its like would ask WMI, by a function that Wine 8 lacks, and crash.
    (folder / "DLLs" / "_wmi.pyd").unlink()
    return folder / "python.exe"
