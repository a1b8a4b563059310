"""`naipes-fast engine`: the protocol as JSON Lines on standard input and output."""

import argparse
import json
import sys
from codecs import BOM_UTF8
from typing import BinaryIO

from naipes_fast import protocol
from naipes_fast._support import MAX_REQUEST_BYTES, answer_json

_LONGEST_LINE = MAX_REQUEST_BYTES + len(b"\r\n")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Try the line {"op": "info"}. The engine stops at the end of its input.'
    parser.add_argument(
        "--schema", action="store_true", help="print the protocol's JSON Schema and stop"
    )


def run(args: argparse.Namespace) -> int:
    if args.schema:
        print(json.dumps(protocol.schema(), indent=2))
    else:
        answer_lines(sys.stdin.buffer, sys.stdout.buffer)
    return 0


def answer_lines(requests: BinaryIO, replies: BinaryIO) -> None:
    while line := requests.readline(_LONGEST_LINE):
        if len(line) == _LONGEST_LINE and not line.endswith(b"\n"):
            _skip_line(requests)
        else:
            line = line.rstrip(b"\r\n")
            if not line.removeprefix(BOM_UTF8).strip():
                continue
        replies.write(answer_json(line) + b"\n")
        replies.flush()


def _skip_line(requests: BinaryIO) -> None:
    """Drops the rest of an overlong line, without ever holding it."""
    while (piece := requests.readline(2**16)) and not piece.endswith(b"\n"):
        pass
