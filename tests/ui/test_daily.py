"""The daily deal's streak, calendar and shared result."""

import re

import pytest

from game.ai import search
from tests.support.pages import facts, figures
from tests.support.stand_in import StandIn, words
from ui.profile import figures as derived
from ui.profile.facts import Profile


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(search, "TURNS", 1)


def on(day, stored):
    page = StandIn(stored, today=f"2026-12-{day}", address="https://example.org/")
    page.press("daily")
    return page


def days(page):
    return sorted(facts(page).days)


@pytest.mark.parametrize(
    ("played", "today", "streak", "longest"),
    [
        ("", "2027-01-01", 0, 0),
        ("2026-12-30 2026-12-31 2027-01-01", "2027-01-01", 3, 3),
        ("2026-12-30 2026-12-31", "2027-01-01", 2, 2),
        ("2026-12-29 2026-12-30", "2027-01-01", 0, 2),
        ("2026-12-28 2026-12-29 2027-01-01", "2027-01-01", 1, 2),
        ("2026-12-31 2027-01-01 2027-01-02", "2027-01-01", 3, 3),
    ],
    ids=["none", "new year", "today is open", "missed", "begun again", "flown west"],
)
def test_a_streak(played, today, streak, longest):
    profile = Profile()
    profile.days = dict.fromkeys(played.split(), 1)
    assert (derived.streak(profile, today), derived.longest_streak(profile)) == (streak, longest)


def test_a_deal_finished_after_midnight_counts_for_the_day_it_was_begun():
    page = on(24, {})
    page.settle()
    page.move()
    page.send("device", {"today": "2026-12-25"})
    page.play_round()
    page = on(25, page.stored)
    page.play_round()
    assert (days(page), "2 days in a row." in page.text) == (["2026-12-24", "2026-12-25"], True)
    page.press("leave")
    assert "2 days in a row" in words(page.find("data-action", "daily")[0])


def test_a_missed_day_is_played_from_the_calendar_as_practice_and_mends_no_streak():
    page = on(25, {})
    page.press("calendar")
    offered = {n[1]["data-value"]: "disabled" not in n[1] for n in page.find("data-action", "day")}
    assert [*offered.values()] == [True] * 25 + [False] * 6
    page.send("day", "2026-12-26")
    assert page.screen == "calendar"
    page.press("month", "-1")
    assert "November 2026" in page.text
    page.press("day", "2026-11-30")
    page = page.reloaded()
    assert "30 November 2026" in page.text
    page.play_round()
    assert (page.values("data-counts"), days(page)) == (["practice"], [])
    assert figures(page) == [("medium", 0, 0, 1)]
    assert (page.can("next-round"), "Today’s deal" in page.text) == (False, True)


def test_the_shared_result_gives_no_tile_away():
    page = on(25, {})
    page.play_round()
    assert (len(page.find("data-action", "share")), page.can("copy")) == (1, False)
    page.press("share")
    told = page.find("data-action", "copy")[0][1]["data-value"]
    place = page.values("data-seat").index(0)
    total = page.values("data-total")[place]
    standing = f"Came {('1st', '2nd', '3rd', '4th')[place]} · Pips left: {total}"
    shape = rf"Gaple 2026-12-25\n[🟨⬛]{{4,7}}( ⭐)?\n{standing}\nhttps://example.org/"
    assert re.fullmatch(shape, told)
