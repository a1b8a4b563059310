"""What the three environments share: their native tables, copying, and rendering."""

from copy import deepcopy
from typing import Any, Generic, Literal, Self, TypeAlias, TypeVar

from naipes_fast import _native
from naipes_fast._bot import Bot
from naipes_fast._games import view_type
from naipes_fast._names import known_name
from naipes_fast._round import wrapped
from naipes_fast._rules import BaseRules
from naipes_fast._seeds import seed_text

RenderMode: TypeAlias = Literal["ansi", "human"] | None
RENDER_MODES = ["ansi", "human"]

NativeT = TypeVar("NativeT", _native.Table, _native.Batch)


class Tables(Generic[NativeT]):
    """A native table, or with a `size` a batch of them, which pickles with its games.

    Users' pickles hold this class's name and its arguments, so both must stay.
    """

    def __init__(
        self,
        rules: BaseRules[Any],
        episode: str,
        seed: int | str | None,
        rivals: Any = None,
        size: int | None = None,
    ) -> None:
        view_type(rules)  # Refuses anything but the rules of a game.
        seed, episode = seed_text(seed), known_name(episode, ("match", "round"), "episode")
        bot = rivals if rivals is None or type(rivals) is Bot else Bot(rivals, seed)
        self._arguments = rules, episode, seed, bot, size
        setup = rules._native, seed, episode == "round", None if bot is None else bot._native
        native: Any = _native.Table(setup) if size is None else _native.Batch(setup, size)
        self.native: NativeT = native

    def __reduce__(self) -> tuple[Any, ...]:
        return Tables, self._arguments, self.native.save()

    def __setstate__(self, saved: Any) -> None:
        self.native.restore(saved)


class Copyable:
    """Any copy of an environment goes on from the same position, apart from the original."""

    def __copy__(self) -> Self:
        return deepcopy(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_ezpickle_args" in state:  # Version 0.1 pickled only the arguments.
            state = vars(type(self)(*state["_ezpickle_args"], **state["_ezpickle_kwargs"]))
        vars(self).update(state)


def checked_mode(render_mode: RenderMode) -> str | None:
    return None if render_mode is None else known_name(render_mode, RENDER_MODES, "mode")


def rendered(rules: BaseRules[Any], table: _native.Table, mode: str | None) -> str | None:
    """The view of the seat to move, a field a line. In "human" mode it is printed instead."""
    view = wrapped(view_type(rules), rules, table.view())
    facts = view.to_dict() | {"rules": repr(rules), "picked": table.picked}
    text = "\n".join(f"{name}: {fact}" for name in facts if (fact := _text(facts[name])))
    return print(text) if mode == "human" else text


def _text(fact: object) -> str:
    if not isinstance(fact, list | tuple):
        return "" if fact is None else str(fact)
    return " ".join(f"[{_text(item)}]" if isinstance(item, list) else str(item) for item in fact)
