"""Cutting an arena's deals into batches, short enough to report progress after each."""

from collections.abc import Generator
from typing import TypeAlias

from naipes_fast._arena.contest import Contest
from naipes_fast._arena.play import play_deals
from naipes_fast._arena.tally import Tally

Batches: TypeAlias = Generator[Tally, None, None]

SECONDS_A_BATCH = 0.1


def in_this_process(contest: Contest, deals: range) -> Batches:
    size = 1
    while deals:
        batch, deals = play_deals(contest, deals[:size]), deals[size:]
        size = next_size(batch)
        yield batch


def next_size(last: Tally) -> int:
    """Grows gradually, since a few quick deals say little about the rest."""
    fitting = int(SECONDS_A_BATCH * last.deals / max(last.seconds, 1e-6))
    return max(1, min(fitting, 8 * last.deals))
