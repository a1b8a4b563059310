"""Junk in every argument of everything public: it is refused with one of our errors, or works."""

import dataclasses
import inspect
import os
import unicodedata

import junk
import naipes_fast as nf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from junk_calls import CALLS
from naipes_fast import chinchon, escoba, protocol

# A traceback that Python prints and then ignores is a fault too.
pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")

EXAMPLES = int(os.environ.get("NAIPES_JUNK_EXAMPLES", "15"))


def check(function, arguments):
    try:
        repr(function(**arguments))
    except nf.NaipesError as error:
        text, code = str(error), error.code
    else:
        return
    assert 0 < len(text) < 1500
    assert not {"Cc", "Cf", "Cs", "Zl", "Zp"} & {*map(unicodedata.category, set(text))}, ascii(text)
    assert code.isidentifier()


@pytest.mark.parametrize("name", CALLS)
def test_each_specimen_in_each_place(name):
    function, arguments = CALLS[name]
    function(**arguments)
    for path in junk.paths(arguments):
        for specimen in junk.SPECIMENS:
            try:
                check(function, junk.replaced(arguments, path, specimen))
            except BaseException as error:  # A panic is no Exception.
                error.add_note(f"with {specimen!r} at {path}")
                raise


@pytest.mark.parametrize("name", CALLS)
@settings(max_examples=EXAMPLES)
@given(data=st.data())
def test_junk_in_several_places(name, data):
    function, arguments = CALLS[name]
    places = st.sampled_from(list(junk.paths(arguments)))
    chosen = data.draw(st.dictionaries(places, junk.values, min_size=1, max_size=3))
    for path in sorted(chosen, key=len, reverse=True):
        arguments = junk.replaced(arguments, path, chosen[path])
    check(function, arguments)


any_cards = st.lists(st.sampled_from(junk.CARDS), max_size=9)
melds = st.sampled_from(
    ["4o 5o 6o", "4c 4e 4b", "* 2c 3c", "1o 11e 12e", "7o 7o 7c", "1o * 9b 10b"]
)
crowded = st.sampled_from(
    [chinchon.Rules(), chinchon.Rules(deck=48, packs=2, jokers=4, wild_ace=True)]
)


@settings(max_examples=5 * EXAMPLES)
@given(any_cards, st.lists(melds | any_cards, max_size=5), crowded)
def test_solvers_given_cards_that_no_game_could_have(hand, table, rules):
    check(chinchon.deadwood, {"hand": hand, "rules": rules})
    check(chinchon.closing, {"hand": hand[:7], "rules": rules})
    check(chinchon.arrange, {"hand": hand, "rules": rules, "table": table})
    check(escoba.captures, {"card": "1o", "table": hand})
    check(escoba.score, {"piles": [hand, *table]})


def takes_arguments(function):
    return any(name != "self" for name in inspect.signature(function).parameters)


def test_nothing_public_is_left_out():
    wanted = {f"protocol.handle {op}" for op in protocol.handle({"op": "info"})["operations"]}
    for prefix, module in {"": nf, "escoba.": escoba, "chinchon.": chinchon}.items():
        for name in module.__all__:
            value = getattr(module, name)
            is_error = isinstance(value, type) and issubclass(value, Exception)
            if not callable(value) or is_error or value in (nf.Player, nf.Mention):
                continue
            # Results are plain records of whatever they are given.
            is_result = dataclasses.is_dataclass(value) and not hasattr(value, "__post_init__")
            if not is_result and takes_arguments(value):
                wanted.add(prefix + name)
            for member, method in inspect.getmembers(value, inspect.isroutine):
                if not member.startswith("_") and takes_arguments(method):
                    wanted.add(f"{prefix}{name}.{member}")
    assert wanted <= set(CALLS) | {name.split()[0] for name in CALLS}
