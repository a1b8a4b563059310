"""`naipes-fast serve`: the protocol over HTTP, and a page to play on."""

import argparse
import socket
from importlib.util import find_spec

from naipes_fast import NaipesError
from naipes_fast._server.origins import origin_named  # noqa: TID251 (no public name)
from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.flags.screen import add_language_flag
from naipes_fast.cli.i18n.complaints import Complaint, os_error

_INSTALL = "pip install idna starlette uvicorn zttp"


def add_arguments(parser: Parser) -> None:
    say, add = parser.say, parser.options.add_argument
    add("--host", default="127.0.0.1", help=say("flag-host"))
    parser.add_number("--port", 0, 2**16 - 1, default=8000, help=say("flag-port"))
    summary = say("flag-allow-origin")
    add("--allow-origin", metavar="ORIGIN", action="append", default=[], help=summary)
    parser.add_number("--workers", 1, 1024, help=say("flag-workers"))
    parser.add_number("--queue", 0, 100_000, default=128, help=say("flag-queue"))
    add_language_flag(parser)
    parser.set_defaults(say=say)


def run(args: argparse.Namespace) -> int:
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise Complaint("bad-no-server", command=_INSTALL)
    from naipes_fast._server.run import serve  # noqa: TID251

    origins = [_origin(given) for given in args.allow_origin]
    with _listen(args.host.strip().strip("[]"), args.port) as listener:
        host, port = listener.getsockname()[:2]
        url = f"http://{f'[{host}]' if ':' in host else host}:{port}"
        print(args.say("usage-serving", url=url), flush=True)
        serve(listener, origins, args.workers, args.queue)
    return 0


def _origin(given: str) -> str:
    try:
        return origin_named(given)
    except NaipesError:
        raise Complaint("bad-origin", "--allow-origin", given=given) from None


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as problem:
        raise Complaint("bad-address", given=host, port=port, **os_error(problem)) from None
    except (TypeError, ValueError):
        raise Complaint("bad-value", "--host") from None
    # asyncio sets this only on sockets of its own making; without it each reply lags by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
