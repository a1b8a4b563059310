"""The words that a player may type. Those of every language are always understood."""

import re
import unicodedata
from functools import cache

from naipes_fast import Words

GROUPS = {
    "command": "help rules hint undo score quit",
    "verb": "play lay throw draw take close pass",
    "answer": "yes no unknown",
    "glue": "subject plus and card",
    "level": "easy greedy hard expert",
    "activity": "quick resume drill melds review again menu",
    "jump": "round previous slip end",
    "program": "help play watch resume replay review drill rules hint arena engine serve",
}
"""The meanings in each group. A language lists its words in `keywords-GROUP.MEANING`."""
COMMANDS = GROUPS["command"].split()


def tidied(line: str) -> str:
    """Lower case, with no accents, and none of the punctuation that people put round a word."""
    letters = unicodedata.normalize("NFKD", line.casefold())
    kept = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(kept.split()).strip("¿¡!.«»“”'\"[]/ ")


def keyword(word: str, group: str) -> str | None:
    """What a tidied word means within a group, if anything: "ayuda" is the command "help"."""
    return None if word.isdecimal() else _meanings(group).get(word.rstrip("?") or word[:1])


def usual_word(words: Words, group: str, meaning: str) -> str:
    """The word that the game shows for a meaning."""
    return words.say(f"keywords-{group}.{meaning}").split(",")[0]


def glue_pattern(meaning: str) -> str:
    """A regular expression for any of the small words with that meaning."""
    words = (word for word, meant in _meanings("glue").items() if meant == meaning)
    return f"(?:{'|'.join(map(re.escape, words))})"


def listed(language: str, key: str) -> list[str]:
    return [tidied(word) for word in Words(language).say(key).split(",")]


@cache
def _meanings(group: str) -> dict[str, str]:
    return {
        word: meaning
        for language in Words.languages()
        for meaning in GROUPS[group].split()
        for word in listed(language, f"keywords-{group}.{meaning}")
    }
