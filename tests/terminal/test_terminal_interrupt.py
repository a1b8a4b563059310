"""Ctrl-C at an awkward moment."""

import subprocess
import sys

INTERRUPTED_AS_THE_LOOP_IS_MADE = """
import asyncio, socket, sys
from naipes_fast import cli

def interrupt(*_):
    raise KeyboardInterrupt

socket.socketpair = interrupt
cli._run = lambda *_: asyncio.run(asyncio.sleep(0))
sys.exit(cli.main())
"""


def test_ctrl_c_as_a_wait_begins_prints_nothing():
    command = [sys.executable, "-c", INTERRUPTED_AS_THE_LOOP_IS_MADE]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stderr) == (130, "")
