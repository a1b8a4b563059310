"""Environments to train a bot in. They need `pip install numpy gymnasium pettingzoo`."""

from importlib.util import find_spec

if _missing := [name for name in ("numpy", "gymnasium", "pettingzoo") if not find_spec(name)]:
    _advice = f"naipes_fast.env needs more packages. Run: pip install {' '.join(_missing)}"
    raise ModuleNotFoundError(_advice, name=_missing[0])

from naipes_fast.env._aec import aec
from naipes_fast.env._batch import Batch, Step
from naipes_fast.env._encoding import Layout, Player
from naipes_fast.env._single import single

__all__ = ["Batch", "Layout", "Player", "Step", "aec", "single"]
