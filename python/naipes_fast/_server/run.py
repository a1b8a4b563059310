"""Runs the application under uvicorn."""

import signal
import sys
from collections.abc import Collection
from importlib.util import find_spec
from socket import socket

import uvicorn

from naipes_fast._native import usable_cores
from naipes_fast._server.app import build_app
from naipes_fast._server.origins import is_loopback
from naipes_fast._server.searches import Searches


def serve(listener: socket, origins: Collection[str], workers: int | None, queue: int) -> None:
    """Answers the connections of `listener` until Ctrl-C or SIGTERM."""
    searches = Searches(workers or usable_cores(), queue)
    app = build_app(searches, origins, is_local=is_loopback(listener.getsockname()[0]))
    # uvicorn raises the signal again once it has stopped. Left to its default, that would end the
    # process before the requests in flight had their 503.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    config = uvicorn.Config(
        app,
        # Never httptools: it drops the body of a request that offers HTTP/2, as Java's client does.
        http="auto" if find_spec("zttp") else "h11",
        ws="none",
        lifespan="off",
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    uvicorn.Server(config).run([listener])
