"""Seeds: an integer or text, kept as text so that 7 and "7" deal the same cards."""

import os

from naipes_fast import _native


def seed_text(seed: object) -> str:
    """`seed` as it is stored and hashed; 128 bits from the system if it is None."""
    if seed is None:
        return os.urandom(16).hex()
    if isinstance(seed, str):
        seed = seed.encode(errors="backslashreplace").decode()
    return _native.seed_text(seed)


def derived_seed(seed: str, label: str) -> str:
    """A seed for one part of a larger run: seed "7" and label "12" give "7/12".

    If that is too long to be a seed, its SHA-256 is used instead.
    """
    text = f"{seed}/{label}"
    if len(text) <= _native.MAX_SEED_LENGTH:
        return text
    from hashlib import sha256

    return sha256(text.encode()).hexdigest()
