"""Cutting an arena's deals into batches, short enough to report progress after each."""

from collections.abc import Generator
from typing import TypeAlias

from naipes_fast._arena.contest import Contest
from naipes_fast._arena.play import play_deals
from naipes_fast._arena.tally import DEALS_A_LOOK, Tally

Batches: TypeAlias = Generator[Tally, None, None]

SECONDS_A_BATCH = 0.1


def in_this_process(contest: Contest, deals: range) -> Batches:
    size = 1
    while deals:
        taken, deals = split(contest, deals, size)
        batch = play_deals(contest, taken)
        size = next_size(batch)
        yield batch


def split(contest: Contest, deals: range, size: int) -> tuple[range, range]:
    """The next batch, and the deals left. A batch ends wherever a sequential test may stop."""
    if contest.sprt:
        size = min(size, DEALS_A_LOOK - deals.start % DEALS_A_LOOK)
    return deals[:size], deals[size:]


def next_size(last: Tally) -> int:
    """The deals that should fit in the next batch. It grows slowly, as the first may be quick."""
    fitting = int(SECONDS_A_BATCH * last.deals / max(last.seconds, 1e-6))
    return max(1, min(fitting, 8 * last.deals))
