"""Alone, each position is appraised once, unseen, for the hint, the review and skill."""

import pytest

from game import ai
from game.ai import appraisals, appraiser, search
from game.rules import Rules
from game.scoreboard import Scoreboard
from tests.support.pages import at, facts
from tests.support.rounds import played_by_medium


@pytest.fixture
def appraised(monkeypatch):
    """The view of each appraisal that begins."""
    views = []

    def appraise(view, **options):
        views.append(view)
        return (yield from ai.appraise(view, **options))

    for module in (search, appraiser):
        monkeypatch.setattr(module, "FEWEST_BATCHES", 2)
    monkeypatch.setattr(search, "TURNS", 500)
    monkeypatch.setattr(appraisals, "appraise", appraise)
    return views


def thinking(people=(0,), scoreboard=None):
    page = at(played_by_medium(Rules(), "254", 4, scoreboard), people)
    page.tick = 1e-3
    page.send("device", {"visible": True})
    return page


@pytest.mark.parametrize("scoreboard", [None, Scoreboard("penalty", 100, (9, 0, 30, 4))])
def test_the_review_and_the_rating_use_what_was_found_while_the_person_thought(
    appraised, scoreboard
):
    page = thinking(scoreboard=scoreboard)
    page.play_round()
    assert len(facts(page).ratings) == 1
    page.press("review")
    page.settle()
    assert len(appraised) == len({*appraised}) > 3
    assert {view.seat for view in appraised} == {0}


def test_it_draws_nothing_and_the_hint_then_comes_at_once(appraised):
    page = thinking()
    scene = page.scene
    page.settle()
    assert (page.scene is scene, len(appraised)) == (True, 1)
    page.press("hint")
    page.press("yes")
    assert page.find("class", "status hinted")
    assert len(appraised) == 1


def test_it_stops_in_a_hidden_tab_and_goes_on_from_there_to_the_same_result(appraised):
    page = thinking()
    while not appraised:
        page.fire()
    page.send("device", {"visible": False})
    page.settle()
    known = page.app.shell.tab.appraisals.known
    assert known(appraised[0]) is None
    page.send("device", {"visible": True})
    page.settle()
    [view] = appraised
    assert known(view) == ai.finish(ai.appraise(view))


def test_nothing_is_appraised_ahead_where_people_share_the_device(appraised):
    page = thinking(people=(0, 1))
    page.press("reveal")
    page.settle()
    assert appraised == []


def test_it_gives_way_to_a_finger(appraised):
    page = thinking()
    while not appraised:
        page.fire()
    page.app.expect_tap()
    page.fire()
    assert min(due for due, _ in page.timers) > page.now + 0.2
