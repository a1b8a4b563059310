"""What the engine and the server add to a move: python benches/frontends.py [PART ...].

The parts are `engine` and `server`, which run by default, and `memory`, which takes longer.
"""

import argparse
import json
import re
import selectors
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice
from typing import Any

import naipes_fast as nf
import psutil
from naipes_fast import chinchon, escoba

COMMAND = [sys.executable, "-m", "naipes_fast"]
ECHO = """
import json, sys
for line in sys.stdin.buffer:
    sys.stdout.buffer.write(json.dumps(json.loads(line)).encode() + b"\\n")
    sys.stdout.buffer.flush()
"""
BARE_FIELDS = ("hand", "table", "missed", "discards")
CLIENTS, CORES, SLICES = 50, 2, 5


def positions(game: Any, count: int) -> list[Any]:
    """Consecutive views of matches between greedy bots."""
    views, greedy = [], nf.Bot("greedy", seed=1)
    for seed in range(count):
        match = nf.Match(game.Rules(), seed)
        while not match.over:
            views.append(match.view())
            if len(views) == count:
                return views
            match.play(greedy.choose(views[-1]))
    return views


def choosing(view: Any, level: str, *, is_bare: bool = False) -> dict[str, Any]:
    fields = view.to_dict()
    if is_bare:
        fields = {name: fields[name] for name in BARE_FIELDS if fields.get(name)}
    return {"op": "choose", "game": view.rules.game, "level": level, "seed": 1, "view": fields}


@contextmanager
def running(*command: str) -> Iterator[psutil.Popen]:
    with psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.kill()


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def resident(process: psutil.Process) -> str:
    return f"{process.memory_info().rss / 2**20:.1f}"


def exchanger(process: psutil.Popen) -> Any:
    """A client's round trip: encode, write, read, decode."""
    write, flush, read = process.stdin.write, process.stdin.flush, process.stdout.readline

    def exchange(request: dict[str, Any]) -> Any:
        write(json.dumps(request).encode() + b"\n")
        flush()
        return json.loads(read())

    return exchange


def engine() -> None:
    print("A normal move through the engine, and an echo of the same request (median microseconds)")
    with running(*COMMAND, "engine") as real, running(sys.executable, "-c", ECHO) as bare:
        exchanges = exchanger(real), exchanger(bare)
        for game in (escoba, chinchon):
            views = positions(game, 250)
            for label, is_bare in [("hand and table only", True), ("every field", False)]:
                requests = [choosing(view, "normal", is_bare=is_bare) for view in views]
                batches: tuple[list[float], ...] = ([], [])
                for _ in range(21):
                    for exchange, seconds in zip(exchanges, batches, strict=True):
                        start = time.perf_counter()
                        replies = [exchange(request) for request in requests]
                        seconds.append((time.perf_counter() - start) / len(requests))
                        assert not any("error" in reply for reply in replies)
                move, echo = (1e6 * statistics.median(seconds) for seconds in batches)
                print(
                    f"  {game.Rules.game:<9}{label:<21}engine {move:5.0f}   echo {echo:5.0f}"
                    f"   ratio {move / echo:.2f}"
                )


def direct(views: list[Any]) -> tuple[float, float]:
    """The wall and CPU seconds of `Bot.choose` for `views`, on a thread for each core."""
    bot, waiting = nf.Bot("hard", seed=1), iter(views)
    start, cpu = time.perf_counter(), time.process_time()
    with ThreadPoolExecutor(CORES) as threads:
        moves = sum(threads.map(lambda _: len([*map(bot.choose, waiting)]), range(CORES)))
    assert moves >= len(views)
    return time.perf_counter() - start, time.process_time() - cpu


def over_http(port: int, cases: list[tuple[Any, str]], count: int) -> int:
    """How many of `count` requests got the right move, with their own id.

    The clients share the server's cores, so they are bare sockets, one request in flight on each.
    """
    sent = right = 0
    encoded = cycle([(json.dumps(request).encode()[1:], move) for request, move in cases])
    clients, awaited, received = selectors.DefaultSelector(), {}, {}

    def send(client: socket.socket) -> None:
        nonlocal sent
        fields, move = next(encoded)
        body = b'{"id": %d, %s' % (sent, fields)
        head = b"POST /api HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % len(body)
        client.sendall(head + body)
        awaited[client], received[client] = (sent, move), b""
        sent += 1

    for _ in range(CLIENTS):
        client = socket.create_connection(("127.0.0.1", port))
        clients.register(client, selectors.EVENT_READ, client)
        send(client)
    while clients.get_map() and (ready := clients.select(timeout=30)):
        for client in (key.data for key, _ in ready):
            piece = client.recv(4096)
            received[client] += piece
            if piece.endswith(b"}\n"):
                reply = json.loads(received[client].partition(b"\r\n\r\n")[2])
                right += (reply.get("id"), reply.get("move")) == awaited[client]
            elif piece:
                continue
            if piece and sent < count:
                send(client)
            else:
                clients.unregister(client)
                client.close()
    clients.close()
    return right


@contextmanager
def serving() -> Iterator[tuple[psutil.Popen, int]]:
    with running(*COMMAND, "serve", "--port", "0", "--workers", str(CORES)) as process:
        yield process, int(re.findall(rb":(\d+)/", process.stdout.readline())[0])


def server() -> None:
    print(f"Hard moves for {CLIENTS} HTTP clients, and the same by direct calls on {CORES} threads")
    bot = nf.Bot("hard", seed=1)
    with serving() as (process, port):
        for game in (escoba, chinchon):
            views = positions(game, 72)
            cases = [(choosing(view, "hard"), str(bot.choose(view))) for view in views]
            views *= max(1, round(1.2 / direct(views)[0]))
            called, served, lost, sizes = [], [], 0, []
            for _ in range(SLICES):
                called.append(direct(views))
                start, cpu = time.perf_counter(), time.process_time() + cpu_seconds(process)
                lost += len(views) - over_http(port, cases, len(views))
                cpu = time.process_time() + cpu_seconds(process) - cpu
                served.append((time.perf_counter() - start, cpu))
                sizes.append(resident(process))
            wall, cpu = map(sum, zip(*served, strict=True))
            direct_wall, direct_cpu = map(sum, zip(*called, strict=True))
            moves = SLICES * len(views)
            print(
                f"  {game.Rules.game:<9}{moves / wall:.0f} moves/s against "
                f"{moves / direct_wall:.0f}: {direct_wall / wall:.0%}; "
                f"by CPU time, the clients' included, {direct_cpu / cpu:.0%}\n"
                f"{'':<11}{lost} lost of {moves}; server's MiB: {' '.join(sizes)}\n"
                f"{'':<11}{1000 * direct_cpu / moves:.2f} ms a direct move; cores busy: "
                f"{cpu / wall:.2f} served, {direct_cpu / direct_wall:.2f} direct"
            )


def varied_requests() -> Iterator[dict[str, Any]]:
    """Every operation, refusals too, with ids, seeds and rules that no cache can hold."""
    views = [*positions(escoba, 100), *positions(chinchon, 100)]
    moves = [choosing(view, "normal", is_bare=index % 4 > 0) for index, view in enumerate(views)]
    record = nf.Match(chinchon.Rules(), seed=1).to_json()
    hand = "4c 5c 6c 11o 11e 11b 3b"
    for lap in range(sys.maxsize):
        rules = {"limit": 1 + lap % 1000, "wild_points": lap // 1000 % 101}
        yield from ({**move, "seed": f"{lap} {index // 20}"} for index, move in enumerate(moves))
        yield from ({"op": op, "hand": hand, "rules": rules} for op in ("deadwood", "arrange"))
        yield {"op": "closing", "hand": f"{lap}x"}
        yield {f"field {lap}": lap}
        yield {"op": "info"}
        yield {"op": "captures", "card": "5o", "table": "12c 3e 7b"}
        yield {"op": "score", "piles": ["7o 7c 1o", "7e 4c"]}
        yield {"op": "legal", "game": "escoba", "view": moves[lap % 100]["view"]}
        yield {**moves[lap % 200], "op": "analyse", "level": "hard", "playouts": 20}
        yield {"op": "start", "game": "chinchon", "rules": rules}
        yield {"op": "play", "record": record, "level": "greedy"}
        yield {"op": "show", "record": record}


def memory() -> None:
    print("The engine's memory over a million requests")
    with running(*COMMAND, "engine") as process:
        exchange, requests = exchanger(process), enumerate(varied_requests())
        for _ in range(10):
            for number, request in islice(requests, 100_000):
                assert exchange({"id": number, **request})["id"] == number
            print(f"  {number + 1:>9,}  {resident(process)} MiB", flush=True)
    print(f"The server's memory over 300,000 short searches for {CLIENTS} clients")
    bot, views = nf.Bot("hard", seed=1, playouts=10), positions(escoba, 72)
    cases = [(choosing(view, "hard") | {"playouts": 10}, str(bot.choose(view))) for view in views]
    with serving() as (process, port):
        for total in range(30_000, 300_001, 30_000):
            lost = 30_000 - over_http(port, cases, 30_000)
            print(f"  {total:>9,}  {resident(process)} MiB, {lost} lost", flush=True)


if __name__ == "__main__":
    parts = {"engine": engine, "server": server, "memory": memory}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", metavar="PART", nargs="*", help=", ".join(parts))
    names = parser.parse_args().parts or ["engine", "server"]
    if unknown := set(names) - parts.keys():
        parser.error(f"unknown part: {', '.join(unknown)}")
    for name in names:
        parts[name]()
