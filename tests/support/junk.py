"""Values that no argument should be given, and ways to slip them into good ones."""

import array
import decimal
import enum
import fractions
import math
from collections.abc import Mapping

import naipes_fast as nf
from hypothesis import strategies as st
from naipes_fast import chinchon, escoba


class Endless:
    """Goes on for ever; a reader that would too fails the test instead of hanging it."""

    def __init__(self, item):
        self.item = item

    def __iter__(self):
        for _ in range(100_000):
            yield self.item
        raise AssertionError("an endless iterable was read without end")

    def __repr__(self):
        return f"Endless({self.item!r})"


class EndlessMapping(Endless, Mapping):
    def __getitem__(self, key):
        return 2

    def __len__(self):
        return 10**18


class Labelled:
    """Keeps a value that is too large to print out of the test's own report."""

    def __init__(self, label, value):
        self.label, self.value = label, value

    def __repr__(self):
        return self.label


class Unprintable:
    def __repr__(self):
        raise AssertionError("a message called repr on a user's object")


class Seat(enum.IntEnum):
    FIRST = 0


class Text(str):
    pass


def _nested(depth, wrap):
    value = None
    for _ in range(depth):
        value = wrap(value)
    return value


def _circular():
    value = []
    value.append(value)
    return value


PLAIN = [
    *(None, True, False, -1, 0, 1, 7, 256, 2**31, 2**63, 2**64, -(2**63) - 1, 10**400),
    *(0.0, 2.0, -0.5, 5e-324, 1e308, math.nan, math.inf, -math.inf, 1j),
    *("", " ", "\0", "\x1b[2J\n", "\ud800", "7o\udcff", "\u0667o", "²", "-1", "nan", "1e999", "*"),
    *(b"", b"7o", b"\xff\xfe", bytearray(b"{}"), memoryview(b"7o"), array.array("b", [7])),
    *([], (), {}, set(), [None], [[]], [""], [1.5], {1: 2}, {None: None}, {"7o"}, {"7o": 1}),
    *(decimal.Decimal(2), decimal.Decimal("sNaN"), fractions.Fraction(2), Seat.FIRST, Text("7o")),
    *(object(), Ellipsis, int, len, math, range(10**18), range(10**30)),
    *(nf.Card("7o"), nf.Card("*"), escoba.Move("pass"), chinchon.Move("close *"), nf.Bot("greedy")),
    *(escoba.Rules, escoba.Rules(players=5), chinchon.Rules(players=8, jokers=4)),
    *(escoba.View, escoba.View(hand="7o", table="3c")),
    *(Endless(item) for item in ("7o", "", 0, True, [], "greedy", (0, "pass"))),
    *(EndlessMapping(key) for key in ("players", "hand", "op", "id")),
]
AWKWARD = [
    Labelled("10**5000", 10**5000),
    Labelled("1,000 lone surrogates", "\ud800" * 1000),
    Labelled("5,000 nines", "9" * 5000),
    Labelled("a megabyte of cards", "7o " * 350_000),
    Labelled("a megabyte of spaces", " " * 2**20),
    Labelled("a megabyte of brackets", "[" * 2**20),
    Labelled("a list of 100,000 cards", ["7o"] * 100_000),
    Labelled("deep lists", _nested(5000, lambda inner: [inner])),
    Labelled("deep dicts", _nested(5000, lambda inner: {"rules": inner})),
    Labelled("a list within itself", _circular()),
    Labelled("an object with no repr", Unprintable()),
]
SPECIMENS = PLAIN + AWKWARD

CARDS = [f"{rank}{suit}" for suit in "oceb" for rank in range(1, 13)] + ["*"]
values = st.recursive(
    st.one_of(
        st.sampled_from(SPECIMENS),
        st.integers(-3, 50),
        st.floats(),
        st.text(max_size=12),
        st.lists(st.sampled_from(CARDS), max_size=10).map(" ".join),
    ),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


def paths(value):
    """The way to each part of a value; of a list, only to its first and last."""
    keys = ()
    if isinstance(value, dict):
        keys = value
    elif isinstance(value, list) and value:
        keys = sorted({0, len(value) - 1})
    for key in keys:
        yield (key,)
        yield from ((key, *rest) for rest in paths(value[key]))


def replaced(value, path, junk):
    """A copy of `value` with `junk` at the end of `path`."""
    if not path:
        return _unwrapped(junk)
    changed = value.copy()
    changed[path[0]] = replaced(value[path[0]], path[1:], junk)
    return changed


def _unwrapped(junk):
    if isinstance(junk, list):
        return [_unwrapped(item) for item in junk]
    if isinstance(junk, dict):
        return {key: _unwrapped(item) for key, item in junk.items()}
    return junk.value if isinstance(junk, Labelled) else junk
