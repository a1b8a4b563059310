"""Text made fit for a terminal: harmless, and in the letters that it has."""

import unicodedata

_ASCII_SIGNS = str.maketrans("·«»“”←→↑↓►", "-''''<>^v>", "¡¿")
_BIDI_CONTROLS = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))


def printable(text: str) -> str:
    """`text` on one line, with whatever could steer a terminal spelt out as an escape."""
    return "".join(ascii(letter)[1:-1] if _steers(letter) else letter for letter in text)


def to_ascii(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.translate(_ASCII_SIGNS))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode()


def _steers(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in _BIDI_CONTROLS
