import re
from dataclasses import fields
from pathlib import Path

import pytest

from companion.games.pads.builtin_pads import pad_files
from companion.games.pads.formula import FUNCTIONS
from companion.games.pads.pad import Check, Option, Pad, Part, Row, Value
from companion.games.pads.reader import GIVEN_NAMES, read_pad_file
from tests.games.pads.sheets import begin, explained, formula_pad, score

MANUAL = (Path(__file__).parents[3] / "docs/pads.md").read_text("utf-8")


def test_the_example_pads_score_as_the_manual_says():
    files = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    orchard, tricks, market = (read_pad_file(each.encode()).to_json() for each in files)
    assert begin(orchard, 2).enter(score(apples=[7, 0], baskets=[2, 0])).standing.scores == (17, 0)
    match = begin(tricks, 3).enter(score(bid=[3, 0, 0], tricks=[3, 2, 2]))
    assert match.standing.scores == (22, 2, 2)
    assert f"`{explained(match, 0)[1][1]}`" in MANUAL
    match = begin(market, 2, options={"per_sale": 3, "boats": 1})
    assert match.enter(score(sales=[4, 0], fish=[5, 0])).standing.scores == (17, 0)
    assert match.state.sheet.target == 70


def test_the_example_formulas_give_what_the_manual_says():
    examples = dict(re.findall(r"^\| `([^`]+)` \| (-?[\d.]+) \|", MANUAL, re.MULTILINE))
    matches = {each: begin(formula_pad(each), 1).enter(score(a=[0])) for each in examples}
    assert {each: str(match.standing.scores[0]) for each, match in matches.items()} == examples
    assert len(examples) > 10


@pytest.mark.parametrize("table", [Pad, Option, Row, Part, Value, Check])
def test_every_key_is_described(table):
    names = (each.name for each in fields(table))
    assert [n for n in names if f"`{n}`" not in MANUAL and f"`[[{n}]]`" not in MANUAL] == []


def test_every_name_and_function_is_described():
    assert [name for name in GIVEN_NAMES if f"| `{name}` |" not in MANUAL] == []
    assert [name for name in FUNCTIONS if f"{name}(" not in MANUAL] == []


def test_it_lists_every_built_in_pad():
    section = MANUAL.split("## The built-in pads")[1].split("###")[0]
    without_options = re.sub(r"\(.*?\)", "", section, flags=re.DOTALL)
    assert set(re.findall(r"`(.+?)`", without_options)) == set(pad_files())
