"""What each release stored opens whole. Version 1's `localStorage` is imported once."""

import json

import pytest

from tests.support.pages import LINKS, exported, facts, figures, fixture, front, moves, opened
from tests.support.phones import Phone, banner, play_match, play_round, tally, wiped_and_restored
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
    page.press("edit-seat", "0")
    assert page.find("name", "name")[0][1]["defaultValue"] == "Niño"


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


def test_all_of_version_3_opens():
    stored = fixture("storage-v3.json")
    page = StandIn(dict(stored["texts"]), today="2026-12-26")
    assert exported(page) == stored["export"]
    for action, value, screen in (("past", "result", "result"), ("link", LINKS["deal"], "play")):
        page.send(action, value)
        assert page.screen == screen
    assert (len(page.values("data-tile")), page.stored["profile"]) == (
        6,
        stored["texts"]["profile"],
    )
    assert page.reloaded().scene["store"] == []


def version_3():
    """All that 1c1381c stored for a person with a match, the ladder, challenges and dailies."""
    stored = fixture("storage-v3-evening.json")
    return StandIn(dict(stored["texts"]), today="2026-12-25"), stored


def test_version_3_s_game_and_past_results_open_with_their_sheets():
    page, stored = version_3()
    assert exported(page) == stored["game"]
    sheet = front(page).state.history
    assert len(sheet.lines) == sheet.rounds > 0
    page.send("past", "finale")
    assert (exported(page), page.values("data-score")) == (
        stored["finale"],
        stored["finale_scores"],
    )
    assert len(front(page).state.sheet.lines) == len(stored["finale"]["rounds"])
    page.send("past", "result")
    assert page.values("data-total") == stored["result_totals"]
    assert page.stored["profile"] == stored["texts"]["profile"]
    assert (page.reloaded().scene["store"], page.can("kept")) == ([], False)
    page.press("leave")
    page.press("rematch")
    page.send("past", "finale")
    assert exported(page) == stored["game"]


def test_version_3_s_ladder_match_goes_on_with_no_undo():
    page, stored = version_3()
    page.send("ladder")
    page.press("sit-down", "porch")
    assert exported(page) == stored["rung"]
    assert not page.find("data-action", "undo")
    while page.screen != "finale":
        page.play_round()
        page.press("next-round")
    assert len(front(page).state.sheet.lines) == len(exported(page)["rounds"])


def test_version_3_s_challenges_and_daily_deals_open_where_they_were():
    page, stored = version_3()
    page.send("day", "2026-12-24")
    assert page.values("data-total") == stored["daily_totals"]
    page.send("daily")
    assert page.values("data-tile") == stored["daily_hand"]
    shown = []
    for link in stored["links"]:
        page.send("link", link)
        shown.append(page.values("data-total") or page.values("data-tile"))
    assert sorted(shown, key=len) == [stored["challenge_totals"], stored["challenge_hand"]]


ANSWER = f"[1,{2**33},null]"


def updated(network, old, fragment=""):
    return Phone(network, dict(old["texts"]), fragment, tab=None if fragment else old["tab"])


@pytest.mark.parametrize("by_link", [False, True])
def test_a_table_that_1c1381c_left_in_play_goes_on_once_its_phones_have_updated(network, by_link):
    old = fixture("table-v1.json")
    secret = json.loads(old["host"]["texts"]["phones/host"])["secret"]
    pair = {f"{1:064x}", f"{2:064x}"}
    network.retained = {topic: (secret, pair, text) for topic, text in old["retained"].items()}
    guest = updated(network, old["guest"], old["invitation"] * by_link)
    # This is how 1c1381c answers a report in another protocol.
    network.publish(max(old["retained"]).replace("/up", "/down"), (secret, pair, ANSWER), False)
    network.flush()
    assert banner(guest) == "The host has an older Gaple, and must update it."
    host = updated(network, old["host"], old["invitation"] * by_link)
    network.wait(2)
    assert [phone.values("data-tile") for phone in (host, guest)] == [
        old[role]["hand"] for role in ("host", "guest")
    ]
    assert exported(host) == exported(guest) == old["export"]
    play_match(host)
    assert exported(host) == exported(guest)
    assert exported(host)["rounds"][:2] == old["export"]["rounds"]
    assert [played for _won, played in tally(guest).values()] == [1, 1]
    assert not [key for key in host.stored | guest.stored if key.startswith("phones/")]


def test_a_guest_who_slept_through_a_rematch_of_1c1381c_gets_all_of_its_rounds(network):
    host, guest = (updated(network, old) for old in fixture("table-v1-absent.json")["slept"])
    network.wait(2)
    play_match(host)
    assert exported(host) == exported(guest)
    assert figures(guest)[-1][1] == len(exported(host)["rounds"])


@pytest.mark.parametrize("has_slept", [False, True])
def test_a_guest_of_1c1381c_who_updates_late_is_shown_what_they_missed(network, has_slept):
    olds = [fixture("table-v1.json")[role] for role in ("host", "guest")]
    old_host, old_guest = fixture("table-v1-absent.json")["slept"] if has_slept else olds
    host = updated(network, old_host)
    network.wait(30)
    host.tap("lend-seat")
    play_match(host)
    missed = len(exported(host)["rounds"]) - (0 if has_slept else 2)
    host.tap("rematch")
    guest = updated(network, old_guest)
    network.wait(2)
    assert banner(guest) == f"{missed} rounds ended while you were away."


def test_the_computer_plays_the_seat_of_a_guest_who_had_left_a_table_of_1c1381c(network):
    host, guest = (updated(network, old) for old in fixture("table-v1-absent.json")["left"])
    network.wait(2)
    play_round(network)
    assert (host.screen, guest.screen) == ("result", "result")


def test_the_old_link_of_a_table_of_1c1381c_leads_its_host_to_the_table_from_a_copy(network):
    old = fixture("table-v1.json")
    host, _guest = (updated(network, old[role]) for role in ("host", "guest"))
    network.wait(2)
    play_match(host)
    restored = wiped_and_restored(host).reopened(old["invitation"])
    assert (restored.can("start"), tally(restored)) == (True, tally(host))


def test_a_lobby_that_1c1381c_left_open_keeps_its_guest(network):
    old = fixture("table-v1.json")["lobby"]
    host, guest = (Phone(network, dict(old[role])) for role in ("host", "guest"))
    for phone in (host, guest):
        phone.tap("open-table")
    host.tap("start")
    assert [len(phone.values("data-tile")) for phone in (host, guest)] == [7, 7]


def test_a_table_from_a_later_release_is_set_aside():
    text = fixture("table-v1.json")["host"]["texts"]["phones/host"].replace(":1,", ":9,", 1)
    page = StandIn({"phones/host": text})
    page.press("kept")
    assert page.downloads[0][1] == text


def test_all_of_version_4_opens_from_storage_and_from_a_copy():
    stored, wiped = fixture("storage-v4.json"), StandIn()
    wiped.choose_file(json.dumps(stored["copy"]))
    for page in (StandIn(dict(stored["texts"])), wiped.reloaded()):
        assert (exported(page), stored["export"]["version"]) == (stored["export"], 3)
        assert [list(row) for row in figures(page)] == stored["figures"]
        assert len(facts(page).dailies) == 1


def test_a_table_of_version_2_goes_on_with_its_tally(network):
    old = fixture("table-v2.json")
    host, guest = (Phone(network, dict(old[role]["texts"])) for role in ("host", "guest"))
    network.wait(2)
    for phone, role in ((host, "host"), (guest, "guest")):
        if phone.can("open-table"):
            phone.tap("open-table")
        assert phone.values("data-tile") == old[role]["hand"]
        assert {name: list(row) for name, row in tally(phone).items()} == old["tally"]
    play_match(host)
    assert [played for _won, played in tally(guest).values()] == [2, 2]
