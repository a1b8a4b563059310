"""The arguments that every environment takes."""

from typing import Any, Literal, TypeAlias

from naipes_fast import _native
from naipes_fast._bot import Bot
from naipes_fast._games import view_type
from naipes_fast._rules import BaseRules
from naipes_fast._seeds import seed_text
from naipes_fast._support import known_name

Episode: TypeAlias = Literal["match", "round"]


def setup(
    rules: BaseRules[Any], episode: Episode, seed: int | str | None, rivals: Any = None
) -> tuple[_native.Rules, str, bool, _native.Bot | None]:
    """Checks them. A level named as `rivals` takes its seed from `seed`."""
    view_type(rules)
    seed = seed_text(seed)
    is_round = known_name(episode, ("match", "round"), "episode") == "round"
    bot = rivals if rivals is None or type(rivals) is Bot else Bot(rivals, seed)
    return rules._native, seed, is_round, None if bot is None else bot._native
