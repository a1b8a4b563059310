"""Writes each game's options and presets for the core, from their declarations in Python."""

import json
import re
from pathlib import Path

from naipes_fast import Option, chinchon, escoba

from tools.environment import ROOT

AnyRules = escoba.Rules | chinchon.Rules

FILES: dict[type[AnyRules], Path] = {
    rules: ROOT / "rust" / "core" / "src" / rules.game / "options.rs"
    for rules in (escoba.Rules, chinchon.Rules)
}
HEADER = """\
//! Written by `python dev.py generate` from the declarations in Python's `Rules`. Edit those.

use crate::options::{OptionSet, OptionSpec, OptionType, Preset, Value::{self, *}, word_option};
"""
# The Rust types that do not follow from an option's values, such as a mix of words and numbers.
OWN_TYPES = {"seven_run": "super::Closing", "all_melded": "super::Closing", "rounds": "u16"}
NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"


def camel_case(name: str) -> str:
    words = re.split("[-_]", name)
    return "".join((NUMBERS.split()[int(w)] if w.isdigit() else w).title() for w in words)


def words_of(option: Option) -> list[str]:
    return [] if option.span else [choice for choice in option.choices if isinstance(choice, str)]


def rust_type(option: Option) -> str:
    numbers = [*option.span, *(choice for choice in option.choices if type(choice) is int)]
    if option.name in OWN_TYPES:
        name = OWN_TYPES[option.name]
    elif words_of(option):
        name = camel_case(option.name)
    elif not numbers:
        name = "bool"
    else:
        name = "i32" if max(numbers) > 127 else "i8" if min(numbers) < 0 else "u8"
    name = f"Option<{name}>" if None in option.choices else name
    return f"[{name}; {option.entries}]" if option.entries else name


def values(given: object) -> str:
    """One value or a tuple of them, as a slice."""
    variants = {bool: "Flag", int: "Number", str: "Word"}
    items = given if isinstance(given, tuple) else (given,)
    shown = ("Null" if v is None else f"{variants[type(v)]}({json.dumps(v)})" for v in items)
    return f"&[{', '.join(shown)}]"


def blank(option: Option) -> str:
    return f"[OptionType::BLANK; {option.entries}]" if option.entries else "OptionType::BLANK"


def spec(option: Option) -> str:
    span = f"Some(({option.span[0]}, {option.span[-1]}))" if option.span else "None"
    return f"""\
        OptionSpec {{
            name: "{option.name}",
            doc: {json.dumps(option.doc, ensure_ascii=False)},
            default: {values(option.default)},
            choices: {values(option.choices)},
            span: {span},
        }},"""


def source(rules: type[AnyRules]) -> str:
    options = rules.options()
    enums = [
        f"word_option!({camel_case(o.name)}: "
        + ", ".join(f'{camel_case(word)} = "{word}"' for word in words_of(o))
        + ");"
        for o in options
        if words_of(o)
    ]
    fields = [f"    /// {o.doc}\n    pub {o.name}: {rust_type(o)}," for o in options]
    presets = [
        f'        ("{name}", &['
        + ", ".join(f'("{option}", {values(value)})' for option, value in changes.items())
        + "]),"
        for name, changes in rules._presets.items()
    ]
    places = [f"self.{o.name}{'[entry]' * bool(o.entries)}" for o in options]
    entry = "entry" if any(o.entries for o in options) else "_"
    blanks = [f"            {o.name}: {blank(o)}," for o in options]
    gets = [f"            {i} => {place}.to_value()," for i, place in enumerate(places)]
    sets = [
        f"            {i} => {p} = OptionType::from_value(value)?," for i, p in enumerate(places)
    ]
    lines = [
        HEADER,
        *enums,
        "\n/// A value for every option. `Rules::new` checks them.",
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\npub struct Options {",
        *fields,
        "}\n\nimpl Default for Options {\n    fn default() -> Options {",
        "        let blank = Options {",
        *blanks,
        "        };\n        blank.with_defaults()\n    }\n}\n",
        "impl OptionSet for Options {\n    const SPECS: &[OptionSpec] = &[",
        *map(spec, options),
        "    ];\n\n    const PRESETS: &[Preset] = &[",
        *presets,
        f"    ];\n\n    fn get(&self, option: usize, {entry}: usize) -> Value {{",
        "        match option {",
        *gets,
        "            _ => Null,\n        }\n    }\n",
        f"    fn set(&mut self, option: usize, {entry}: usize, value: Value) -> Option<()> {{",
        "        match option {",
        *sets,
        "            _ => return None,\n        }\n        Some(())\n    }\n}\n",
    ]
    return "\n".join(lines)


if __name__ == "__main__":
    for rules_type, path in FILES.items():
        path.write_text(source(rules_type), encoding="utf-8", newline="\n")
