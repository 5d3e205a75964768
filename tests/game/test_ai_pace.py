import subprocess
import sys
from pathlib import Path

import pytest

from game import ai
from game.ai import pace, search
from game.rules import ALL_DEALS, Rules
from tests.support.rounds import (
    WAYS_TO_PLAY,
    name_of,
    random_round,
    random_scoreboard,
    seeded,
)

ROOT = Path(__file__).parents[2]


def printed_by(script):
    return subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()


def steps(thought):
    return sum(1 for _ in thought)


def views_of(rules, seed, scoreboard=None):
    finished = random_round(rules, seeded(seed), scoreboard=scoreboard)
    return [now.view(now.turn) for now in map(finished.after, range(len(finished.moves)))]


def test_importing_the_pace_does_not_import_the_search():
    loaded = printed_by("import sys, game.ai.pace; print(*sys.modules)")
    assert "game.ai.pace" in loaded
    assert not {"game.ai.search", "game.ai.playout", "game.ai.weights"} & set(loaded)


def test_after_the_warm_up_no_search_imports_a_module_or_reads_a_file():
    script = """
import sys
from game import ai
from game.ai import pace
from game.deal import seeded_deal
from game.round import Round
from game.rules import Rules
from game.scoreboard import Scoreboard
rules = Rules("3x7", draw=True)
now = Round.start(rules, seeded_deal(rules, "a"), scoreboard=Scoreboard.start(rules, "points", 101))
ai.finish(pace.warm_up(rules))
sys.addaudithook(lambda event, details: event in ("import", "open") and print(details[0]))
ai.finish(pace.warm_up(rules))
ai.finish(pace.reference_search())
ai.choose(now.view(now.turn), "expert")
print("done")
"""
    assert printed_by(script) == ["done"]


def test_the_reference_is_the_same_work_every_time_and_yields_often():
    first = steps(pace.reference_search())
    ai.choose(views_of(Rules("5x5"), 0)[3], "expert")
    assert steps(pace.reference_search()) == first > 100


@pytest.mark.parametrize("rules", WAYS_TO_PLAY[::5], ids=name_of)
def test_a_move_that_is_no_choice_needs_no_search_and_is_the_search_s_move(rules, monkeypatch):
    monkeypatch.setattr(search, "TURNS", 1)
    views = views_of(rules, 1) + views_of(rules, 2, random_scoreboard(rules, seeded(2)))
    views = [view for view in views if not view.has_choice]
    assert views
    for view in views:
        assert steps(ai.think(view, "expert", chances=False)) == 1
        quick = ai.finish(ai.think(view, "expert", chances=False))
        assert quick.move == ai.choose(view, "expert").move


def test_the_wait_is_short_only_when_the_seat_on_turn_has_one_tile():
    views = [view for seed in range(9) for view in views_of(Rules(), seed)]
    waits = {(len(view.hand) == 1, pace.longest_search(view.table)) for view in views}
    assert waits == {(True, 0.25), (False, 12)}


@pytest.mark.parametrize("rules", [Rules(), Rules("2x14"), Rules("2x7", draw=True)], ids=name_of)
def test_an_appraisal_s_progress_never_falls_and_changes_nothing(rules):
    view, shares = next(view for view in views_of(rules, 4)[2:] if view.has_choice), []
    assert ai.finish(ai.appraise(view, 0, shares.append)) == ai.finish(ai.appraise(view))
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.5
    assert shares[-1] == 1
    assert len(set(shares)) > 5


def test_only_the_chances_of_2x14_are_unreliable():
    assert [deal for deal in ALL_DEALS if not ai.has_reliable_chances(Rules(deal))] == ["2x14"]
