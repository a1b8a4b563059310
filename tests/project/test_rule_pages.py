"""What is generated from the options is current, and the example of a record is true."""

import re

import naipes_fast as nf
import pytest

from tools import rule_tables, rust_options, score_class
from tools.environment import ROOT


@pytest.mark.parametrize("rules", rule_tables.PAGES, ids=lambda rules: rules.game)
def test_the_tables_of_options_are_current(rules):
    written = rule_tables.PAGES[rules].read_text(encoding="utf-8")
    assert written == rule_tables.page(rules), "run: python dev.py generate"


@pytest.mark.skipif(not (ROOT / "rust").exists(), reason="it needs a checkout")
@pytest.mark.parametrize("rules", rust_options.FILES, ids=lambda rules: rules.game)
def test_the_options_in_rust_are_current(rules):
    written = rust_options.FILES[rules].read_text(encoding="utf-8")
    assert written == rust_options.source(rules), "run: python dev.py generate"


@pytest.mark.skipif(not (ROOT / "rust").exists(), reason="it needs a checkout")
def test_the_score_class_is_current():
    written = score_class.FILE.read_text(encoding="utf-8")
    assert written == score_class.source(), "run: python dev.py generate"


def test_the_example_record_loads():
    page = (ROOT / "docs" / "records.md").read_text(encoding="utf-8")
    (record,) = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    assert nf.Match.from_json(record).scores == (6, 0)
