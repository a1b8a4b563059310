"""Cards and moves, read as people write them."""

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from oracle.cards import pack
from tables import text

RANK_NAMES = {
    "de": "as dos tres cuatro cinco seis siete ocho nueve sota caballo rey",
    " de ": "as dous tres catro cinco seis sete oito nove sota cabalo rei",
    "of": "ace two three four five six seven eight nine jack knight king",
}
SUIT_NAMES = {
    "de": "oros copas espadas bastos",
    " de ": "ouros copas espadas bastos",
    "of": "coins cups swords clubs",
}


@pytest.mark.parametrize("link", RANK_NAMES, ids=["spanish", "galician", "english"])
def test_every_card_by_name(link):
    ranks, suits = RANK_NAMES[link].split(), SUIT_NAMES[link].split()
    names = [f"{rank} {link} {suit}" for rank in ranks for suit in suits]
    assert [str(nf.Card(name)) for name in names] == pack(48)


def test_rank_suit_and_text():
    for written in pack(48):
        card = nf.Card(written)
        assert (f"{card.rank}{card.suit}", str(card)) == (written, written)
    joker = nf.Card("*")
    assert (joker.rank, joker.suit, str(joker), repr(joker)) == (None, None, "*", "Card('*')")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("7O", "7o"),
        (" 7 oros\r\n", "7o"),
        ("Sota de Copas", "10c"),
        ("comodín COMODÍN comodi\N{COMBINING ACUTE ACCENT}n comodin joker", "* * * * *"),
        ("7o,3c, 12b", "7o 3c 12b"),
        ("7o;3c\t12b\r\n\r\n1e,", "7o 3c 12b 1e"),
        ("\ufeff7o\N{NO-BREAK SPACE}3c", "7o 3c"),
        ("7o3c12e", "7o 3c 12e"),
        ("7o - 3c | 12b, 1e.", "7o 3c 12b 1e"),
        ("7 e 3 c", "7e 3c"),
        ("el as de oros y la sota de bastos", "1o 10b"),
        ("o sete de ouros e o rei de copas", "7o 12c"),
        ("", ""),
    ],
)
def test_lists_as_typed(written, meant):
    assert text(nf.cards(written)) == meant


def test_any_iterable_of_cards_or_text():
    for given in (["7o", nf.Card("3c")], ("7 oros", "3C"), iter(["7o", "3c"])):
        assert nf.cards(given) == (nf.Card("7o"), nf.Card("3c"))


def test_cards_sort_as_they_are_listed():
    assert text(sorted(nf.cards("* 1b 12o 2e 10c 7c 1o"))) == "1o 12o 7c 10c 2e 1b *"
    assert len({nf.Card("7o"), nf.Card("siete de oros"), nf.Card("7c")}) == 2


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("13o", "no such rank"),
        ("0o", "no such rank"),
        ("70", "no such rank"),
        ("queen of cups", "the sota .* or the caballo"),
        ("prince of cups", "no such rank"),
        ("7x", "'7x' is not a card: there is no such suit"),
        ("7", "no suit"),
        ("", "empty"),
        ("7o 3c", "several"),
        ("7o " * 5000, "too long"),
        (7, "not int"),
        (None, "not NoneType"),
    ],
    ids=lambda value: str(value)[:15],
)
def test_what_is_no_card(written, cause):
    with pytest.raises(nf.CardError, match=cause):
        nf.Card(written)


def test_a_message_holds_no_control_character():
    with pytest.raises(nf.CardError) as refusal:
        nf.Card("\x1b[31m")
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize(
    ("call", "code", "cause"),
    [
        (lambda: escoba.captures("5o", "3c 3c"), "duplicate_card", "3c is there twice"),
        (lambda: escoba.captures("5o", "5o 12c"), "duplicate_card", "5o is also"),
        (lambda: escoba.score(["7o", "7o"]), "duplicate_card", "7o is also"),
        (lambda: escoba.captures("8o", ""), "card_not_in_deck", "no 8 or 9"),
        (lambda: escoba.captures("2b", "", escoba.Rules(players=5)), "card_not_in_deck", "five"),
        (lambda: chinchon.deadwood("9c"), "card_not_in_deck", "no 8 or 9"),
        (lambda: chinchon.deadwood("*"), "card_not_in_deck", "no jokers"),
        (lambda: chinchon.deadwood("* *", chinchon.Rules(jokers=1)), "duplicate_card", "twice"),
        (
            lambda: chinchon.deadwood("5c 5c 5c", chinchon.Rules(packs=2)),
            "duplicate_card",
            "only 2",
        ),
        (lambda: chinchon.arrange("4o", table=["4o 5o 6o"]), "duplicate_card", "4o is also"),
    ],
)
def test_cards_that_the_deck_has_not_got(call, code, cause):
    with pytest.raises(nf.CardError, match=cause) as refusal:
        call()
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("move_type", "written", "meant"),
    [
        (escoba.Move, "siete de oros", "7o"),
        (escoba.Move, "7O : 5e + 3c", "7o:3c+5e"),
        (escoba.Move, "7o:5e,3c", "7o:3c+5e"),
        (escoba.Move, "CLAIM 7o:5e+3c", "claim 7o:3c+5e"),
        (escoba.Move, "give 7o:sota de copas", "give 7o:10c"),
        (escoba.Move, " Pass\r\n", "pass"),
        (chinchon.Move, "Draw ", "draw"),
        (chinchon.Move, "TAKE", "take"),
        (chinchon.Move, "discard  Sota de Copas", "discard 10c"),
        (chinchon.Move, "close comodín", "close *"),
    ],
)
def test_moves_as_typed(move_type, written, meant):
    assert str(move_type(written)) == meant
    assert move_type(written) == move_type(meant)


@pytest.mark.parametrize(
    ("move_type", "written", "cause"),
    [
        (escoba.Move, "7o 5e 3c", "put a colon after the card played"),
        (chinchon.Move, "discard 7o 5e", "'7o 5e' is not a card"),
        (escoba.Move, chinchon.Move("draw"), "not naipes_fast.chinchon.Move"),
    ],
)
def test_a_near_miss_names_its_cause(move_type, written, cause):
    with pytest.raises(nf.IllegalMoveError, match=cause):
        move_type(written)


@pytest.mark.parametrize("written", ["", "7o:", "7o:7o", "claim 7o", "8o", "draw 7o", "close", 7])
@pytest.mark.parametrize("move_type", [escoba.Move, chinchon.Move])
def test_what_is_no_move(move_type, written):
    with pytest.raises(nf.IllegalMoveError):
        move_type(written)
