"""Builds the jar: java/, JNA, and the shared libraries of the desktops.

`python -m tools.jar` makes the jar that is released, from every desktop's archive in dist/ and
from JNA as its makers publish it, which has its own native part for each desktop.
"""

import hashlib
import platform
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import debian
from tools.environment import LICENCES, ROOT
from tools.javascript import DIST, declared
from tools.native import archive_of

JNA_URL = "https://repo.maven.apache.org/maven2/net/java/dev/jna/jna/5.17.0/jna-5.17.0.jar"
JNA_SHA256 = "b3a9408e7c51e08ef0e3bfcc08f443f6ec0f6191ba8cd7c18d53d2b22e5bdbc0"
DESKTOPS = {
    "x86_64-unknown-linux-gnu": "linux-x86-64/libnaipes.so",
    "aarch64-unknown-linux-gnu": "linux-aarch64/libnaipes.so",
    "x86_64-apple-darwin": "darwin-x86-64/libnaipes.dylib",
    "aarch64-apple-darwin": "darwin-aarch64/libnaipes.dylib",
    "x86_64-pc-windows-msvc": "win32-x86-64/naipes.dll",
    "aarch64-pc-windows-msvc": "win32-aarch64/naipes.dll",
}
"""Where in a jar JNA looks for each target's library."""
MANIFEST = "Manifest-Version: 1.0\nAutomatic-Module-Name: naipes\n"

Files = dict[str, bytes]


def jar_file() -> Path:
    return DIST / f"naipes-{declared('version')}.jar"


def files_of(jar: bytes) -> Files:
    """A jar's files, without those that describe the jar itself."""
    own = ("/", "MANIFEST.MF", "module-info.class")
    with zipfile.ZipFile(BytesIO(jar)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith(own)}


def published_jna() -> Files:
    with urllib.request.urlopen(JNA_URL, timeout=60) as response:
        jar = response.read()
    if hashlib.sha256(jar).hexdigest() != JNA_SHA256:
        sys.exit(f"{JNA_URL} does not have the expected checksum")
    return files_of(jar)


def debian_jna() -> Files:
    """Debian's JNA, whose native part serves only this kind of machine."""
    root = debian.unpacked("jna", "libjna-java", "libjna-jni") / "usr"
    (dispatch,) = root.glob("lib/*/jni/libjnidispatch*.so")
    system = f"linux-{platform.machine().replace('_', '-')}"
    return files_of((root / "share/java/jna.jar").read_bytes()) | {
        f"com/sun/jna/{system}/libjnidispatch.so": dispatch.read_bytes(),
        "META-INF/LICENSE": (root / "share/doc/libjna-java/copyright").read_bytes(),
    }


def build(jna: Files, targets: Iterable[str]) -> None:
    """Writes the jar, with the library from each target's archive."""
    with TemporaryDirectory() as scratch:
        content = Path(scratch, "jar")
        for name, data in jna.items():
            # JNA's licences get a folder of their own, so that they are not taken for ours.
            file = content / name.replace("META-INF/", "META-INF/jna/")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
        for file in LICENCES:
            shutil.copy(file, content / "META-INF")
        (content / "META-INF" / "MANIFEST.MF").write_text(MANIFEST, encoding="utf-8")
        for target in targets:
            library, unpacked = content / DESKTOPS[target], Path(scratch, target)
            library.parent.mkdir()
            shutil.unpack_archive(archive_of(target), unpacked)
            shutil.copy(next(unpacked.glob(f"*/lib/{library.name}")), library)
        options = ["--release", "11", "-encoding", "UTF-8", "-Xlint:all", "-Werror"]
        source = ROOT / "java" / "naipes" / "Naipes.java"
        subprocess.run(["javac", *options, "-cp", content, "-d", content, source], check=True)
        shutil.move(shutil.make_archive(str(content), "zip", content), jar_file())
    print(f"Wrote {jar_file().relative_to(ROOT)}")


def build_for_this_machine(target: str) -> None:
    """The jar is an extra, so a machine that cannot make it is only told why."""
    if target not in DESKTOPS or not shutil.which("javac"):
        print("The jar was not built: it needs javac, on Linux with glibc, macOS or Windows.")
        return
    try:
        jna = debian_jna() if shutil.which("apt-get") else published_jna()
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"The jar was not built, since JNA could not be fetched: {error}")
    else:
        build(jna, [target])


if __name__ == "__main__":
    build(published_jna(), DESKTOPS)
