"""Saving and loading matches, and what is said of a record that cannot be loaded."""

import json
import random
import re

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from naipes_fast._native import MAX_RECORD_SIZE, MAX_ROUNDS
from oracle.cards import pack
from tables import GREEDY, close_after_a_lap, dealt, play_match, play_round, stacked, throw_back


def state(match):
    views = [match.view(seat) for seat in range(match.rules.players)]
    course = match.turn, match.scores, match.out, match.winner, match.rounds, match.last_events
    return match.rules, match.seed, match.decks, match.moves, course, views


@pytest.fixture(scope="module")
def match():
    """One round finished, and three moves of the next."""
    match = nf.Match(escoba.Rules(target=21), seed=7)
    play_round(match)
    for _ in range(3):
        match.play(GREEDY.choose(match.view()))
    return match


def refusal(saved):
    with pytest.raises(nf.RecordError) as caught:
        nf.Match.from_json(saved)
    return caught.value


@pytest.mark.parametrize(
    ("rules", "phases"),
    [
        (escoba.Rules(players=3, target=3), {"play", "claim", "over"}),
        (escoba.Rules(desescoba=True, target=3), {"play", "give", "over"}),
        (chinchon.Rules(players=3, jokers=2, limit=15, reshuffles=1), {"draw", "discard", "over"}),
    ],
)
def test_a_match_saved_after_every_move_goes_on_as_if_it_never_was(rules, phases):
    chance, met = random.Random(1), set()
    match, reloaded = nf.Match(rules, seed=1), nf.Match(rules, seed=1)
    while not match.over:
        move = chance.choice(match.view().legal_moves)
        assert reloaded.play(move) == match.play(move)
        reloaded = nf.Match.from_json(reloaded.to_json())
        assert state(reloaded) == state(match)
        met.add(match.view(0).phase)
    assert met == phases


def test_a_match_won_by_a_chinchon():
    hands = ["1b 2b 3b 4b 5b 6b 7b", "1o 2o 3o 4o 1e 2e 3e", "12c 12e 10o 10c 7o 7e 6e"]
    match = dealt(chinchon.Rules(players=3, limit=59), hands, "12o")
    close_after_a_lap(match)
    loaded = nf.Match.from_json(match.to_json())
    assert (loaded.winner, loaded.out) == (0, (False, False, True))
    assert state(loaded) == state(match)


@pytest.mark.parametrize("seed", [None, 2**200, "007", " Ñandú 🃏\n", "\ud800"], ids=ascii)
def test_any_seed_survives_as_ascii(seed):
    match = nf.Match(chinchon.Rules(), seed)
    assert state(nf.Match.from_json(match.to_json().encode("ascii"))) == state(match)


def test_a_record_spells_out_every_option():
    record = json.loads(nf.Match(chinchon.Rules.preset("argentina")).to_json())
    assert list(record["rules"]) == [option.name for option in chinchon.Rules.options()]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"\n\n  {text}\t\n",
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True),
        lambda text: re.sub("NULL|FALSE|TRUE", lambda word: word[0].lower(), text.upper()),
        lambda text: text.replace('":', ' " :').replace("+", " + "),
        lambda text: text.replace('"7"', "7"),
        lambda text: json.dumps(json.loads(text, parse_int=float)),
        lambda text: json.dumps(json.loads(text, parse_int=str)),
    ],
)
def test_a_record_as_editors_and_people_save_it(match, resave):
    assert state(nf.Match.from_json(resave(match.to_json()))) == state(match)


def changed(match, path, value):
    """The record with `value` at `path`; Ellipsis takes away what is there."""
    record = place = json.loads(match.to_json())
    *parents, last = path
    for key in parents:
        place = place[key]
    if value is ...:
        del place[last]
    else:
        place[last] = value
    return json.dumps(record)


@pytest.mark.parametrize(
    ("path", "value", "field", "code", "words"),
    [
        (["format"], 2, "format", "newer_format", "upgrade"),
        (["format"], 0, "format", "invalid_value", "no format 0"),
        (["format"], 1.5, "format", "wrong_type", "a whole number"),
        (["format"], True, "format", "wrong_type", "a whole number"),
        (["format"], ..., "format", "missing_field", "is this a match record"),
        (["game"], "escova", "game", "unknown_game", "did you mean 'escoba'"),
        (["game"], "chinchon", "rules", "unknown_field", "'teams'"),
        (["sede"], "7", None, "unknown_field", "did you mean 'seed'"),
        (["Seed"], "8", "seed", "duplicate_field", "twice"),
        (["seed"], None, "seed", "wrong_type", "a whole number or text"),
        (["seed"], "7" * 1001, "seed", "invalid_value", "1000 characters"),
        (["seed"], "8", "rounds[0].moves[0]", "illegal_move", "the seed"),
        (["rules"], "classic", "rules", "wrong_type", "JSON object"),
        (["rules", "target"], 0, "rules.target", "invalid_value", "1 to 1000"),
        (["rules", "teams"], 2, "rules", "conflicting_options", "teams=2 and players=2"),
        (["rules", "setenta"], "pile", "rounds[0].points", "record_mismatch", "give [7, 0]"),
        (["rules", "target"], 1, "rounds[1]", "record_mismatch", "the match is over"),
        (["decks"], ["7o"], "decks", "incomplete_deck", "40 cards"),
        (["rounds", 0], ..., "rounds[0].moves[0]", "illegal_move", "not in the hand"),
        (["rounds", 0, "moves", 1], ..., "rounds[0].moves[1]", "illegal_move", "move 2 of round 1"),
        (["rounds", 1, "moves", 2], "7x", "rounds[1].moves[2]", "illegal_move", "'7x'"),
        (["rounds", 1, "moves", 2], 7, "rounds[1].moves[2]", "wrong_type", "expected text"),
        (["rounds", 0, "moves", -1], ..., "rounds[0].points", "record_mismatch", "unfinished"),
        (["rounds", 0, "points"], [0, 6], "rounds[0].points", "record_mismatch", "give [6, 0]"),
        (["rounds", 0, "points"], None, "rounds[0].points", "record_mismatch", "says null"),
        (["rounds"], [], "scores", "record_mismatch", "give [0, 0]"),
        (["rounds"], [{}] * 1001, "rounds", "too_large", "1000 rounds"),
        (["scores", 1], 14, "scores", "record_mismatch", "says [6, 14]"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_tampered_record_names_the_move_or_field(match, path, value, field, code, words):
    error = refusal(changed(match, path, value))
    assert (error.field, error.code) == (field, code)
    assert words in error.message


def test_moves_must_keep_to_their_round(match):
    first, second = (each["moves"] for each in json.loads(match.to_json())["rounds"])
    merged = refusal(changed(match, ["rounds", 0, "moves"], first + second))
    assert merged.field == f"rounds[0].moves[{len(first)}]"
    halves = [{"moves": moves, "points": None} for moves in (first[:5], first[5:10])]
    assert "round 1 is not finished" in str(refusal(changed(match, ["rounds"], halves)))


def test_no_move_follows_the_end_of_the_match():
    match = play_match(nf.Match(escoba.Rules(target=1), seed=7))
    moves = [*map(str, match.moves), "pass"]
    assert "already over" in str(refusal(changed(match, ["rounds", 0, "moves"], moves)))


def test_a_newer_format_is_named_before_anything_else():
    assert refusal('{"plays": "?", "format": 2}').code == "newer_format"


def test_a_record_cut_short_anywhere_is_refused(match):
    saved = match.to_json().rstrip()
    assert {refusal(saved[:length]).code for length in range(len(saved))} == {"invalid_json"}


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        ("", "it is empty"),
        ("match.json", "not its name"),
        ("[]", "expected a match record"),
        ('{"save_format": 1, "record": {}}', "a save of the terminal game"),
        ('{"format": 1,\n"seed": "7", "seed": "8"}', "'seed' is given twice"),
        ('{"format": 1,\n "game" "escoba"}', "line 2 column 9"),
        (b'{"seed": "\xf1"}', "not UTF-8"),
        ('{"format": 1' + "0" * 5000 + "}", "number"),
        ("[" * 200_000, "nested too deeply"),
        (json.dumps(dict.fromkeys(range(101))), "more than 100 fields"),
        ({"format": 1}, "text or bytes"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_what_is_no_record(saved, words):
    assert words in str(refusal(saved))


def test_the_size_limit(match):
    padded = match.to_json().ljust(MAX_RECORD_SIZE)
    assert nf.Match.from_json(padded).scores == match.scores
    assert "16 MiB" in str(refusal(padded + " "))


def test_the_longest_match_fits_the_size_limit():
    rules = chinchon.Rules(players=8, deck=48, jokers=4)
    # The card that is thrown 400 times has as long a name as any.
    match = nf.Match(rules, decks=[stacked(rules, [], " ".join([*pack(48)[:28] * 2, "12o"]))])
    assert str(match.view().discards[-1]) == "12o"
    assert play_round(match, throw_back).ending == "turns"
    assert len(match.to_json()) * MAX_ROUNDS < MAX_RECORD_SIZE


def test_an_option_that_a_record_lacks_has_its_default(match):
    assert state(nf.Match.from_json(changed(match, ["rules", "sevens"], ...))) == state(match)
