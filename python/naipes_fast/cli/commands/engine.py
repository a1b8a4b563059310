"""`naipes-fast engine`: the protocol as JSON Lines on standard input and output."""

import argparse
import json
import signal

from naipes_fast import _native, protocol  # noqa: TID251 (the transport has no public name)
from naipes_fast.cli.flags.parser import Parser


def add_arguments(parser: Parser) -> None:
    parser.epilog = 'Try the line {"op": "info"}. The engine stops at the end of its input.'
    parser.options.add_argument(
        "--schema", action="store_true", help="print the protocol's JSON Schema and stop"
    )


def run(args: argparse.Namespace) -> int:
    if args.schema:
        print(json.dumps(protocol.schema(), indent=2))
        return 0
    # Python's own handler of Ctrl-C would not run while Rust waits for a line.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        _native.answer_lines()
    except BrokenPipeError:
        return 1
    return 0
