"""`naipes-fast serve` under clients that offer HTTP/2, or stop halfway."""

import json
import socket
import sys
import time
from http.client import HTTPResponse

import pytest
from frontends import CHINCHON, serving

BODY = b'{"hand": "12o"}'
HEAD = b"POST /api/deadwood HTTP/1.1\r\nHost: localhost\r\n"
OFFER = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAEAAEAA\r\n"
SIZED = b"Content-Length: %d\r\n\r\n%s" % (len(BODY), BODY)
CHUNKED = b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n" % (len(BODY), BODY)
IMPATIENT = """
import sys
sys.modules[sys.argv.pop(1)] = None
from naipes_fast._server import app
from naipes_fast.cli import main
app.SECONDS_TO_SEND = 1
main()
"""


@pytest.fixture(scope="module", params=["nothing", "zttp"], ids="without {}".format)
def server(request):
    with serving(command=[sys.executable, "-c", IMPATIENT, request.param]) as server:
        yield server


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=60)


def reply(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return json.load(response)


@pytest.mark.parametrize("ending", [SIZED, CHUNKED], ids=["sized", "chunked"])
def test_an_offer_of_http_2_is_declined_and_the_body_kept(server, ending):
    request = HEAD + OFFER + ending
    with connect(server) as connection:
        for cut in (0, request.index(b"h2c"), request.index(b"\r\n\r\n") + 4, len(request) - 3):
            connection.sendall(request[:cut])
            time.sleep(0.01)
            connection.sendall(request[cut:])
            assert reply(connection) == {"points": 10}


def test_a_body_that_does_not_arrive_is_refused_and_its_connection_closed(server):
    with connect(server) as connection:
        connection.sendall(HEAD + SIZED[:-3])
        assert reply(connection)["error"]["code"] == "too_slow"
        assert connection.recv(1) == b""


def test_the_time_to_answer_does_not_count(server):
    assert server.post("/api/analyse", {**CHINCHON, "time_ms": 1200})[0] == 200
