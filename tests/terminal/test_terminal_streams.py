"""Standard streams that are full, closed, or no longer read."""

import errno
import io
import shlex
import subprocess
import sys

import pytest
from naipes_fast.cli import main

PROGRAM = f"{shlex.quote(sys.executable)} -m naipes_fast"


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full and a POSIX shell")
@pytest.mark.parametrize(
    ("line", "status", "complaint"),
    [
        ("rules escoba > /dev/full", 1, "the disk is full"),
        ("--version > /dev/full", 1, "the disk is full"),
        ("engine --schema > /dev/full", 1, "the disk is full"),
        ("rules escoba > /dev/full 2>&1", 1, ""),
        ("rules escova 2> /dev/full", 2, ""),
        ("rules escova 2>&-", 2, ""),
        ("play escoba <&- >&-", 0, ""),
        ("engine <&-", 0, ""),
    ],
)
def test_a_full_or_closed_stream_costs_a_line_at_most(monkeypatch, line, status, complaint):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    done = subprocess.run(f"{PROGRAM} {line}", shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (status, "")
    assert complaint in done.stderr
    assert done.stderr.count("\n") == bool(complaint)


@pytest.mark.parametrize(("platform", "number"), [("win32", errno.EINVAL), ("linux", errno.EPIPE)])
def test_a_reader_that_has_gone_is_no_fault(monkeypatch, capsys, platform, number):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(number, "the pipe is closed")

    main(["engine", "--schema"])
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Closed())
        patch.setattr(sys, "platform", platform)
        status = main(["engine", "--schema"])
    assert (status, capsys.readouterr().err) == (1, "")
