"""Rounds that end in a duel."""

import json
from pathlib import Path

from game.notation import parse_move
from game.presets import TOURNAMENT
from game.scoreboard import Scoreboard
from gaple.arena import first_position

_LINES = (Path(__file__).parents[1] / "fixtures/house-cases.jsonl").read_text().splitlines()
_RECORDS = {case["case"]: case["record"] for case in map(json.loads, _LINES)}
BLOCKER_WINS = "duel: the blocker wins, though the other pair has the lowest total"
BLOCKER_LOSES = "duel: the blocker loses, though its partner has the lowest total"
TIED = "duel: equal totals go to the next seat, whoever has the lowest tile"


def duel_record(case):
    return json.dumps(_RECORDS[case])


def duel_choice():
    """A position, and a move that surely blocks it: it wins a duel, but is not the lowest total."""
    rules, goal = TOURNAMENT
    position = first_position(rules, 0, 22, Scoreboard.start(rules, *goal))
    moves = "6-6 4-6L 3-6R 3-3R 0-4L 0-5L 3-4R 4-4R 5-5L 1-5L 1-4L pass pass 4-5L 3-5L 2-3L"
    for text in [*moves.split(), "pass", "pass"]:
        position = position.play(parse_move(text))
    return position, parse_move("2-4L")
