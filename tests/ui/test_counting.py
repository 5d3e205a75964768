"""Whether a round counts has one answer, by any route, and the person is told what costs."""

import json

import pytest

from game.ai import search
from tests.support.pages import LINKS, exported, facts, figures, opened, set_table
from tests.support.stand_in import StandIn, words
from ui.profile.figures import lifetime

pytestmark = pytest.mark.usefixtures("short_search")
TODAY, TOMORROW = "2026-12-25", "2026-12-26"


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(search, "TURNS", 1)


def daily(stored=None, **device):
    page = StandIn(stored, **device)
    page.send("daily")
    page.settle()
    return page


def link_to_the_daily_deal():
    page = daily()
    page.play_round()
    page.press("share")
    return page.find("data-link", "deal")[0][1]["value"][1:]


def record_of(page):
    page.send("lifetime")
    return words(page.find("data-dialog")[0])


def test_a_daily_deal_left_open_overnight_with_no_move_becomes_today_s():
    page = daily()
    page.set_date(TOMORROW)
    page.play_round()
    assert ([*facts(page).days], page.values("data-counts")) == ([TOMORROW], [])


@pytest.mark.parametrize(("day", "counts"), [(TOMORROW, True), ("2026-12-27", False)])
def test_a_daily_deal_must_end_by_the_end_of_the_next_day(day, counts):
    page = daily()
    page.move()
    page = StandIn(page.stored, today=day)
    page.send("day", TODAY)
    page.play_round()
    assert (TODAY in facts(page).days, figures(page)[0][1]) == (counts, 1)


def test_today_s_deal_from_a_friend_s_link_is_the_day_s_result():
    page = StandIn(fragment=link_to_the_daily_deal())
    page.play_round()
    totals = page.values("data-total")
    page = daily(page.stored)
    assert ([*facts(page).days], figures(page)[0][1]) == ([TODAY], 1)
    assert (page.values("data-total"), page.values("data-counts")) == (totals, [])


def test_an_old_daily_deal_is_practice_from_a_link_as_it_is_from_the_calendar():
    page = StandIn(fragment=link_to_the_daily_deal(), today="2027-02-01")
    page.play_round()
    assert (facts(page).days, figures(page)) == ({}, [("medium", 0, 0, 1)])


def test_a_rehearsal_through_an_exported_record_makes_the_daily_deal_practice():
    page = daily()
    page.choose_file(json.dumps(exported(page)))
    page.move()
    page.send("daily")
    page.play_round()
    assert (page.values("data-counts"), figures(page)) == (["practice"], [("medium", 0, 0, 1)])


def test_each_day_keeps_its_result_and_the_backup_carries_it():
    stored, totals = {}, {}
    for day in (f"2026-12-{number}" for number in range(10, 19)):
        page = daily(stored, today=day)
        while page.screen != "result":
            page.fire() if page.timers else page.move()
        totals[day] = page.values("data-total")
    page.send("backup")
    other = StandIn()
    other.choose_file(page.downloads[-1][1])
    for each in (StandIn(stored), other):
        for day in totals:
            each.send("day", day)
            assert (each.values("data-total"), each.values("data-counts")) == (totals[day], [])


def test_home_and_the_calendar_follow_the_date():
    page = daily()
    page.play_round()
    page.press("leave")
    page.send("calendar")
    page.set_date("2026-12-27")
    assert page.find("aria-current", "date")[0][1]["data-value"] == "2026-12-27"
    assert "in a row" not in words(page.find("data-action", "daily")[0])


def test_a_hint_on_a_forced_move_costs_nothing():
    page = daily()
    assert page.can("confirm")
    page.press("hint")
    page.settle()
    assert page.find("class", "status hinted")
    page.play_round()
    assert (page.values("data-counts"), figures(page)[0][1]) == ([], 1)


@pytest.mark.parametrize(("answer", "counts"), [("yes", ["practice"]), ("close", [])])
def test_a_hint_that_will_cost_says_so_first(answer, counts):
    page = daily()
    page.move()
    page.settle()
    page.press("hint")
    page.settle()
    assert (page.screen, "practice" in page.text, page.can("confirm")) == ("ask", True, False)
    page.press(answer)
    page.play_round()
    assert page.values("data-counts") == counts


def test_a_slow_hint_shows_its_progress_within_a_second_and_a_half(monkeypatch):
    monkeypatch.undo()
    page, shares = opened("blunder", 4), []
    page.tick = 0.002
    page.press("hint")
    began = page.now
    while page.now < began + 1.5:
        page.fire()
        shares += [bar[1]["value"] for bar in page.find("max", 100)]
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] < 100


def test_undo_says_that_it_costs():
    page = StandIn(fragment=LINKS["deal"])
    page.move()
    page.press("undo")
    assert "practice" in words(page.find("class", "notices")[0])


@pytest.mark.parametrize("scoring", ["", "wins"])
def test_a_round_or_match_that_is_given_up_is_announced_and_entered(scoring):
    page = StandIn()
    set_table(page, scoring=scoring)
    page.press("start")
    page.settle()
    page.move()
    page.press("new-game")
    assert "as given up" in page.text
    page.press("yes")
    assert figures(page) == []
    page.press("start")
    [row] = lifetime(facts(page)).values()
    assert (row.played, row.given_up, row.matches_given_up) == (0, 1, int(bool(scoring)))
    assert "1 round given up" in record_of(page)


def test_a_friend_s_game_is_not_given_up():
    page = opened("pairs", 11)
    page.press("new-game")
    assert "given up" not in page.text


def test_the_lesson_s_review_finds_no_mistake_and_makes_no_puzzle(monkeypatch):
    monkeypatch.undo()
    page = StandIn()
    page.press("learn")
    while page.screen != "result":
        page.send("hint")
        page.press("confirm")
        page.settle()
    page.press("review")
    page.settle()
    page.press("details")
    assert (page.find("data-mistake"), page.stored) == ([], {})


def totals(page):
    [row] = lifetime(facts(page)).values()
    return row


def play_match(page):
    while page.screen != "finale":
        page.play_round()
        page.press("next-round")


@pytest.mark.parametrize("routes", [("daily", "link", "daily"), ("link", "daily", "link")])
def test_the_daily_deal_and_a_link_to_it_are_one_attempt(routes):
    page, link = StandIn(), link_to_the_daily_deal()
    for played, route in enumerate(routes):
        page.send(route, link if route == "link" else None)
        page.settle()
        assert len(page.values("data-tile")) == 7 - played
        page.move()
    page.play_round()
    assert (totals(page).played, totals(page).practice, [*facts(page).days]) == (1, 0, [TODAY])
    for route in routes:
        page.send(route, link if route == "link" else None)
        assert page.screen == "result"


def test_a_game_that_another_tab_gave_up_counts_if_it_is_kept_and_finished():
    page = StandIn()
    set_table(page, scoring="wins", target="1")
    page.press("start")
    page.settle()
    page.move()
    other = StandIn(page.stored)
    for action in ("new-game", "yes", "start"):
        other.press(action)
    page.hear()
    page.press("this-tab")
    play_match(page)
    other.hear()
    row = totals(other)
    assert (row.played, row.matches, row.given_up, row.matches_given_up) == (1, 1, 0, 0)


def test_importing_one_s_own_match_counts_nothing_again():
    page = StandIn()
    set_table(page, scoring="wins", target="1")
    page.press("start")
    play_match(page)
    before = totals(page)
    page.choose_file(json.dumps(exported(page)))
    page.press("yes")
    page.press("undo")
    play_match(page)
    assert totals(page) == before


def test_a_friend_s_challenge_on_a_finished_daily_deal_compares_the_two_real_results():
    link, page = link_to_the_daily_deal(), daily()
    page.play_round()
    totals = page.values("data-total")
    page.send("link", link)
    assert (page.screen, page.values("data-total")) == ("result", totals)
    assert ("A tie!" in page.text, page.values("data-counts")) == (True, [])


def test_tomorrow_s_deal_from_a_friend_further_east_counts_for_its_own_day():
    east = daily(today=TOMORROW)
    east.play_round()
    east.press("share")
    page = daily()
    page.play_round()
    page.send("link", east.find("data-link", "deal")[0][1]["value"][1:])
    page.play_round()
    page.set_date(TOMORROW)
    page.send("daily")
    assert ([*facts(page).days], "2 days in a row" in page.text) == ([TODAY, TOMORROW], True)


def test_home_and_the_calendar_offer_to_finish_yesterday_s_deal_and_keep_the_streak():
    page = daily(today="2026-12-24")
    page.play_round()
    page = daily(page.stored)
    page.move()
    page.settle()
    hand = page.values("data-tile")
    page = StandIn(page.stored, today=TOMORROW)
    assert "Finish yesterday’s" in words(page.find("data-action", "daily")[0])
    page.send("calendar")
    assert "Finish yesterday’s deal" in page.text
    assert "1Days in a row" in page.text
    page.send("close")
    page.tap("daily")
    assert page.values("data-tile") == hand
    page.play_round()
    assert "2 days in a row" in page.text


def test_home_shows_that_today_s_deal_is_done_and_the_calendar_shows_its_place():
    page = daily()
    page.play_round()
    page = StandIn(page.stored)
    assert "Daily deal\xa0✓" in words(page.find("data-action", "daily")[0])
    page.send("calendar")
    place = ("1st", "2nd", "3rd", "4th")[facts(page).days[TODAY] - 1]
    assert words(page.find("data-value", TODAY)[0]) == f"25{place}"


def erase(page):
    page.send("lifetime")
    page.press("clear")
    page.press("yes")
    return page.reloaded()


def test_erasing_the_record_from_today_s_result_forgets_that_deal():
    page = daily()
    page.play_round()
    page = erase(page)
    page.send("daily")
    assert (facts(page).is_empty, page.screen) == (True, "play")


def test_a_reload_keeps_a_daily_deal_that_was_begun_by_a_link_and_undone():
    page = StandIn(fragment=link_to_the_daily_deal())
    for action in (page.settle, page.move) * 4 + (page.settle,):
        action()
    page.press("undo")
    page.press("leave")
    page.send("daily")
    for action in ("undo", "undo"):
        page.press(action)
    page.move()
    assert page.reloaded().values("data-tile") == page.values("data-tile")


def test_after_erasing_a_daily_deal_that_was_played_by_a_link_counts_again():
    page = StandIn(fragment=link_to_the_daily_deal())
    page.play_round()
    page = erase(page)
    page.send("daily")
    page.play_round()
    assert page.values("data-counts") == []
