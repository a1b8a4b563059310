"""Which language to speak."""

import locale
import os
import re

from naipes_fast import Words
from naipes_fast.cli.i18n.keywords import listed, tidied
from naipes_fast.cli.i18n.names import known_name

LANGUAGES = Words.languages()


def find_language(name: str) -> str | None:
    """The language that a name or a locale stands for: "galego", "es_AR.UTF-8", "Spanish_Spain"."""
    first = tidied(re.split(r"[-_.@]", name)[0])
    if len(first) <= 2:  # A code is known without reading any language's files.
        return first if first in LANGUAGES else None
    return next((code for code in LANGUAGES if first in listed(code, "keywords-language")), None)


def language_named(name: str) -> str:
    return find_language(name) or known_name(name, LANGUAGES, "language")


def system_language() -> str:
    """The first language that the user's locale asks for and the game speaks; else English."""
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    current = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    wanted = [*os.environ.get("LANGUAGE", "").split(":"), current]
    # Spain's other languages are better served by Spanish than by English.
    otherwise = "es" if re.search("_(ES|Spain)", current) else "en"
    return next(filter(None, map(find_language, wanted)), otherwise)
