"""Exchanges with the first release, and what a later reply must keep of them.

Each line of golden/transcripts/*.jsonl has:

- `request`, to send as JSON; or `text`, to send as it is, repeated `times` times if that is given.
- `reply`. Each of its fields must be in today's reply, with the same value. Objects may gain
  fields, and the lists named in `GROWING` may gain entries anywhere.
  A refusal is held to its `code` and `field`, so its wording is free to improve. A `field` that
  named a list may go on to name the entry: `hand` may become `hand[2]`.

Frontends depend on these replies. If one differs, mend the code, and never the files.
"""

import json
from pathlib import Path

FILES = sorted((Path(__file__).parents[1] / "golden" / "transcripts").glob("*.jsonl"))
GROWING = ("operations", "options", "choices")


def exchanges(file):
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def request_text(exchange):
    """One line of JSON, or of what only claims to be."""
    if "request" in exchange:
        return json.dumps(exchange["request"])
    return exchange["text"] * exchange.get("times", 1)


def differences(exchange, reply):
    """A sentence for each part of the exchange's reply that `reply` does not keep."""
    return list(_differences(exchange["reply"], reply, "reply"))


def broken(file, answer):
    """Every difference in a file. `answer` turns a list of requests' texts into their replies."""
    pinned = exchanges(file)
    replies = answer([request_text(exchange) for exchange in pinned])
    return [
        f"{file.name}:{number}: {difference}"
        for number, (exchange, reply) in enumerate(zip(pinned, replies, strict=True), 1)
        for difference in differences(exchange, reply)
    ]


def _differences(old, new, path):
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            if name in new:
                yield from _differences(value, new[name], f"{path}.{name}")
            else:
                yield f"{path}.{name} is gone, from {new!r:.200}"
    elif isinstance(old, list) and isinstance(new, list) and path.endswith(GROWING):
        later = iter(new)
        for entry in old:
            if all(any(_differences(entry, other, path)) for other in later):
                yield f"{path} has lost {entry!r}, or has it out of order"
                break
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences(*pair, f"{path}[{index}]")
    elif path == "reply.error.field" and str(new).startswith(f"{old}["):
        pass
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield f"{path} was {old!r}, and is {new!r}"
