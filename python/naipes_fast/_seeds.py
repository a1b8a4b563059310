"""Seeds: an integer or text, kept as text so that 7 and "7" deal the same cards."""

import os
import unicodedata

from naipes_fast._errors import NaipesError, shown

MAX_SEED_LENGTH = 1000


def seed_text(seed: object) -> str:
    """`seed` as it is stored and hashed; 128 bits from the system if it is None."""
    if seed is None:
        return os.urandom(16).hex()
    if isinstance(seed, int) and not isinstance(seed, bool) and seed.bit_length() <= 3000:
        return str(int(seed))
    if isinstance(seed, str) and len(seed) <= MAX_SEED_LENGTH:
        text = unicodedata.normalize("NFC", seed.encode(errors="backslashreplace").decode())
        if len(text) <= MAX_SEED_LENGTH:  # Or a record of the match could not be loaded.
            return text
    advice = f"give a whole number or text, of up to {MAX_SEED_LENGTH} characters"
    raise NaipesError(f"{shown(seed)} will not do: {advice}", "invalid_value", "seed")


def derived_seed(seed: str, label: str) -> str:
    """The seed of one of the many things that `seed` fixes: "7/12", or a digest if too long."""
    text = f"{seed}/{label}"
    if len(text) <= MAX_SEED_LENGTH:
        return text
    from hashlib import sha256

    return sha256(text.encode()).hexdigest()
