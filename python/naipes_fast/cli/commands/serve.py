"""`naipes-fast serve`: the protocol over HTTP, and a page to play on."""

import argparse
import socket
from importlib.util import find_spec

from naipes_fast import NaipesError
from naipes_fast._server.origins import origin_named
from naipes_fast._support import shown

_RANGES = {"port": range(2**16), "workers": range(1, 1025), "queue": range(100_001)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on (default: 127.0.0.1, this computer only)",
    )
    parser.add_argument(
        "--port", type=int, default=8000, help="the port; 0 takes any free one (default: 8000)"
    )
    parser.add_argument(
        "--allow-origin",
        metavar="ORIGIN",
        action="append",
        default=[],
        help="let pages from this origin, such as https://example.com, call the server; "
        "may be repeated; * allows all",
    )
    parser.add_argument(
        "--workers",
        metavar="N",
        type=int,
        help="how many searches run at once (default: one for each core)",
    )
    parser.add_argument(
        "--queue",
        metavar="N",
        type=int,
        default=128,
        help="how many more may wait; beyond that the answer is 503 (default: 128)",
    )


def run(args: argparse.Namespace) -> int:
    if not (find_spec("starlette") and find_spec("uvicorn")):
        message = (
            "serve needs the extra naipes-fast[server]; "
            'to add it, run: pip install starlette "uvicorn[standard]"'
        )
        raise NaipesError(message, "missing_extra")
    from naipes_fast._server.run import serve

    for flag, span in _RANGES.items():
        if getattr(args, flag) is not None and getattr(args, flag) not in span:
            message = f"{shown(getattr(args, flag))} will not do: give {span[0]} to {span[-1]}"
            raise NaipesError(message, "invalid_value", f"--{flag}")
    origins = [origin_named(origin) for origin in args.allow_origin]
    with _listen(args.host.strip().strip("[]"), args.port) as listener:
        host, port = listener.getsockname()[:2]
        url = f"http://{f'[{host}]' if ':' in host else host}:{port}"
        print(f"Play at {url}/ or POST requests to {url}/api (Ctrl-C stops)", flush=True)
        serve(listener, origins, args.workers, args.queue)
    return 0


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError, ValueError) as problem:
        reason = str(getattr(problem, "strerror", None) or problem).partition(" (while")[0]
        message = f"cannot listen on {shown(host)}, port {port}: {reason}. See --port and --host"
        raise NaipesError(message, "cannot_listen") from None
    # asyncio sets this only on sockets of its own making; without it each reply lags by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
