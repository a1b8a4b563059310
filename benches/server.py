"""Prints what `naipes-fast serve` adds to a move."""

import json
import re
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

from naipes_fast import escoba, protocol
from timing import COMPARISON, best_wall_times, dearer, print_table
from workloads import views_from_play

METHOD = """\
## The server

One client in Python asks for Escoba moves over one connection on the same machine, and waits for \
each reply. The times include the client's own."""
COMMAND = [sys.executable, "-m", "naipes_fast", "serve", "--port", "0"]


def print_rows(connection: HTTPConnection) -> None:
    asked = {"op": "choose", "game": "escoba", "level": "hard", "seed": 1}
    views = views_from_play(escoba.Rules(), "greedy", 72)
    requests = [{**asked, "view": view.to_dict()} for view in views]

    def post(request: object) -> object:
        connection.request("POST", "/api", json.dumps(request).encode())
        return json.load(connection.getresponse())

    assert [*map(post, requests)] == [*map(protocol.handle, requests)]
    times = best_wall_times(
        lambda: len([*map(post, requests)]), lambda: len([*map(protocol.handle, requests)])
    )
    print_table(COMPARISON, [dearer("A move of `hard` over HTTP", "`protocol.handle`", *times)])


if __name__ == "__main__":
    print(METHOD)
    with subprocess.Popen(COMMAND, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stdout
            port = int(re.findall(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[0])
            with closing(HTTPConnection("127.0.0.1", port)) as opened:
                print_rows(opened)
        finally:
            server.kill()
