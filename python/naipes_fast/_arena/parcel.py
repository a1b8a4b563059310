"""Sending a contest to another process.

A worker that imported a player's module from its file would miss a constant that the caller has
changed, and would run any edit made since. So cloudpickle sends that module's code as it is in
memory. It does the same for a class defined in a script, a notebook or a function.
"""

import functools
import io
import pickle
import random
import sys
from dataclasses import dataclass
from threading import Lock
from typing import Any

import cloudpickle  # type: ignore[import-untyped]

from naipes_fast._arena.contest import Contest
from naipes_fast._arena.play import play_deals
from naipes_fast._arena.tally import Tally

_CACHED_FUNCTION = type(functools.cache(abs))
_registry = Lock()  # cloudpickle has one list of modules to send by value, for all threads.


@dataclass
class Parcel:
    """A contest that any executor can pickle. It is packed once, however often it is sent."""

    contest: Contest

    def play(self, deals: range) -> Tally:
        return play_deals(self.contest, deals)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpack, (self._packed,)

    @functools.cached_property
    def _packed(self) -> bytes:
        homes = {type(player).__module__ for player in self.contest.players}
        homes = {name for name in homes if name.partition(".")[0] != "naipes_fast"}
        with _registry, io.BytesIO() as packed:
            added = (homes & sys.modules.keys()) - cloudpickle.list_registry_pickle_by_value()
            try:
                for name in added:
                    cloudpickle.register_pickle_by_value(sys.modules[name])
                _Pickler(packed).dump(self.contest)
            finally:
                for name in added:
                    cloudpickle.unregister_pickle_by_value(sys.modules[name])
            return packed.getvalue()


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Mends two things that cloudpickle gets wrong for a player."""

    def reducer_override(self, value: Any) -> Any:
        # It sends a cached function by name, even from a module that goes by value.
        by_value = cloudpickle.list_registry_pickle_by_value
        if type(value) is _CACHED_FUNCTION and value.__module__ in {*by_value(), "__main__"}:
            return _cached, (value.__wrapped__, value.cache_parameters())
        # It copies the generator behind `from random import choice`, so all workers would choose
        # alike.
        if value is random._inst:
            return getattr, (random, "_inst")
        return super().reducer_override(value)


def _unpack(packed: bytes) -> Parcel:
    return Parcel(pickle.loads(packed))


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)
