"""How the player can start this program again."""

import contextlib
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

from naipes_fast.cli.system import PROGRAM
from naipes_fast.cli.system.safe_text import printable


def own_command() -> str:
    """Its name; or its path, when it runs from an environment that is not on the PATH."""
    if shutil.which(PROGRAM):
        return PROGRAM
    if script := shutil.which(PROGRAM, path=sysconfig.get_path("scripts")):
        return _as_typed(Path(script))
    return f"{_as_typed(Path(sys.executable))} -m naipes_fast"


def as_argument(path: Path) -> str:
    """A file as the shell takes it, from any folder."""
    text = printable(str(path.absolute()))
    return f'"{text}"' if sys.platform == "win32" else shlex.quote(text)


def _as_typed(program: Path) -> str:
    with contextlib.suppress(OSError):
        # Shorten the path, but keep a folder in it: the shell seeks a bare name on the PATH.
        if Path.cwd() in program.parent.parents:
            program = program.relative_to(Path.cwd())
    text = printable(str(program))
    return f'"{text}"' if " " in text else text
