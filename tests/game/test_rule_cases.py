import json
from pathlib import Path

import pytest

from game.notation import parse_tile
from game.rules import RULE_SETS, Rules
from game.scoring import score
from gaple.analyse import analyse

LINES = (Path(__file__).parents[1] / "fixtures/rule-cases.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]


def remainders(text):
    return [[parse_tile(tile) for tile in seat.split()] for seat in text.split("·")]


def test_every_case_and_rule_set_is_there():
    assert (len(CASES), len(set(RULE_SETS))) == (18, 20)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_rule_case(case):
    answer = analyse(json.dumps(case["record"]).encode())
    assert json.loads(json.dumps(answer)) == case["expect"]


@pytest.mark.parametrize(
    ("tiles", "winner", "decider"),
    [
        ("1-1 1-3 · 1-5 · 2-4 · 2-3", 3, "total"),
        ("1-1 1-3 · 0-6 · 2-4 · 3-3", 0, "lowest tile"),
        ("2-2 1-5 · 1-3 3-3 · 4-6 · 0-5 2-3", 1, "lower end"),
        ("0-0 · · 4-6 · 0-5", 1, "empty"),
    ],
)
def test_scoring_example(tiles, winner, decider):
    result = score(remainders(tiles), Rules(), out=False)
    assert (result.winners, result.decider) == ((winner,), decider)


def test_a_lone_double_blank_is_25_in_the_tie_break_too():
    tiles = remainders("0-0 2-3 · 1-1 4-6 5-5 4-4 · 6-6 5-6 4-5 · 3-6 3-5 3-4 3-3 2-6")
    result = score(tiles, Rules(blank25=True), out=False)
    assert result.totals[:2] == (30, 30)
    assert result.ranking[:2] == (1, 0)
