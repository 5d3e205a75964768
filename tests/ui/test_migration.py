"""What each release stored opens whole. Version 1's `localStorage` is imported once."""

import json

from tests.support.pages import LINKS, exported, facts, figures, fixture, moves, opened
from tests.support.stand_in import StandIn
from tests.support.tour import position


def test_all_of_version_1_is_taken_over_in_one_write():
    released = fixture("storage-v1.json")
    del released["settings"]  # They stay where they are.
    page = StandIn(released=released)
    assert dict(reversed(page.scene["store"])).items() >= released.items()
    page.press("leave")
    assert exported(page) == fixture("record-v1.json")
    assert figures(page)[0] == ("medium", 24, 8, 3)
    page.press("home")
    page.press("options")
    assert page.find("name", "name0")[0][1]["defaultValue"] == "Niño"


def test_it_is_taken_over_once():
    released = opened("blunder", 16).stored
    page = StandIn(released=released)
    page.move()
    page.settle()
    again = StandIn(page.stored, released=released)
    assert (len(moves(again)), again.scene["store"], again.can("kept")) == (20, [], False)


def test_a_game_of_version_1_does_not_replace_a_newer_one():
    page = StandIn(opened("blunder", 16).stored, released={"game": position("teams", 3)})
    page.press("menu")
    page.press("kept")
    assert (len(moves(page)), page.downloads[0][1]) == (16, position("teams", 3))


def test_an_unreadable_text_of_version_1_is_kept():
    page = StandIn(released={"game": "{broken"})
    page.press("start")
    assert "{broken" in page.stored.values()


def evening():
    """All that 99a5530 stored for a person with a match, dailies, puzzles and faces."""
    stored = fixture("storage-v2-evening.json")
    return StandIn(stored["texts"], today="2026-12-25"), stored


def test_all_of_version_2_opens():
    page, stored = evening()
    game = exported(page)
    assert [seat.pop("face") for seat in game["seats"]] == [5, 1, 2, 3]
    assert game == stored["export"]
    before = json.loads(fixture("storage-v2-evening.json")["texts"]["lifetime"])
    assert figures(page) == [
        (r["level"], r["played"], r["won"], r["practice"]) for r in before["rows"]
    ]
    profile = facts(page)
    assert (profile.days, sorted(profile.solved)) == (before["days"], before["solved"])
    assert [m._asdict() for m in profile.mistakes.values()] == before["mistakes"]
    assert "2026-12-24" in profile.dailies
    page.send("day", "2026-12-24")
    assert (page.screen, page.values("data-counts")) == ("result", [])
    assert page.reloaded().scene["store"] == []


def test_a_daily_deal_that_version_2_left_half_played_goes_on_and_keeps_the_streak():
    page, stored = evening()
    page = StandIn(page.stored, tab=stored["tab"], today="2026-12-26")
    assert len(page.values("data-tile")) == 6
    page.play_round()
    assert (page.values("data-counts"), "2 days in a row" in page.text) == ([], True)


def test_figures_that_an_old_tab_stores_again_count_once():
    page, _ = evening()
    before = figures(page)
    page.stored["lifetime"] = fixture("storage-v2-evening.json")["texts"]["lifetime"]
    assert figures(page.reloaded()) == before


def test_an_impossible_day_that_version_2_accepted_costs_nothing_else():
    stored = fixture("lifetime-v1.json") | {"days": {"9999-12-31": 1, "2026-12-24": 2}}
    page = StandIn({"lifetime": json.dumps(stored)})
    page.send("calendar")
    assert (page.screen, facts(page).days, len(figures(page))) == ("calendar", {"2026-12-24": 2}, 3)


def test_all_of_version_3_opens_unchanged():
    stored = fixture("storage-v3.json")
    page = StandIn(dict(stored["texts"]), today="2026-12-26")
    assert exported(page) == stored["export"]
    for action, value, screen in (("past", "result", "result"), ("link", LINKS["deal"], "play")):
        page.send(action, value)
        assert page.screen == screen
    assert (len(page.values("data-tile")), page.stored) == (6, stored["texts"])
