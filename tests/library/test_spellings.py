"""Other programs' cards and other people's spellings: read exactly, or refused."""

import random
import re

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from naipes_fast._native import mentions
from oracle.cards import pack
from tables import text

RANKS = "as dos tres cuatro cinco seis siete ocho nueve sota caballo rey".split()  # noqa: SIM905
SUITS = {
    "o": ["oros", "ouros", "oro", "coins"],
    "c": ["copas", "copa", "cups"],
    "e": ["espadas", "esp", "swords"],
    "b": ["bastos", "basto", "palos", "paus", "clubs"],
}
SIGNS = dict(zip("oceb", "●♥†♣", strict=True))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("O7 oros_7 copas-sota e1 E1 b12", "7o 7o 10c 1e 1e 12b"),
        ("o7c3e1", "7o 3c 1e"),
        ("o 7 c 3 e 5", "7o 3c 5e"),
        ("oros 7, copas rey", "7o 12c"),
        ("o7 e o3", "7o 3o"),
        ("7o e e1", "7o 1e"),
        ("7deOro SotaDeCopas kingofcups copasSota asoros", "7o 10c 12c 10c 1o"),
        ("7● 3♥ 1† 12♣ 4♥\N{VARIATION SELECTOR-16}", "7o 3c 1e 12b 4c"),
        ("12●(10) 10♣(8)", "12o 10b"),
        ("velo, el siete de velo, 7 de velo y el Guindis", "7o 7o 7o 7o"),
        ("A-O 2-O 3-O", "1o 2o 3o"),
        ("A O 2 O 3 O", "1o 2o 3o"),
        ("O-A E-A, A de copas", "1o 1e 1c"),
        ("A sota de copas e o 7 de ouros e a sota de bastos", "10c 7o 10b"),
        ("o_sete_de_ouros", "7o"),
        ("7 esp, 3 cop., 2 Bast, 7 de palos, 1p, P12", "7e 3c 2b 7b 1b 12b"),
        ("7🪙 3🏆 1⚔️ 2🗡️ 12🪵 4♦ 5♠️ 🃏", "7o 3c 1e 2e 12b 4o 5e *"),
        ("o valete de paus e o cavalo de ouros", "10b 11o"),
        ("Ás de copas, três de paus, dois de ouros, sete belo, coringa", "1c 3b 2o 7o *"),
        ("valetedepaus cavaleiroDeCopas", "10b 11c"),
        ("a seven of cups and a joker", "7c *"),
    ],
)
def test_spellings(written, meant):
    assert text(nf.cards(written)) == meant


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("3 4", "'3 4' is not a card: '3' has no suit"),
        ("7o 13 de Oros", "'13 de Oros' is not a card: there is no such rank"),
        ("70 3c", "'70' is not a card: there is no such rank"),
        ("O13", "'O13' is not a card: there is no such rank"),
        ("Siete de Picas", "'Siete de Picas' is not a card: there is no such suit"),
        ("7o e", "'e' is not a card: it has no rank"),
        ("o7 e", "'e' is not a card: it has no rank"),
        ("copas 3o 7", "'copas' is not a card: it has no rank"),
        ("A 2o 3o", "'A' is not a card: it has no suit"),
        ("sota e rei de copas", "'sota e' is not a card: its 'e' may be espadas or 'and'"),
        ("3 de velo", "'3 de velo' is not a card: there is no such suit"),
        ("o rei", "'rei' is not a card: it has no suit"),
        ("dama de paus", "'dama' is not a card: this deck has no queen, so it may mean the sota"),
        ("cups queen", "the sota (10) or the caballo (11)"),
        ("trese", "'trese' is not a card"),
        ("12●(8)", "'(' is not a card"),
    ],
)
def test_a_refusal_quotes_what_was_typed(written, message):
    with pytest.raises(nf.CardError, match=re.escape(message)) as refusal:
        nf.cards(written)
    assert refusal.value.code == "unknown_card"


def test_moves_take_every_spelling():
    assert str(escoba.Move("claim_velo: E5 + 3deBastos")) == "claim 7o:5e+3b"
    assert str(escoba.Move("e1")) == "1e"
    assert str(chinchon.Move("discard-copas-sota")) == "discard 10c"
    assert chinchon.deadwood("A-O 2-O 3-O") == 0
    with pytest.raises(nf.IllegalMoveError, match="'Rey de Picas' is not a card"):
        chinchon.Move("close Rey de Picas")


def spelled(card, rng):
    """One way of writing `card`, and whether it is sure to be understood in any list."""
    if card == "*":
        return rng.choice(["*", "comodín", "joker"]), True
    number, letter = card[:-1], card[-1]
    rank = rng.choice([number, RANKS[int(number) - 1], "A" if number == "1" else number])
    suit = rng.choice([letter, SIGNS[letter], rng.choice(SUITS[letter])])
    gap = rng.choice(["", "", " ", "-", "_"])
    parts = rng.choice([(rank, suit), (suit, rank), (rank, "de", suit)])
    has_lone_letter = suit == letter or rank == "A"
    is_clear = not has_lone_letter or gap in ("-", "_") or (rank == number and len(parts) == 2)
    written = gap.join(parts)
    return rng.choice([written, written.upper(), written.title()]), is_clear and gap != " "


def test_text_is_read_as_exactly_the_cards_that_it_names_or_refused():
    rng, deck, read = random.Random(13), [*pack(48), "*"], 0
    for _ in range(20_000):
        meant = rng.choices(deck, k=rng.randint(1, 5))
        words, clear = zip(*(spelled(card, rng) for card in meant), strict=True)
        written = rng.choice([" ", ", ", ";", "\r\n", " y ", " + "]).join(words)
        # The one spelling that is also a sentence: "e a sota de copas".
        if re.search(r"\be a\s", written, re.IGNORECASE):
            continue
        try:
            assert text(nf.cards(written)) == " ".join(meant), written
            read += 1
        except nf.CardError:
            assert not all(clear), written
    assert read > 15_000


def test_half_a_card_is_never_passed_over():
    rng, deck = random.Random(14), pack(48)
    halves = ["7", "12", "sota", "as", "oros", "c", "b", "●", "de", "x", "13"]
    for _ in range(5_000):
        words = [spelled(card, rng) for card in rng.choices(deck, k=rng.randint(0, 4))]
        words = [word for word, is_clear in words if is_clear]
        words.insert(rng.randint(0, len(words)), rng.choice(halves))
        with pytest.raises(nf.CardError):
            nf.cards(rng.choice([" ", ", "]).join(words))


@pytest.mark.parametrize(
    ("entry", "meant"),
    [
        ("e1", [("e1", "1e", None, None)]),
        ("e 1", [("e 1", "1e", None, None)]),
        ("2 e1", [("2", None, 2, None), ("e1", "1e", None, None)]),
        ("7 oros-3 copas", [("7 oros", "7o", None, None), ("3 copas", "3c", None, None)]),
        ("7o e 5", [("7o", "7o", None, None), ("5", None, 5, None)]),
        ("o 5 y la Sota", [("5", None, 5, 5), ("Sota", None, None, 10)]),
        ("15 patata", [("15", None, 15, None), ("patata", None, None, None)]),
    ],
)
def test_an_entry_may_name_bare_numbers_and_ranks(entry, meant):
    assert mentions(entry) == [
        (typed, card and nf.Card(card), *rest) for typed, card, *rest in meant
    ]


def test_cards_by_rank_and_by_value():
    for card in nf.cards(pack(48)):
        assert nf.Card.of(card.rank, card.suit) is card
        assert nf.Card({"suit": SUITS[card.suit][0].title(), "rank": card.rank}) is card
    for card in nf.cards(pack(40)):
        assert nf.Card.from_value(escoba.value(card), SUITS[card.suit][-1]) is card
        assert nf.Card({"suit": card.suit, "value": escoba.value(card), "rank": card.rank}) is card
    assert (str(nf.Card.of(10, "oros")), str(nf.Card.from_value(10, "oros"))) == ("10o", "12o")
    assert (
        text(nf.cards([{"suit": "copas", "rank": "Sota"}, {"suit": "b", "value": "9"}]))
        == "10c 11b"
    )
    assert text(nf.cards({"suit": "oros", "value": 8})) == "10o"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"suit": "oros", "rank": 10, "number": 8}, "twice"),
        ({"suit": "oros", "valor": 10}, "no rank or value"),
        ({"suit": "oros", "value": 12}, "12 is no value"),
        ({"suit": "oros", "rank": 0}, "0 is no rank"),
        ({"suit": "oros", "rank": True}, "no rank"),
        ({"suit": "oros", "rank": 1.5}, "no rank"),
        ({"suit": "oros", "rank": 7, "Rank": 6}, "twice"),
        ({"suit": 0, "rank": 7}, "0 is no suit"),
        ({"suit": "picas", "rank": 7}, "'picas' is no suit"),
        ({"suit": "oros"}, "no rank or value"),
        ({"rank": 7}, "no suit"),
    ],
)
def test_a_doubtful_object_is_refused_with_both_ways_shown(fields, cause):
    with pytest.raises(nf.CardError, match=cause) as refusal:
        nf.Card(fields)
    assert '"rank": 12' in str(refusal.value)
    assert '"value": 10' in str(refusal.value)


def test_format_specifications():
    assert f"{nf.Card('7o'):>4}|{escoba.Move('7o:10c'):<7}|{chinchon.Move('draw'):*^6}" == (
        "  7o|7o:10c |*draw*"
    )
    with pytest.raises(ValueError, match="format code 'd'"):
        f"{nf.Card('7o'):d}"


@pytest.mark.parametrize(
    ("move_type", "fields", "meant"),
    [
        (escoba.Move, {"card": {"suit": "oros", "value": 10}, "captured": []}, "12o"),
        (escoba.Move, {"card": "7o", "captured": [{"suit": "copas", "value": 8}]}, "7o:10c"),
        (escoba.Move, {"kind": "Capture", "card": "7o", "captured": "5e 3b"}, "7o:5e+3b"),
        (escoba.Move, {"kind": "claim", "card": "7o", "captured": "10c"}, "claim 7o:10c"),
        (escoba.Move, {"kind": "pass", "card": None, "captured": []}, "pass"),
        (chinchon.Move, {"kind": "close", "card": {"suit": "b", "rank": 12}}, "close 12b"),
        (escoba.Move, {"kind": "lay", "card": "7o", "captured": "10c"}, None),
        (escoba.Move, {"kind": "capture", "card": "7o"}, None),
        (escoba.Move, {"card": "7o", "takes": "10c"}, None),
        (escoba.Move, {}, None),
        (chinchon.Move, {"card": "7o"}, None),
        (chinchon.Move, {"kind": "draw", "card": "7o"}, None),
    ],
)
def test_a_move_by_its_fields(move_type, fields, meant):
    if meant:
        assert str(move_type(fields)) == meant
    else:
        with pytest.raises(nf.IllegalMoveError):
            move_type(fields)
