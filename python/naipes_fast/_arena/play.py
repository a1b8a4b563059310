"""Playing a batch of deals, each from every seat."""

import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from operator import add
from time import perf_counter, thread_time
from traceback import extract_tb
from typing import Any, TypeAlias

from naipes_fast import _native
from naipes_fast._arena.contest import Contest
from naipes_fast._arena.engine import Engine
from naipes_fast._arena.failure import PlayerError
from naipes_fast._arena.tally import Tally
from naipes_fast._arena.watchdog import Watchdog
from naipes_fast._bot import Bot
from naipes_fast._errors import NaipesError
from naipes_fast._match import Match

SeatResults: TypeAlias = tuple[list[int], list[int], int, float]
"""What one seat did: its side's points in each match, the rounds that it played in each match, its
moves in all, and their seconds."""
Results: TypeAlias = tuple[list[int], int, list[SeatResults]]
"""Some matches under one seating: the winner of each, the rounds in all, and what each seat did."""

# Windows counts a thread's CPU time in ticks of 16 ms, in which thousands of moves take no time.
cpu_time = perf_counter if sys.platform == "win32" else thread_time


def play_deals(contest: Contest, deals: range) -> Tally:
    """What these deals add to an arena. It is the same wherever and whenever they are played."""
    started, cpu_before = perf_counter(), cpu_time()
    rules, seatings = contest.rules, contest.seatings
    seeds = [contest.match_seed(deal) for deal in deals]
    bots = [player._native for player in contest.players if type(player) is Bot]
    in_rust = len(bots) == len(contest.players)
    if in_rust:
        tables = ([bots[index] for index in seating] for seating in seatings)
        groups = [[_native.play_matches(rules._native, seeds, table) for table in tables]]
    else:
        with closing(Watchdog()) as watchdog:
            play = partial(_play_match, contest, watchdog)
            groups = [[play(seed, seating) for seating in seatings] for seed in seeds]
    tally = Tally(len(contest.players))
    tally.count_deals([outcome for group in groups for outcome in _count(contest, group, tally)])
    tally.seconds = perf_counter() - started
    if in_rust and tally.seconds:
        # Rust times a sample of the matches by the wall clock, which runs on while other programs
        # have the core. Scale its estimates down so that they fit in the CPU time really spent.
        wall = max(tally.seconds, sum(tally.move_seconds))
        share = min(1.0, (cpu_time() - cpu_before) / wall)
        tally.move_seconds = [spent * share for spent in tally.move_seconds]
    return tally


def _count(contest: Contest, by_seating: list[Results], tally: Tally) -> Iterator[tuple[int, ...]]:
    """Adds the rounds, moves and times of some deals to `tally`, and gives each deal's outcome."""
    zeros = [0] * len(by_seating[0][0])
    wins, points, rounds = ([zeros] * len(contest.players) for _ in range(3))
    sides = contest.rules.sides
    for seating, (winners, round_count, seats) in zip(contest.seatings, by_seating, strict=True):
        tally.rounds += round_count
        for player in set(seating):
            is_ours = [player in seating[side::sides] for side in range(sides)]
            wins[player] = [*map(add, wins[player], map(is_ours.__getitem__, winners))]
        for player, (scored, dealt_in, moves, seconds) in zip(seating, seats, strict=True):
            points[player] = [*map(add, points[player], scored)]
            rounds[player] = [*map(add, rounds[player], dealt_in)]
            tally.moves[player] += moves
            tally.move_seconds[player] += seconds
    return zip(*wins, *points, *rounds, strict=True)


def _play_match(
    contest: Contest, watchdog: Watchdog, seed: str, seating: tuple[int, ...]
) -> Results:
    match: Match[Any] = Match(contest.rules, seed)
    players = [contest.fresh_player(index, seed, seat) for seat, index in enumerate(seating)]
    # Another program's CPU time is not this thread's.
    clocks = [perf_counter if isinstance(player, Engine) else cpu_time for player in players]
    moves, seconds = [0] * len(seating), [0.0] * len(seating)
    while (seat := match.turn) is not None:
        view = match.view()
        watchdog.watch(blame := partial(_blame, contest, match, seating[seat]))
        before = clocks[seat]()
        try:
            move = players[seat].choose(view)
        except (Exception, SystemExit) as error:
            if isinstance(error, NaipesError) and error.code == "engine_failed":
                raise blame(f"failed ({error.message})", error.code) from error
            line = extract_tb(error.__traceback__)[-1]
            what = f"raised {error!r:.300} ({line.filename}, line {line.lineno})"
            raise blame(what, "player_raised") from error
        moves[seat] += 1
        seconds[seat] += clocks[seat]() - before
        try:
            match.play(move)
        except NaipesError as error:
            what = f"moved illegally ({error.message})"
            raise blame(what, "illegal_move") from error
    assert match.winner is not None
    rounds, seats = match.rounds, []
    for seat in range(len(seating)):
        points = sum(result.points[seat % contest.rules.sides] for result in rounds)
        dealt_in = sum(not hasattr(result, "order") or seat in result.order for result in rounds)
        seats.append(([points], [dealt_in], moves[seat], seconds[seat]))
    return [match.winner], len(rounds), seats


def _blame(contest: Contest, match: Match[Any], player: int, what: str, code: str) -> PlayerError:
    failure = PlayerError(
        f"player {player + 1}, {contest.names[player]!r}, {what} in seat {match.turn}, at move "
        f"{len(match.moves) + 1} of the match with seed {match.seed!r}; "
        f"the arena with seed {contest.seed!r} repeats it",
        code,
    )
    failure.seed, failure.player, failure.view = match.seed, player, match.view()
    return failure
