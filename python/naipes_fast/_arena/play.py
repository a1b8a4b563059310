"""Playing a batch of deals, each from every seat."""

from collections.abc import Sequence
from time import perf_counter, thread_time
from traceback import extract_tb
from typing import Any, TypeAlias

from naipes_fast import _native
from naipes_fast._arena.contest import Contest
from naipes_fast._arena.failure import PlayerError
from naipes_fast._arena.tally import Tally
from naipes_fast._bot import Bot
from naipes_fast._errors import NaipesError
from naipes_fast._games import new_standings
from naipes_fast._match import Match

Effort: TypeAlias = tuple[int, float]
"""How many moves a seat made in a round, and in how many seconds."""
Played: TypeAlias = tuple[int, list[Sequence[int]], list[list[Effort]]]
"""A match's winning side; each round's points by side; and each round's effort by seat."""


def play_deals(contest: Contest, deals: range) -> Tally:
    """What these deals add to an arena. It is the same wherever and whenever they are played."""
    started, cpu_before = perf_counter(), thread_time()
    rules, count = contest.rules, len(contest.players)
    sides = rules.sides
    bots = [player._native for player in contest.players if type(player) is Bot]
    in_rust = len(bots) == count
    tables = [[bots[i] for i in seating] if in_rust else [] for seating in contest.seatings]
    tally = Tally(count)
    moves, seconds = tally.moves, tally.move_seconds
    outcomes = []
    for deal in deals:
        seed = contest.match_seed(deal)
        dealer = _native.Dealer(rules._native, seed, ())
        wins, points, rounds = [0] * count, [0] * count, [0] * count
        for seating, table in zip(contest.seatings, tables, strict=True):
            winner, round_points, efforts = (
                _play_in_rust(contest, dealer, table)
                if in_rust
                else _play_in_python(contest, seed, seating)
            )
            tally.rounds += len(round_points)
            for player in set(seating[winner::sides]):
                wins[player] += 1
            totals = [*map(sum, zip(*round_points, strict=True))]
            for seat, by_round in enumerate(zip(*efforts, strict=True)):
                made, spent = zip(*by_round, strict=True)
                player = seating[seat]
                points[player] += totals[seat % sides]
                # Nobody closes on a first turn, so only a seat that is out makes no move.
                rounds[player] += len(made) - made.count(0)
                moves[player] += sum(made)
                seconds[player] += sum(spent)
        outcomes.append((*wins, *points, *rounds))
    tally.count_deals(outcomes)
    tally.seconds = perf_counter() - started
    if in_rust and tally.seconds:
        # Rust reads the wall clock, which is cheap but runs on while other programs have the core.
        share = min(1.0, (thread_time() - cpu_before) / tally.seconds)
        tally.move_seconds = [spent * share for spent in seconds]
    return tally


def _play_in_rust(contest: Contest, dealer: _native.Dealer, bots: list[_native.Bot]) -> Played:
    standings = new_standings(contest.rules)
    round_points: list[Sequence[int]] = []
    efforts = []
    while standings.winner is None:
        dealt = standings.deal(dealer)
        efforts.append(dealt.play_out(bots))
        points, outright_winner = dealt.outcome()
        round_points.append(points)
        standings.settle(points, outright_winner)
    return standings.winner, round_points, efforts


def _play_in_python(contest: Contest, seed: str, seating: tuple[int, ...]) -> Played:
    match: Match[Any] = Match(contest.rules, seed)
    players = [contest.fresh_player(index) for index in seating]
    efforts: list[list[Effort]] = []
    while (seat := match.turn) is not None:
        if len(efforts) == len(match.rounds):
            efforts.append([(0, 0.0)] * len(seating))
        view = match.view()
        before = thread_time()
        try:
            move = players[seat].choose(view)
        except (Exception, SystemExit) as error:
            line = extract_tb(error.__traceback__)[-1]
            what = f"raised {error!r:.300} ({line.filename}, line {line.lineno})"
            raise _blame(contest, match, seating[seat], what, "player_raised") from error
        made, spent = efforts[-1][seat]
        efforts[-1][seat] = made + 1, spent + thread_time() - before
        try:
            match.play(move)
        except NaipesError as error:
            what = f"moved illegally ({error.message})"
            raise _blame(contest, match, seating[seat], what, "illegal_move") from error
    assert match.winner is not None
    return match.winner, [finished.points for finished in match.rounds], efforts


def _blame(contest: Contest, match: Match[Any], player: int, what: str, code: str) -> PlayerError:
    failure = PlayerError(
        f"player {player + 1}, {contest.names[player]!r}, {what} in seat {match.turn}, at move "
        f"{len(match.moves) + 1} of the match with seed {match.seed!r}; "
        f"the arena with seed {contest.seed!r} repeats it",
        code,
    )
    failure.seed, failure.player, failure.view = match.seed, player, match.view()
    return failure
