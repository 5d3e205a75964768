import json
from pathlib import Path

import pytest

from game import ai, record
from game.ai.baselines import HEURISTIC
from game.ai.board import Bitboard, legal_options
from game.ai.masks import mask_of
from game.ai.match_equity import match_chance
from game.ai.playout import best_seat, finish_points, play_out
from game.document import RecordError
from game.presets import TOURNAMENT
from game.rules import Rules
from game.scoreboard import Scoreboard
from gaple.arena import first_position

LINES = (Path(__file__).parents[1] / "fixtures/house-cases.jsonl").read_text().splitlines()
RECORDS = [c["record"] for c in map(json.loads, LINES) if c["case"].startswith("finish")]
RULES = TOURNAMENT[0]


def test_each_ending_has_its_call():
    endings = [tuple(record.from_document(each).round.ending) for each in RECORDS[:8]]
    assert endings == [
        ("domi", 1), ("domi balak", 2), ("ceki", 2), ("ceki", 3),
        ("palang", 3), ("palang", 4), ("gaple", 2), ("gaple", 3),
    ]  # fmt: skip


@pytest.mark.parametrize("change", [{"teams": False}, {"discard": True}])
def test_finish_needs_pairs_that_pass(change):
    with pytest.raises(RecordError, match="“finish” needs “teams” on and “discard” off"):
        record.from_document(RECORDS[0] | {"rules": RECORDS[0]["rules"] | change})


def finished_rounds():
    yield from (record.from_document(each).round for each in RECORDS)
    for number in range(40):
        rules = RULES if number % 2 else Rules("4x6", discard=False, teams=True)
        position = first_position(rules, 3, number, Scoreboard.start(rules, "finish", 7))
        while (seat := position.turn) is not None:
            position = position.play(ai.choose(position.view(seat), "easy").move)
        yield position


def test_a_playout_scores_an_ending_as_the_engine_does():
    def points(board, dealt):
        return finish_points(board, dealt, best_seat(board, dealt))

    for finished in finished_rounds():
        before = finished.after(len(finished.moves) - 1)
        board, hands = Bitboard.of(before.table), [*map(mask_of, before.hands)]
        last = legal_options(before.view(before.turn), board)[finished.moves[-1]]
        scored = play_out(board, before.turn, last, hands, hands, [HEURISTIC] * 4, (), points)
        assert scored == finished.ending.points


def test_every_point_raises_the_chance_to_win_the_match():
    boards = [Scoreboard("finish", 7, (own, 3, own, 3)) for own in range(8)]
    chances = [match_chance(RULES, board, 0, 0) for board in boards]
    assert chances == sorted(set(chances))
    assert (0.5 < chances[3] < 0.6, chances[7]) == (True, 1)
