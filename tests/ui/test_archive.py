"""A long record is stored as an archive and the rest, so that a round's end writes little."""

import pytest

from game.rules import Rules
from tests.support.stand_in import StandIn
from ui.profile import backup
from ui.profile.facts import Entry, Profile
from ui.profile.figures import lifetime
from ui.profile.totals import Figures, Totals

MANY = 2000


@pytest.fixture
def page():
    """It has opened a record as release 1.2 stored it, in one text."""
    facts = Profile()
    facts.rounds = dict.fromkeys(range(1, MANY), Entry((Rules(), "medium"), "won"))
    facts.rounds[0] = Entry((Rules(), "medium"), "given_up")
    facts.dailies, facts.rungs = {"2026-01-01": "0-0"}, {"porch"}
    page = StandIn({"profile": backup.dumps(facts)})
    assert vars(known(page.reloaded())) == vars(facts)
    return page


def known(page):
    return page.app.shell.profile.facts


def play(page, action="start"):
    page.press(action)
    page.play_round()


def test_a_round_s_end_leaves_the_archive_alone(page):
    archive = page.stored["archive"]
    play(page)
    assert (page.stored["archive"] is archive, len(page.stored["profile"]) < 400) == (True, True)
    assert len(known(page.reloaded()).rounds) == MANY + 1


def test_a_copy_has_all_of_it(page):
    play(page)
    page.send("backup")
    other = StandIn()
    other.choose_file(page.downloads[-1][1])
    assert known(other.reloaded()).rounds == known(page).rounds
    assert len(other.stored["profile"]) < 400


def test_two_tabs_lose_no_round(page):
    other = StandIn(page.stored)
    play(page)
    play(other, "daily")
    page.hear()
    assert {len(known(each).rounds) for each in (page, other, page.reloaded())} == {MANY + 2}


def test_erasing_erases_the_archive_in_every_tab(page):
    other = StandIn(page.stored)
    page.send("lifetime")
    page.press("clear")
    page.press("yes")
    other.hear()
    assert ("archive" in page.stored, known(other).rounds) == (False, {})
    play(other)
    assert len(known(page.reloaded()).rounds) == 1


@pytest.mark.parametrize(("damaged", "left"), [("archive", 2), ("profile", MANY)])
def test_one_damaged_text_is_set_aside_and_does_not_cost_the_other(page, damaged, left):
    page.stored[damaged] = "{"
    page = page.reloaded()
    assert "kept aside" in page.text
    play(page)
    assert len(known(page.reloaded()).rounds) == left
    assert "{" in page.reloaded().app.shell.store.kept.values()


def test_the_same_facts_in_one_text_from_an_older_tab_are_left_as_they_are(page):
    page.stored["profile"] = whole = backup.dumps(known(page))
    page.hear()
    assert page.stored["profile"] == whole


def test_archived_rounds_that_an_old_backup_s_totals_cover_count_once(page):
    old = Profile()
    old.totals = [Totals({(Rules(), "medium"): Figures(50, 50)}, tuple(range(1, 51)))]
    page.choose_file(backup.dumps(old))
    assert {
        lifetime(known(each))[Rules(), "medium"].played for each in (page, page.reloaded())
    } == {MANY - 1}
