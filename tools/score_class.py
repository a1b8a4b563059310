"""Writes the fields of `escoba.Score`, one for each of the core's categories."""

from naipes_fast import protocol

from tools.environment import ROOT

FILE = ROOT / "python" / "naipes_fast" / "escoba" / "_score.py"
START = "writes the rest of this file, from `CATEGORIES` in rust/core.\n"
FIRST_CATEGORIES = 10
"""Later ones follow `tally` and have a default, since a score pickled before them lacks them."""


def source() -> str:
    described = protocol.schema()["$defs"]["Score"]["properties"]
    names = [name for name in described if name not in ("total", "tally")]
    fields = [f"{name}: int" for name in names[:FIRST_CATEGORIES]]
    fields += [f"{name}: int = 0" for name in names[FIRST_CATEGORIES:]]
    lines = [
        f'    {field}\n    """{described[name]["description"]}"""\n'
        for name, field in zip(names, fields, strict=True)
    ]
    lines.insert(FIRST_CATEGORIES, "    tally: Tally\n")
    return FILE.read_text(encoding="utf-8").partition(START)[0] + START + "".join(lines)


if __name__ == "__main__":
    FILE.write_text(source(), encoding="utf-8", newline="\n")
