"""What every later version must still do: these deals, and these records with these scores.

People keep seeds and records. If a test here fails, mend the code, and never the files.
"""

import json
from pathlib import Path

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from oracle.chinchon_referee import ChinchonReferee
from oracle.escoba_referee import EscobaReferee
from tables import plain, text

GOLDEN = Path(__file__).parents[1] / "golden"
SCORES_AND_WINNERS = {
    "escoba-classic": ((16, 14), 0),
    "escoba-teams": ((19, 5), 0),
    "escoba-five-players": ((4, 8, 0, 4, 6), 1),
    "escoba-desescoba": ((15, 11, 10), 2),
    "escoba-unfinished": ((8, 4), None),
    "chinchon-classic": ((8, 81), 0),
    "chinchon-reshuffles": ((101, 66, 96, 39, 62), 3),
    "chinchon-argentina": ((74, 66, 46), 2),
    "chinchon-eight-players": ((55, 55, 54, 64, 56, 52, 32, 58), 6),
}


@pytest.mark.parametrize(
    ("rules", "seed", "leader", "dealer", "face_up"),
    [
        (escoba.Rules(), 7, "12o 1e 11b", "5c 5e 6b", "4o 1c 10c 11e"),
        (escoba.Rules(players=5), -1, "3o 12o 2c", "7o 10e 11b", "5o 4c 2e 7e"),
        (chinchon.Rules(), 2**64, "7o 11o 1c 5c 3b 4b 6b", "3o 4o 5o 10c 2e 12e 7b", "11b"),
        (
            chinchon.Rules(deck=48, jokers=2), "chinchón",
            "8o 1c 4c 5c 6c 12e 11b", "3o 7o 8c 1e 3e 1b *", "8e",
        ),
        (
            chinchon.Rules(players=8, jokers=4), "",
            "3o 6c 10c 7e 4b 6b *", "1o 1c 2c 10e 11e 4b *", "2e",
        ),
    ],
)  # fmt: skip
def test_a_seed_deals_the_same_cards_for_ever(rules, seed, leader, dealer, face_up):
    match = nf.Match(rules, seed)
    view = match.view()
    assert (text(view.hand), text(match.view(view.dealer).hand)) == (leader, dealer)
    assert text(view.table if rules.game == "escoba" else view.discards) == face_up


@pytest.mark.parametrize("name", SCORES_AND_WINNERS)
def test_a_record_replays_to_the_same_scores(name):
    saved = (GOLDEN / f"{name}.json").read_bytes()
    match = nf.Match.from_json(saved)
    assert (match.scores, match.winner) == SCORES_AND_WINNERS[name]
    expected = json.loads(saved)
    # Options that came later are written out too, with their defaults.
    expected["rules"] = type(match.rules)().to_dict() | expected["rules"]
    assert json.loads(match.to_json()) == expected

    referee_type = EscobaReferee if match.rules.game == "escoba" else ChinchonReferee
    referee = referee_type(match.rules, match.seed, plain(match.decks))
    for move in match.moves:
        referee.play(str(move))
    assert (tuple(referee.scores), referee.winner) == SCORES_AND_WINNERS[name]


@pytest.mark.parametrize(
    ("hand", "table", "melds", "laid_on"),
    [
        # The fewest melds: one run of six, not two of three; laying off, not a meld of one's own.
        ("1c 2c 3c 4c 5c 6c", [], ["1c 2c 3c 4c 5c 6c"], []),
        ("1c 2c 3c", ["4c 5c 6c"], [], [0, 0, 0]),
        # Then the earliest place: the meld shown first, and the meld with the first card.
        ("7c", ["4c 5c 6c", "7o 7e 7b"], [], [0]),
        ("7c", ["7o 7e 7b", "4c 5c 6c"], [], [0]),
        ("4c 5c 6c 7c 7o 7e 7b", [], ["7o 7c 7e 7b", "4c 5c 6c"], []),
        ("4o 5o 6o 7o 7c 7e 7b", [], ["4o 5o 6o 7o", "7c 7e 7b"], []),
    ],
)
def test_which_of_equal_arrangements_is_shown(hand, table, melds, laid_on):
    arranged = chinchon.arrange(hand, table=table)
    assert ([text(meld) for meld in arranged.melds], list(arranged.laid_on)) == (melds, laid_on)
