"""What `python dev.py js` has built. Tests that need it skip without it, and fail in CI."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from frontends import lacking
from naipes_fast import __version__

from tools.environment import CONDA, path_with
from tools.javascript import DIST

TARBALL = DIST / f"naipes-fast-{__version__}.tgz"
TOOLS = CONDA / "js"
SCRIPTS = Path(__file__).parents[1] / "javascript"


def built(path):
    """Building it also fetched the tools."""
    return path if path.exists() and TOOLS.exists() else lacking("what `python dev.py js` builds")


def run(program, *args, cwd, text=None, **variables):
    """What one of the JavaScript tools prints."""
    env = os.environ | path_with(TOOLS / "bin") | {"CONDA_PREFIX": str(TOOLS), **variables}
    options = {"cwd": cwd, "env": env, "capture_output": True, "encoding": "utf-8", "timeout": 300}
    done = subprocess.run([TOOLS / "bin" / program, *args], input=text, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(folder):
    """Makes `folder` a project that has installed the tarball, with the scripts of the tests."""
    (folder / "package.json").write_text(json.dumps({"type": "module"}))
    run("npm", "install", "--offline", "--no-audit", "--no-fund", built(TARBALL), cwd=folder)
    shutil.copytree(SCRIPTS, folder, dirs_exist_ok=True)
    return folder
