"""Writes the tables of options and presets in docs/escoba.md and docs/chinchon.md."""

import re
from pathlib import Path

from naipes_fast import chinchon, escoba

from tools.environment import ROOT

RulesType = type[escoba.Rules] | type[chinchon.Rules]

PAGES: dict[RulesType, Path] = {
    rules: ROOT / "docs" / f"{rules.game}.md" for rules in (escoba.Rules, chinchon.Rules)
}
START = "<!-- Written by `python dev.py generate` from the declarations in Rules. Edit those. -->\n"
END = "<!-- End of the written part. -->\n"


def code(value: object) -> str:
    return repr(value).replace("'", '"')


def tables(rules: RulesType) -> str:
    lines = ["| Option | Default | Values | Meaning |", "|---|---|---|---|"]
    for option in rules.options():
        values = re.sub(r"'(.*?)'|True|False|None", lambda m: f"`{m[0]}`", option.allowed)
        cells = [f"`{option.name}`", f"`{code(option.default)}`", values.replace("'", '"')]
        lines.append(f"| {' | '.join(cells)} | {option.doc} |")
    lines += ["", "| Preset | Differences from the defaults |", "|---|---|"]
    for name in rules.presets():
        chosen = [(option, getattr(rules.preset(name), option.name)) for option in rules.options()]
        changes = [f"`{o.name}={code(value)}`" for o, value in chosen if value != o.default]
        lines.append(f"| `{name}` | {', '.join(changes) or 'none'} |")
    return "\n".join(lines) + "\n"


def page(rules: RulesType) -> str:
    """The game's page, with its tables brought up to date."""
    before, rest = PAGES[rules].read_text(encoding="utf-8").split(START)
    _, after = rest.split(END)
    return f"{before}{START}\n{tables(rules)}\n{END}{after}"


if __name__ == "__main__":
    for rules_type, path in PAGES.items():
        path.write_text(page(rules_type), encoding="utf-8", newline="\n")
