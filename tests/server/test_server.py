"""`naipes-fast serve`, as a process of its own on a loopback port."""

import json
import re
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from urllib.parse import urljoin

import pytest
from frontends import CHINCHON, ESCOBA, serving
from naipes_fast import protocol
from naipes_fast.cli import main

LIMIT = protocol.handle({"op": "info"})["limits"]["request_bytes"]
ALLOWED = [
    " HTTPS://Game.example:443/",
    "https://CHINCHO\u0301N.example",
    "http://straße.example:81",
]
QUICK = {**ESCOBA, "level": "greedy", "id": 1}
SEARCH = {**ESCOBA, "playouts": 100, "seed": 1, "id": 2}
ENDLESS = {**CHINCHON, "level": "expert", "time_ms": 10_000}


@pytest.fixture(scope="module")
def server():
    # UTF-8 at both ends, since an ASCII locale could not pass the accents.
    flags = [f"--allow-origin={origin}".encode() for origin in ALLOWED]
    with serving(*flags, command=[sys.executable, "-X", "utf8", "-m", "naipes_fast"]) as server:
        yield server


def outcome(response):
    status, reply = response
    return status, reply["error"]["code"]


@pytest.mark.parametrize(("op", "fields"), [("choose", QUICK), ("analyse", SEARCH), ("info", {})])
def test_the_replies_are_those_of_the_protocol(server, op, fields):
    request = {"op": op, **fields}
    expected = (200, protocol.handle(request))
    assert server.post("/api", request) == expected
    assert server.post(f"/api/{op}", fields or None) == expected
    assert server.post(f"/api/{op.upper()}", request) == expected
    assert server.post("/api/", request) == server.post(f"/api/{op}/", request) == expected


@pytest.mark.parametrize(
    ("path", "body", "expected"),
    [
        ("/api", b"", (400, "invalid_json")),
        ("/api", b"\xff", (400, "invalid_json")),
        ("/api/legal", b"[]", (400, "wrong_type")),
        ("/api/legal", {"op": "choose", **ESCOBA}, (400, "conflicting_fields")),
        ("/api/chose", ESCOBA, (400, "unknown_operation")),
        ("/api/choose", {**ESCOBA, "time_ms": 1e9}, (400, "too_large")),
        ("/api/choose", {"game": "escoba", "view": {}}, (400, "impossible_position")),
        ("/nowhere", {}, (404, "not_found")),
        ("/api/choose/x/", {}, (404, "not_found")),
        ("/schema.json/", {}, (404, "not_found")),
        ("/health", {}, (405, "wrong_method")),
    ],
)
def test_every_refusal_is_json(server, path, body, expected):
    assert outcome(server.post(path, body)) == expected


def test_a_body_over_the_limit_is_refused_before_it_is_sent(server):
    assert server.post("/api/info", b"{}".ljust(LIMIT))[0] == 200
    announced = {"Content-Length": str(LIMIT + 1)}
    assert outcome(server.post("/api/info", None, announced)) == (413, "too_large")
    in_chunks = iter([b"{}".ljust(LIMIT), b" "])
    assert outcome(server.post("/api/info", in_chunks)) == (413, "too_large")


def test_a_huge_list_is_refused_whole(server):
    body = json.dumps({"piles": [[]] * 1_000_000}, separators=(",", ":"))
    assert outcome(server.post("/api/score", body)) == (400, "too_large")


def test_health_and_the_schema_are_served(server):
    assert server.get("/health")["status"] == "ok"
    assert server.get("/schema.json") == protocol.schema()


def test_the_page_needs_nothing_from_elsewhere(server):
    wanted, fetched = {"/"}, set()
    while wanted:
        response = server.send("GET", path := wanted.pop())
        assert response.status == 200, path
        assert response.getheader("Content-Security-Policy") == "default-src 'self'"
        text = response.body.decode().replace("http://www.w3.org/2000/svg", "")
        assert "://" not in text
        fetched.add(path)
        named = re.findall(r'"([\w./-]+\.(?:js|css|svg))"', text)
        wanted |= {urljoin(path, name) for name in named} - fetched
    assert {"/main.js", "/engine.js", "/drawings.svg"} < fetched


def test_every_file_of_the_page_is_served_with_its_type(server):
    page = Path(protocol.__file__).with_name("web")
    types = {".html": "text/html", ".css": "text/css", ".js": "/javascript", ".svg": "image/svg"}
    for file in filter(Path.is_file, page.rglob("*")):
        path = file.relative_to(page).as_posix().removesuffix("index.html")
        response = server.send("GET", f"/{path}")
        assert response.body == file.read_bytes()
        assert types.get(file.suffix, "/") in response.getheader("Content-Type")


@pytest.mark.parametrize(
    ("origin", "host", "status"),
    [
        ("http://127.0.0.1:8000", "127.0.0.1:8000", 200),
        ("http://localhost:8000", "localhost:8000", 200),
        ("http://[::1]:8000", "[::1]:8000", 200),
        ("https://game.example", "127.0.0.1:8000", 200),
        ("https://xn--chinchn-q0a.example", "127.0.0.1:8000", 200),
        ("http://xn--strae-oqa.example:81", "127.0.0.1:8000", 200),
        ("http://localhost:3000", "localhost:8000", 403),
        ("https://other.example", "127.0.0.1:8000", 403),
        ("http://other.example:8000", "other.example:8000", 403),
        ("null", "127.0.0.1:8000", 403),
        ("http://[", "127.0.0.1:8000", 403),
    ],
)
def test_only_its_own_pages_and_allowed_ones_may_call(server, origin, host, status):
    response = server.send("POST", "/api/info", None, {"Origin": origin, "Host": host})
    assert response.status == status
    told = origin if ".example" in origin and status == 200 else None
    assert response.getheader("Access-Control-Allow-Origin") == told


def test_an_allowed_page_passes_the_browsers_preflight(server):
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type, authorization",
    }
    for origin, status in [("https://game.example", 200), ("https://other.example", 400)]:
        assert server.send("OPTIONS", "/api", None, {"Origin": origin, **asking}).status == status


def test_a_preflight_is_told_about_the_flag_when_no_origin_is_allowed():
    asking = {"Origin": "http://localhost:5173", "Access-Control-Request-Method": "POST"}
    with serving() as server:
        response = server.send("OPTIONS", "/api/choose", None, asking)
    assert response.status == 403
    assert b"--allow-origin" in response.body


def wait_for_pending(server, count, tries=3000):
    for _ in range(tries):
        if server.get("/health")["pending"] == count:
            return
        time.sleep(0.01)
    pytest.fail(f"the server never had {count} searches pending")


def start(server, fields):
    connection = server.connect()
    connection.request("POST", "/api/analyse", json.dumps(fields))
    return connection


def test_past_the_queue_the_answer_is_503_and_quick_requests_still_pass():
    with serving("--workers", "1", "--queue", "1") as server:
        with closing(start(server, ENDLESS)), closing(start(server, ENDLESS)):
            wait_for_pending(server, 2)
            response = server.send("POST", "/api/choose", SEARCH)
            reply = json.loads(response.body)
            assert (response.status, reply["id"], reply["error"]["code"]) == (503, 2, "busy")
            assert response.getheader("Retry-After") == "1"
            assert server.post("/api/choose", QUICK)[0] == 200
            assert server.get("/health")["pending"] == 2
        assert outcome(server.post("/api", {}, {"Origin": "https://game.example"}))[0] == 403


def test_a_search_stops_when_its_client_goes():
    with serving("--workers", "1") as server:
        for _ in range(2):
            with closing(start(server, ENDLESS)):
                wait_for_pending(server, 1)
            wait_for_pending(server, 0, tries=300)


def test_waiting_searches_are_all_answered_and_abandoned_ones_are_dropped():
    with serving("--workers", "1") as server:
        waiting = [start(server, {**ENDLESS, "time_ms": 250, "id": n}) for n in range(3)]
        # Searched, these would hold the queue for longer than `wait_for_pending` waits.
        for _ in range(20):
            start(server, ENDLESS).close()
        for number, connection in enumerate(waiting):
            with closing(connection):
                assert json.load(connection.getresponse())["id"] == number
        wait_for_pending(server, 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_stops_it_quietly(capfd):
    with serving() as server:
        assert server.post("/api/analyse", SEARCH)[0] == 200
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) in (0, 130)
    assert capfd.readouterr().err == ""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_told_to_stop_it_answers_503_and_does_not_wait_for_a_long_queue(capfd, stop):
    with serving("--workers", "1") as server:
        with (
            closing(start(server, ENDLESS)),
            closing(start(server, ENDLESS)) as last,
            closing(server.connect()) as half_sent,
        ):
            half_sent.request("POST", "/api", b"{", {"Content-Length": "2"})
            wait_for_pending(server, 2)
            server.process.send_signal(stop)
            assert last.getresponse().status == half_sent.getresponse().status == 503
        assert server.process.wait(60) in (0, 130)
    assert "Traceback" not in capfd.readouterr().err


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--port", "65536"], "--port: '65536' will not do"),
        (["--workers", "0"], "--workers: '0' will not do"),
        (["--queue", "-1"], "--queue: '-1' will not do"),
        (["--allow-origin", "example.com"], "https://example.com"),
        (["--allow-origin", "https://example.com/game"], "no path"),
        (["--allow-origin", "https://ñ..example"], "is no origin"),
    ],
)
def test_a_bad_flag_is_one_line(server, capsys, flags, words):
    assert main(["serve", *flags]) == 2
    assert words in capsys.readouterr().err


def test_a_port_in_use_is_one_line(server, capsys):
    assert main(["serve", "--port", str(server.port)]) == 2
    assert f"cannot listen on '127.0.0.1', port {server.port}" in capsys.readouterr().err


def test_without_the_extra_it_says_what_to_install():
    script = (
        "import sys; sys.modules['starlette'] = sys.modules['uvicorn'] = None;"
        "from naipes_fast.cli import main; sys.exit(main(['serve']))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "pip install idna starlette uvicorn zttp" in done.stderr
