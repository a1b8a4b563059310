"""The pages about the rules and the records say what the code does."""

import re

import naipes_fast as nf
import pytest

from tools import rule_tables
from tools.environment import ROOT


@pytest.mark.parametrize("rules", rule_tables.PAGES, ids=lambda rules: rules.game)
def test_the_tables_of_options_are_current(rules):
    written = rule_tables.PAGES[rules].read_text(encoding="utf-8")
    assert written == rule_tables.page(rules), "run: python dev.py docs"


def test_the_example_record_loads():
    page = (ROOT / "docs" / "records.md").read_text(encoding="utf-8")
    (record,) = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    assert nf.Match.from_json(record).scores == (6, 0)
