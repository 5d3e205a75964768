import json

import pytest

from game.ai import appraiser, search
from game.document import RecordError
from tests.support.stand_in import StandIn
from ui.profile import backup
from ui.profile.facts import Profile, Rating
from ui.skill.level import ENOUGH, skill_of

LEVELS = (130, 60, 45, 15)


def rated(*losses, first=0):
    profile = Profile()
    for number, lost in enumerate(losses, first):
        themes = {"discard": lost // 4, "stranded": lost // 2}
        profile.note_ratings({number: Rating("2026-12-01", number, lost, LEVELS, themes)})
    return profile


def waiting(page):
    return [key for key in page.stored if key.startswith("unrated/")]


def test_skill_says_nothing_until_there_are_enough_rounds():
    assert skill_of(rated(*[60] * (ENOUGH - 3))) == 3
    skill = skill_of(rated(*[50, 80] * (ENOUGH // 2)))
    assert (skill.level, skill.lost, skill.trend, skill.theme) == (
        "medium",
        0.065,
        None,
        "stranded",
    )


@pytest.mark.parametrize(("later", "trend"), [(20, "better"), (72, "same"), (140, "worse")])
def test_a_trend_must_stand_out_from_the_noise(later, trend):
    assert skill_of(rated(*[40, 100] * 10, *[later] * 20)).trend == trend


def test_ratings_travel_in_the_backup_and_merge_by_union():
    one, other = rated(*range(70)), rated(*range(70), first=50)
    one.merge(backup.read(json.loads(backup.dumps(other))))
    assert [*one.ratings] == [*range(20, 120)]


@pytest.mark.parametrize(
    ("key", "value", "named"),
    [
        ("lost", -1, "“lost” is -1"),
        ("lost", 1e9, "“lost”"),
        ("levels", [1, 2, 3, True], "“levels” is true"),
        ("levels", [1], "“ratings”"),
        ("themes", {"discard": 61}, "“discard” is 61"),
        ("themes", {"luck": 1}, "“ratings”"),
        ("day", "9999-01-01", "“9999-01-01”"),
    ],
)
def test_an_absurd_rating_is_refused_by_name(key, value, named):
    document = json.loads(backup.dumps(rated(60)))
    document["ratings"]["0"][key] = value
    with pytest.raises(RecordError, match=named):
        backup.read(document)


def test_a_round_is_rated_only_while_the_tab_is_in_view_and_idle(monkeypatch):
    for module in (search, appraiser):
        monkeypatch.setattr(module, "FEWEST_BATCHES", 1)
    monkeypatch.setattr(search, "TURNS", 500)
    page = StandIn()
    page.press("daily")
    page.play_round()
    assert len(waiting(page)) == 1
    page = StandIn(page.stored, visible=True)
    page.fire()
    page.send("device", {"visible": False})
    page.settle()
    assert waiting(page)
    page.send("device", {"visible": True})
    shell = page.app.shell
    idle = shell.tasks()[0].key
    page.press("start")
    while (turn := shell.navigation.front.state.table.turn) != 1:
        page.move() if turn == 0 else page.fire()
    assert shell.tasks()[0].key != idle
    page.settle()
    assert (waiting(page), [*shell.profile.facts.ratings]) == ([], [*shell.profile.facts.rounds])


def test_a_round_with_help_is_not_rated():
    page = StandIn()
    page.press("start")
    page.settle()
    page.move()
    page.press("undo")
    page.play_round()
    assert not waiting(page)


def test_the_street_says_the_skill_and_leads_to_its_puzzles():
    page = StandIn({"profile": backup.dumps(rated(*[120] * ENOUGH))})
    page.send("lifetime")
    assert "You choose about as well as Easy" in page.text
    page.press("close")
    page.press("ladder")
    assert "You choose about as well as Easy" in page.text
    [practise] = page.find("data-value", "stranded")
    page.press(practise[1]["data-action"], "stranded")
    assert page.screen == "puzzle"
    assert json.loads(json.loads(page.tab)[-1][1])[1::2] == ["stranded", True]


def test_rounds_that_two_tabs_finish_at_once_both_wait_to_be_rated():
    one = StandIn()
    other = StandIn(one.stored)
    for page, action in ((one, "start"), (other, "daily")):
        page.press(action)
        page.play_round()
    assert len(waiting(one)) == 2
