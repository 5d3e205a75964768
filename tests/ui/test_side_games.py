import json

import pytest

from tests.support.pages import LINKS, exported, figures, fixture, front, opened
from tests.support.stand_in import StandIn, walk, words
from ui.storage import links

OPENERS = {
    "lesson": ("learn", None),
    "daily": ("daily", None),
    "deal": ("link", LINKS["deal"]),
    "replay": ("link", LINKS["replay"]),
}
each_side_game = pytest.mark.parametrize("kind", OPENERS)


def title(page):
    return next(words(node) for node in walk(page.scene["page"]) if node[0] == "h1")


def advance(page):
    if page.screen == "review":
        page.press("step-by", 1)
        return
    if title(page) == "Lesson" and not page.can("hint"):
        page.press("confirm")
    page.settle()
    page.hint()
    page.press("confirm")
    page.settle()


def leave(page):
    if not page.can("leave"):
        page.press("menu")
    page.press("leave")


def daily(stored=None, **device):
    page = StandIn(stored, **device)
    page.press("daily")
    page.settle()
    return page


def replay_of(page):
    page.press("share")
    return page.find("data-link", "replay")[0][1]["value"][1:]


@pytest.fixture(scope="module")
def friend_s_daily():
    page = daily()
    page.play_round()
    return replay_of(page)


@each_side_game
def test_it_opens_unasked_and_gives_the_game_back_untouched(kind):
    page = opened("blunder", 17)
    page.press("undo")
    saved, before = page.stored["game"], page.text
    page.send(*OPENERS[kind])
    assert page.screen == ("review" if kind == "replay" else "play")
    assert page.text != before
    advance(page)
    leave(page)
    assert (page.stored["game"], page.text, page.can("redo")) == (saved, before, True)


@each_side_game
def test_the_computers_wait_behind_it_and_a_shared_game_comes_back_covered(kind):
    page = opened("five", 11)
    page.press("reveal")
    page.send(*OPENERS[kind])
    page.send("back")
    assert page.screen == "handoff"
    page.move()
    saved = page.stored["game"]
    page.send(*OPENERS[kind])
    advance(page)
    assert page.stored["game"] == saved


@each_side_game
def test_it_survives_a_reload_of_its_own_tab_and_of_no_other(kind):
    first = opened("blunder", 16)
    second = StandIn(first.stored)
    second.send(*OPENERS[kind])
    if kind != "replay":
        advance(second)
    again = second.reloaded()
    assert again.screen == second.screen
    assert again.values("data-tile") == second.values("data-tile")
    assert again.scene["board"]["spots"] == second.scene["board"]["spots"]
    assert first.reloaded().values("data-tile") == first.values("data-tile")
    leave(again)
    assert again.reloaded().values("data-tile") == first.values("data-tile")


def test_side_games_stack_and_each_back_leaves_one():
    page = opened("blunder", 16)
    seen = [page.text]
    for kind in ("lesson", "daily", "replay"):
        page.send(*OPENERS[kind])
        seen.append(page.text)
    page = page.reloaded()
    while seen:
        assert (page.text, page.scene["layers"]) == (seen.pop(), len(seen) + 1)
        page.send("back")


def test_neither_escape_nor_a_second_close_leaves_a_table():
    page = daily()
    for name in ("rules", "close", "close", "escape"):
        page.send(name)
    assert title(page) == "Daily deal"


def test_a_daily_deal_that_was_left_half_played_goes_on_and_still_counts():
    page = daily()
    page.move()
    page.settle()
    hand = page.values("data-tile")
    page.press("leave")
    page = daily(page.stored)
    assert (page.values("data-tile"), len(hand)) == (hand, 6)
    page.play_round()
    assert [(row[1], row[3]) for row in figures(page)] == [(1, 0)]


@pytest.mark.parametrize("where", ["this tab", "another tab"])
def test_a_replay_of_the_daily_deal_makes_it_practice(friend_s_daily, where):
    page = daily()
    page.move()
    if where == "this tab":
        page.send("link", friend_s_daily)
        page.press("close")
    else:
        StandIn(page.stored, friend_s_daily)
        page.hear()
    page.play_round()
    assert (figures(page), page.values("data-counts")) == ([("medium", 0, 0, 1)], ["practice"])


def test_undo_and_redo_from_the_result_leave_one_answer():
    page = daily()
    page.play_round()
    counted, result = figures(page), words(page.find("class", "panel")[0])
    assert (counted[0][1], counted[0][3]) == (1, 0)
    page.press("undo")
    page.press("redo")
    assert (figures(page), words(page.find("class", "panel")[0])) == (counted, result)
    assert not page.find("data-counts")


def test_a_finished_daily_deal_shows_its_result_and_offers_a_second_go_as_practice():
    page = daily()
    page.play_round()
    counted, totals = figures(page), page.values("data-total")
    page.press("next-round")
    assert "Round 2" in page.text
    assert len(exported(page)["rounds"]) == 2
    page.send("daily")
    assert (page.screen, page.values("data-total")) == ("result", totals)
    assert not page.can("next-round")
    page.press("play-again")
    page.settle()
    while page.screen != "result":
        page.send("tile", page.find("data-playable")[-1][1]["data-tile"])
        page.send("end", "R")
        page.press("confirm")
        page = page.reloaded()
        page.settle()
    assert page.values("data-total") != totals
    assert (figures(page), page.values("data-counts")) == (counted, ["again"])
    page.press("leave")
    page.send("daily")
    assert (page.values("data-total"), page.values("data-counts")) == (totals, [])


def test_two_tabs_share_one_go_at_the_daily_deal():
    one = daily()
    other = daily(one.stored)
    other.move()
    one.hear()
    assert (one.values("data-tile"), one.scene["store"]) == (other.values("data-tile"), [])


def test_a_glance_stores_nothing_and_midnight_does_not_take_a_begun_deal_away():
    page = daily()
    for day in range(1, 10):
        page.set_date(f"2027-01-0{day}")
        page.send("daily")
    assert page.stored == {}
    page.settle()
    page.move()
    hand = page.values("data-tile")
    assert StandIn(page.stored, tab=page.tab, today="2027-01-10").values("data-tile") == hand


def test_another_tab_s_move_is_asked_about_only_once_the_side_game_is_left():
    page = opened("blunder", 16)
    page.send("daily")
    StandIn(page.stored).press("undo")
    page.hear()
    assert page.screen == "play"
    page.press("leave")
    assert page.screen == "clash"


RUNS = [
    json.dumps([["puzzle", json.dumps([None, "own", 0, 0, [], 0, run])]])
    for run in ("x", -8, 10**9)
]


@pytest.mark.parametrize("tab", ["", "{", "[1]", '[["puzzle", "1"]]', '[["lesson", "x"]]', *RUNS])
def test_a_damaged_bookmark_leaves_the_game_in_front(tab):
    page = opened("blunder", 16)
    assert StandIn(page.stored, tab=tab).values("data-tile") == page.values("data-tile")


@pytest.mark.parametrize("today", ["2026-12-25", "2027-01-02"])
def test_a_daily_deal_stored_by_version_1_opens_there(today):
    stored = fixture("storage-v1-daily.json")
    moves = json.loads(stored["game"])["rounds"][0]["moves"]
    page = StandIn(stored, today=today)
    assert (title(page), exported(page)["rounds"][0]["moves"]) == ("Daily deal", moves)
    page.move()
    page = page.reloaded()
    assert exported(page)["rounds"][0]["moves"][:-1] == moves
    page.play_round()
    assert [(row[1], row[3]) for row in figures(page)] == [(1, 0)]
    page.press("leave")
    assert StandIn(page.stored).screen == "setup"


def test_a_replay_stored_by_version_1_opens_until_it_is_left():
    page = StandIn(opened("teams", 9).stored | {"replay": LINKS["replay"]})
    assert page.screen == page.reloaded().screen == "review"
    assert front(page).review.analysis.moves == links.read(LINKS["replay"]).state.revealed.moves
    page.press("close")
    assert page.screen == StandIn(page.stored).screen != "review"
