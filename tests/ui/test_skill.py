import json

import pytest

from game.ai import appraiser, search
from game.daily import shifted
from game.document import RecordError
from tests.support.stand_in import StandIn, words
from ui.profile import backup
from ui.profile.facts import Profile, Rating, rate, weeks_of
from ui.skill.level import ENOUGH, skill_of
from ui.skill.panel import skill_panel

LEVELS = (130, 60, 45, 15)
MONDAY = "2026-11-30"


def rated(*losses, first=0, a_day=100):
    profile = Profile()
    for number, lost in enumerate(losses, first):
        themes, day = (
            {"discard": lost // 4, "stranded": lost // 2},
            shifted(MONDAY, number // a_day),
        )
        rate(profile, number, Rating(day, number, lost, LEVELS, themes))
    return profile


def waiting(page):
    return [key for key in page.stored if key.startswith("unrated/")]


def test_skill_says_nothing_until_there_are_enough_rounds():
    assert skill_of(rated(*[60] * (ENOUGH - 3))) == 3
    skill = skill_of(rated(*[50, 80] * (ENOUGH // 2)))
    assert (skill.weeks, skill.theme) == ({MONDAY: 50}, "stranded")
    assert skill.levels == {"easy": 0, "medium": 54, "expert": 88}


@pytest.mark.parametrize(
    ("losses", "verdict"),
    [
        ((50, 60), "You choose better than Easy, but not yet like Expert"),
        ((70, 80), "You choose about as well as Medium"),
        ((0, 20), "You choose about as well as Expert"),
        ((0, 60), "You choose better than Medium"),
        ((300, 320), "You do not yet choose like Easy"),
        ((0, 0, 0, 0, 0, 0, 0, 0, 0, 700), "Your skill"),
    ],
)
def test_a_level_is_named_only_if_the_rounds_tell_it_from_its_neighbours(losses, verdict):
    panel = skill_panel(skill_of(rated(*(losses * ENOUGH)[:ENOUGH])))
    assert words(panel.children[0]) == verdict


def test_the_line_rises_as_a_person_improves_and_outlasts_the_ratings():
    profile = rated(*(130 - 20 * (number // 70) for number in range(350)), a_day=10)
    stored = backup.loads(backup.dumps(profile))
    assert len(stored.ratings) == 100
    assert [*skill_of(stored).weeks.values()] == [0, 15, 31, 46, 62]
    stored.merge(profile)
    assert {week.rounds for week in weeks_of(stored.ratings.values(), stored.weeks).values()} == {
        70
    }


def test_a_week_counts_all_its_rounds_however_many():
    assert skill_of(rated(*[130] * 101, *[0] * 199, a_day=300)).weeks == {MONDAY: 66}


def test_a_week_of_few_rounds_is_pooled_with_those_before_it():
    assert [*skill_of(rated(*[130] * 21, *[0] * 7, a_day=1)).weeks.values()] == [0, 33]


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
    assert "a week of your play since 30 November 2026." in page.text
    [practise] = page.find("data-value", "stranded")
    page.press(practise[1]["data-action"], "stranded")
    assert page.screen == "puzzle"
    assert json.loads(json.loads(page.tab)[-1][1])[1:4:2] == ["stranded", True]


def test_rounds_that_two_tabs_finish_at_once_both_wait_to_be_rated():
    one = StandIn()
    other = StandIn(one.stored)
    for page, action in ((one, "start"), (other, "daily")):
        page.press(action)
        page.play_round()
    assert len(waiting(one)) == 2
