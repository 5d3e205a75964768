"""python -m tools.bench.weeks runs a thousand of these."""

from collections import Counter

import pytest

from tests.support.simulation import EVENTS, Week


def test_a_week_loses_no_game_shows_no_wrong_hand_and_keeps_a_true_tally():
    assert Week(-1).run()["moves checked"] > 0


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [range(20), range(20, 40)], ids=str)
def test_so_do_weeks_with_every_kind_of_mishap(seeds):
    happened = sum((Week(seed).run() for seed in seeds), Counter())
    assert {*EVENTS, "dropped", "repeated", "delayed", "take-back"} <= happened.keys()
