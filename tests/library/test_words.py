"""`Words`: cards, moves, events, refusals, terms and rules, in each language."""

import dataclasses
import pickle
import random
import re
from pathlib import Path

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba, events, protocol
from tables import GREEDY, close_after_a_lap, dealt, random_rules

LANGUAGES = nf.Words.languages()
ES, GL, EN = nf.Words("es"), nf.Words("gl"), nf.Words("en")
GAMES = [escoba.Rules, chinchon.Rules]
each_language = pytest.mark.parametrize("words", [*map(nf.Words, LANGUAGES)], ids=LANGUAGES)


def is_clean(text):
    return text and not re.search(r"[{}|#]|  | [.,]|\b(de|a) el\b|\b(con|de|en) [oa] \d", text)


def test_cards_and_moves_agree_in_gender_and_fuse_their_articles():
    assert [words.card("10o") for words in (ES, GL, EN)] == [
        "sota de oros",
        "sota de ouros",
        "sota of oros",
    ]
    assert ES.card("*") == "comodín"
    assert ES.move("discard 3e") == "tirar el 3 de espadas"
    assert ES.move("2o:5e+10b") == "llevarse el 5 de espadas y la sota de bastos con el 2 de oros"
    assert GL.move(escoba.Move("10o:7c")) == "levar o 7 de copas coa sota de ouros"
    assert EN.move("claim 7o:10c") == "claim the 7 of oros and the sota of copas"


def test_a_card_format_writes_every_card_of_a_sentence():
    words = nf.Words("es", card_format="<i title='{name}'>{code}</i>")
    assert words.move("10c") == "dejar la <i title='sota de copas'>10c</i>"
    assert words.card("10c") == "sota de copas"


@pytest.mark.parametrize("tag", ["es", "ES", " es-AR", "es_ES.UTF-8"])
def test_a_language_is_read_from_its_tag(tag):
    assert nf.Words(tag) == ES == pickle.loads(pickle.dumps(nf.Words(tag)))


def test_one_seat_is_you_and_names_stay_as_they_are():
    swept = events.Captured(1, nf.Card("7o"), nf.cards("10c"), 1, "play")
    rest = "la sota de copas con el 7 de oros (7 + 8 = 15). ¡Escoba!"
    assert ES.event(swept, ["Ana", None]) == f"Te llevas {rest}"
    assert ES.event(swept) == f"Jugador 2 se lleva {rest}"
    assert ES.event(swept, ["Ana", "{n} #|"]) == f"{{n}} #| se lleva {rest}"


def test_teams_win_together():
    view = nf.Match(escoba.Rules(players=4, teams=2)).view()
    names = [None, "Bea", "Carlos", "Dora"]
    assert ES.event(events.MatchEnded(0), names, view=view) == "¡Tu equipo gana la partida!"
    assert ES.event(events.MatchEnded(1), names, view=view) == "¡Bea + Dora ganan la partida!"


def test_a_turn_is_told_whole():
    took, threw = events.Took(0, nf.Card("1o")), events.Discarded(0, nf.Card("10b"))
    assert (
        ES.event(threw, ["Ana"], after=took) == "Ana toma el as de oros y tira la sota de bastos."
    )
    assert ES.event(threw, ["Ana"], after=events.Drew(1)) == "Ana tira la sota de bastos."


def test_the_last_deal_counts_cards_for_each_player():
    match, deals = nf.Match(escoba.Rules(), seed=1), []
    while not match.rounds:
        happened = match.play(GREEDY.choose(match.view()))
        deals += [GL.event(e, view=match.view(0)) for e in happened if isinstance(e, events.Dealt)]
    usual, last = "Repártense 3 cartas a cada un.", "Derradeira repartición: 3 cartas a cada un."
    assert deals == [usual] * 4 + [last, usual]


def test_a_round_tells_its_bonus_and_who_is_out():
    hands = ["1c 2c 3c 4o 4e 4b 4c", "1o 3e 5b 7o 10e 11b 12o"]
    result = close_after_a_lap(dealt(chinchon.Rules(limit=40), hands, "12c"))
    notes = (
        "Has ligado las siete cartas y restas 10 puntos.",
        "Luis se pasa, con 46 puntos, y queda fuera.",
    )
    assert ES.notes(result, [None, "Luis"]) == notes
    points = "Puntos de la mano: tú -10 (total -10), Luis +46 (total 46)."
    assert ES.event(events.RoundEnded(result), [None, "Luis"]) == " ".join([*notes, points])
    assert ES.closing(chinchon.closing(hands[0])) == "restando 10 puntos"


@each_language
@pytest.mark.parametrize("rules_type", GAMES)
def test_whole_matches_are_told_in_clean_sentences(words, rules_type):
    chance = random.Random(words.language)
    for seed in range(3):
        match = nf.Match(random_rules(rules_type, chance), seed=seed)
        for number in range(300):
            if match.over:
                break
            view = match.view()
            move = chance.choice(view.legal_moves) if number % 5 == 0 else GREEDY.choose(view)
            told = [words.event(event, [None, "Ana"], view=view) for event in match.play(move)]
            if number % 40 < 2:
                told.append(words.reason(view, move, nf.Bot("normal", 0).analyse(view)))
            assert all(is_clean(text) and text[-1] in ".!" for text in told), told
            assert is_clean(words.move(move))


ESCOBA_HANDS, TABLE = ["7o 3c 12b", "1c 2c 4c"], "5e 3b 10o 6o"
MELDED = ["1c 2c 3c 4o 4e 4b 3b", "1o 3e 5b 7o 10e 11b 12o"]
WILD = ["1c 2c * 4o 4e * 3b", MELDED[1]]


def refusal(rules, hands, then, moves):
    match = dealt(rules, hands, then, moves[:-1])
    with pytest.raises(nf.IllegalMoveError) as raised:
        match.play(moves[-1])
    return raised.value


@pytest.mark.parametrize(
    ("options", "moves", "text"),
    [
        ({}, ["10b"], "No tienes la sota de bastos."),
        ({}, ["7o:10c"], "La sota de copas no está en la mesa."),
        ({}, ["7o:5e"], "7 + 5 son 12, no 15."),
        ({}, ["3c:10o"], "3 + 8 son 11, no 15. La sota vale 8, el caballo 9 y el rey 10."),
        ({}, ["pass"], "No hay ningún 15 que reclamar: juega una de tus cartas."),
        ({}, ["7o", "1c"], "El 7 de oros sumaba 15: antes de seguir, reclama esa baza o pasa."),
        ({"desescoba": True}, ["7o", "pass"], "El 7 de oros sumaba 15: antes de seguir, elige"),
        ({"missed_capture": "forbidden"}, ["7o"], "El 7 de oros suma 15, y con estas reglas"),
        ({}, ["hola"], "No entiendo esa jugada."),
    ],
)
def test_a_refused_move_of_escoba_has_its_specifics(options, moves, text):
    error = refusal(escoba.Rules(**options), ESCOBA_HANDS, TABLE, moves)
    assert ES.error(pickle.loads(pickle.dumps(error))).startswith(text)
    assert all(is_clean(words.error(error)) for words in (GL, EN))


@pytest.mark.parametrize(
    ("options", "moves", "text"),
    [
        ({}, ["discard 1c"], "Primero roba del mazo o toma el descarte."),
        ({}, ["take", "draw"], "Ya tienes ocho cartas: ahora tira una."),
        ({"close_first_turn": False}, ["take", "close 12c"], "En la primera vuelta no se puede"),
        ({"rediscard": False}, ["take", "discard 12c"], "Acabas de tomar el rey de copas:"),
        ({}, ["take", "close 3b"], "solo puede quedar una carta suelta, de 4 puntos como mucho."),
        ({"close_max_loose": 0}, ["take", "close 12c"], "hay que ligar las siete cartas."),
        ({"limit": 2}, ["take", "close 12c"], "con esos puntos te pasarías de 2."),
        ({"jokers": 2, "discard_wild": False}, ["take", "discard *"], "El comodín no se puede"),
        ({"jokers": 2, "close_max_wilds": 1}, ["take", "close 12c"], "quedarte con un comodín."),
    ],
)
def test_a_refused_move_of_chinchon_has_its_specifics(options, moves, text):
    rules = chinchon.Rules(**{"close_first_turn": True} | options)
    error = refusal(rules, WILD if rules.jokers else MELDED, "12c", moves)
    assert text in ES.error(error)
    assert all(is_clean(words.error(error)) for words in (GL, EN))


@each_language
def test_every_documented_code_has_a_sentence(words):
    docs = Path(__file__).parents[2] / "docs"
    pages = [(docs / name).read_text("utf-8") for name in ("protocol.md", "records.md")]
    tables = re.findall(r"^\| `code` \| Cause \|\n((?:\|.*\n)+)", "".join(pages), re.MULTILINE)
    causes = [row.split("|")[1] for table in tables for row in table.splitlines()]
    codes = re.findall("`([a-z_]+)`", "".join(causes))
    assert len(codes) > 35
    assert [code for code in codes if "???" in words.error(nf.NaipesError("???", code))] == []
    assert words.error(nf.NaipesError("???", "a_new_code")).endswith(": ???")


@each_language
@pytest.mark.parametrize("rules_type", GAMES)
def test_every_preset_option_level_and_category_has_its_words(words, rules_type):
    game = rules_type.game
    scored = {field.name for field in dataclasses.fields(escoba.Score)} - {"total", "tally"}
    names = {
        f"{game}_preset": rules_type.presets(),
        f"{game}_about": rules_type.presets(),
        f"{game}_option": [option.name for option in rules_type.options()],
        "level": nf.LEVELS,
        "category": scored,
    }
    for group, members in names.items():
        terms = {words.term(group, name) for name in members}
        assert len(terms) == len(members)


@each_language
@pytest.mark.parametrize("rules_type", GAMES)
def test_every_value_of_every_option_changes_the_rules_page(words, rules_type):
    in_play = {"players": 4, "setenta": "pile"} if rules_type is escoba.Rules else {"jokers": 2}
    base = rules_type(**in_play)
    for option in rules_type.options():
        values = [*option.choices, *(option.span or ())[:3]]
        pages = {}
        for value in values:
            given = (value,) * option.entries if option.entries else value
            try:
                pages[value] = words.rules(dataclasses.replace(base, **{option.name: given}))
            except nf.RulesError:
                continue
        if option.name == "packs":
            del pages[None]  # It stands for one of the other values.
        assert len({*pages.values()}) == len(pages) > 1, option.name
        assert all(is_clean(text) for page in pages.values() for _, text in page)


def test_the_rules_page_subtracts_a_bonus():
    page = dict(ES.rules(chinchon.Rules.preset("conga")))
    assert [*page] == ["Cartas", "Turno", "Ligar", "Cerrar", "Puntos", "Partida"]
    assert page["Cerrar"].endswith(
        "Ligar las siete resta 10 puntos. Una escalera de siete es chinchón, y gana la partida. "
        "Con un comodín, resta 25 puntos."
    )


JUNK = [None, -1, 10**30, 1.5, "", "\ud800", "x" * 10_000, b"es", [[]], {"a": 1}, object()]


@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: ascii(junk)[:8])
def test_junk_is_refused_with_our_own_errors(junk):
    match = nf.Match(escoba.Rules(), seed=1)
    view = match.view()
    calls = [nf.Words, ES.card, ES.move, ES.event, ES.notes, ES.error, ES.closing, ES.rules]
    calls += [
        lambda junk: nf.Words(card_format=junk),
        lambda junk: ES.term(junk, "hard"),
        lambda junk: ES.term("level", junk),
        lambda junk: ES.event(events.Passed(junk)),
        lambda junk: ES.event(events.RoundEnded(junk)),
        lambda junk: ES.event(events.Passed(0), [[junk]]),
        lambda junk: ES.event(events.Passed(0), range(10**18)),
        lambda junk: ES.notes(escoba.RoundResult(range(10**18), junk, 0, (), ())),
        lambda junk: ES.reason(junk, "1o"),
        lambda junk: ES.reason(view, junk),
        lambda junk: ES.reason(view, view.legal_moves[0], [junk]),
        lambda junk: nf.review(junk, 0),
        lambda junk: nf.review(match, [junk]),
        lambda junk: nf.review(match, 0, level=junk),
    ]
    for call in calls:
        with pytest.raises(nf.NaipesError):
            call(junk)


def test_any_message_can_be_said_with_values():
    say = nf.Words("gl").say
    assert say("event-laid", who=None, card=nf.Card("10o")) == "Deixas a sota de ouros na mesa."
    assert say("event-passed", who="you") == "you pasa."
    assert say("the-cards", cards=["7o", "10c"]) == "o 7 de ouros e a sota de copas"
    assert [say("n-points", n=n) for n in (1, 2, 5.5)] == ["1 punto", "2 puntos", "5,5 puntos"]
    for message, code in (("no-such-message", "invalid_value"), ("n-points", "missing_field")):
        with pytest.raises(nf.NaipesError) as refused:
            say(message)
        assert refused.value.code == code


@pytest.mark.parametrize("language", nf.Words.languages())
def test_each_conflict_of_options_is_told_in_its_own_words(language):
    conflicts = [
        (escoba, {"teams": 2}),
        (escoba, {"desescoba": True, "missed_capture": "allowed"}),
        (chinchon, {"packs": 1, "players": 6}),
        (chinchon, {"jokers": 3}),
        (chinchon, {"deck": 48, "figure_points": "8-9-10"}),
    ]
    told = {nf.Words(language).say("error-conflicting_options")}
    for game, options in conflicts:
        with pytest.raises(nf.RulesError) as refused:
            game.Rules(**options)
        told.add(nf.Words(language).error(refused.value))
    assert len(told) == len(conflicts) + 1


def test_the_rules_say_what_a_frontend_should_show():
    rules = {"sevens": "off", "setenta": "pile"}
    counted = ("escobas", "seven_of_oros", "oros", "cards", "setenta")
    assert escoba.Rules(**rules).categories == counted
    reply = protocol.handle({"op": "rules", "game": "escoba", "rules": rules})
    assert (reply["categories"], reply["wild_cards"]) == ([*counted], [])
    assert chinchon.Rules(jokers=1, wild_ace=True).wild_cards == nf.cards("1o *")
    reply = protocol.handle({"op": "rules", "game": "chinchon", "rules": {"jokers": 2}})
    assert reply["wild_cards"] == ["*"]


@each_language
def test_the_rules_page_says_nothing_of_a_setenta_that_is_not_played(words):
    idle = escoba.Rules(setenta_scale="primiera", setenta_needs_seven=True)
    assert words.rules(idle) == words.rules(escoba.Rules())
    assert len(words.rules(idle)) == len(words.rules(escoba.Rules(setenta="pile"))) - 1
