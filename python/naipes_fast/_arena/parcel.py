"""Sending a contest to another process, with the players' code as the caller has it.

A worker that imported a player's module afresh would miss a constant that the caller has changed,
and run any edit made to the file since. So the caller's own modules travel by value.
"""

import functools
import io
import pickle
import random
import sys
from collections.abc import Collection
from dataclasses import dataclass
from threading import Lock
from typing import Any, TypeAlias

from naipes_fast._arena.contest import Contest
from naipes_fast._arena.play import play_deals
from naipes_fast._arena.tally import Tally
from naipes_fast._bot import Bot

Outcome: TypeAlias = tuple[Tally, set[str]]
"""What a batch adds, and which of the caller's own modules had to be imported all the same."""

_CACHED_FUNCTION = type(functools.cache(abs))
_registry = Lock()  # cloudpickle has one list of modules to send by value, for all threads.


@dataclass
class Parcel:
    contest: Contest
    watched: frozenset[str] = frozenset()

    def play(self, deals: range) -> Outcome:
        return play_deals(self.contest, deals), {n for n in self.watched if n in sys.modules}

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpack, self._packed

    @functools.cached_property
    def _packed(self) -> tuple[bytes, Collection[str]]:
        if all(type(player) is Bot for player in self.contest.players):
            return pickle.dumps(self.contest), ()
        files = _module_files()
        homes = {type(player).__module__ for player in self.contest.players}
        own = {name for name, file in files.items() if name in homes or "-packages" not in file}
        # Compiled code cannot travel, and a package that goes by value takes all its parts along.
        compiled = [f"{name}." for name, file in files.items() if not file.endswith(".py")]
        by_value = [name for name in own if not any(c.startswith(f"{name}.") for c in compiled)]
        try:
            return _dumps(self.contest, by_value), own
        except Exception:  # A module holds something like a lock, which only an import can make.
            return _dumps(self.contest, ()), own


def _unpack(packed: bytes, own: Collection[str]) -> Parcel:
    watched = frozenset(name for name in own if name not in sys.modules)
    return Parcel(pickle.loads(packed), watched)


def _module_files() -> dict[str, str]:
    """Every module loaded from a file, but for Python's own and this package's."""
    left_out = {*sys.stdlib_module_names, "naipes_fast", "__main__"}
    names = ((name, getattr(module, "__dict__", {})) for name, module in sys.modules.copy().items())
    return {
        name: str(held["__file__"])
        for name, held in names
        if held.get("__file__") and held.get("__name__") == name
        if name.partition(".")[0] not in left_out and not name.startswith("_sysconfigdata")
    }


def _dumps(contest: Contest, by_value: Collection[str]) -> bytes:
    # Unlike pickle, it can send a class that was defined in a script, a notebook or a function.
    import cloudpickle  # type: ignore[import-untyped]

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, value: Any) -> Any:
            if type(value) is _CACHED_FUNCTION and value.__module__ in (*by_value, "__main__"):
                return _cached, (value.__wrapped__, value.cache_parameters())
            if value is random._inst:  # Or `from random import choice` would repeat in each worker.
                return getattr, (random, "_inst")
            return super().reducer_override(value)

    with _registry, io.BytesIO() as packed:
        added = [sys.modules[n] for n in {*by_value} - cloudpickle.list_registry_pickle_by_value()]
        try:
            for module in added:
                cloudpickle.register_pickle_by_value(module)
            Pickler(packed).dump(contest)
        finally:
            for module in added:
                cloudpickle.unregister_pickle_by_value(module)
        return packed.getvalue()


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)
