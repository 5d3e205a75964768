"""Whatever the game exports, it imports."""

import json

import pytest

from tests.support.pages import FIXTURES, exported, figures, fixture, opened, set_table
from tests.support.stand_in import StandIn, words
from tests.support.tour import position

BACKUP = (FIXTURES / "lifetime-v1.json").read_text()
RESTORED = "Your record is restored: 40 rounds played, 13 won, 4 more as practice."


def rounds_in(stored):
    return {key: text for key, text in stored.items() if key.startswith("round/")}


@pytest.mark.parametrize("control", ["import", "restore"])
def test_a_backup_is_restored_and_says_what_it_held(control):
    page = opened("blunder", 16)
    saved = page.stored["game"]
    page.choose_file(BACKUP, control)
    assert (len(figures(page)), RESTORED in page.text) == (3, True)
    page.press("dismiss")
    page.choose_file(BACKUP, control)
    assert (RESTORED in page.text, page.stored["game"]) == (True, saved)


def test_the_kept_rounds_of_version_1_open():
    page = StandIn()
    page.choose_file(json.dumps(rounds_in(fixture("storage-v1.json")), indent=1))
    assert (page.screen, "names were not saved" in page.text) == ("result", True)
    assert exported(page)["rounds"] == fixture("record-v1.json")["rounds"][:2]


@pytest.mark.parametrize("changes", [{}, {"deal": "5x5", "discard": False, "blank25": True}])
def test_kept_rounds_come_back_in_their_order(changes):
    page = StandIn()
    set_table(page, **changes)
    page.press("start")
    for _ in range(11):
        page.play_round()
        page.press("next-round")
    played = exported(page)["rounds"][:-1]
    page = StandIn(dict(sorted(page.stored.items())) | {"game": "{broken"})
    page.press("kept")
    page.choose_file(page.downloads[-1][1])
    assert exported(page)["rounds"] == played


def test_each_game_s_kept_rounds_get_a_file_and_an_older_file_of_several_says_so():
    short, long = (rounds_in(opened("record-v1").stored) for _ in range(2))
    del short[max(short)]
    page = StandIn(short | long | {"game": "{broken"})
    page.press("kept")
    assert [json.loads(text) for _, text in page.downloads[1:]] == [short, long]
    page.choose_file(json.dumps(short | long))
    assert ("holds 2 games" in page.text, len(exported(page)["rounds"])) == (True, 2)


@pytest.mark.parametrize("text", ["", "[]", '{"hands": 3}', '{"hands": [[]]}', position("teams")])
def test_damaged_kept_rounds_are_refused(text):
    page = opened("blunder", 16)
    page.choose_file(json.dumps({"round/1/1": text}))
    assert (page.screen, len(page.find("class", "notice error"))) == ("play", 1)


def test_an_installed_iphone_app_says_where_safari_s_games_are():
    assert "record from Safari" in StandIn(stores_apart=True).text
    assert "record from Safari" not in StandIn().text
    page = StandIn(install="ios")
    page.press("install-steps")
    assert "record from Safari" in page.text


def test_kept_rounds_come_back_under_the_rules_that_they_were_played_by():
    page = StandIn(opened("record-v1").stored | {"game": "{broken"})
    page.press("kept")
    page.choose_file(page.downloads[-1][1])
    assert exported(page)["rules"] == fixture("record-v1.json")["rules"]
    assert "does not say" not in page.text


def test_older_kept_rounds_name_the_rules_that_they_leave_in_doubt():
    page = StandIn()
    page.choose_file(json.dumps(rounds_in(fixture("storage-v1.json"))))
    said = words(page.find("class", "notices")[0])
    assert ("Teams" in said, "25" in said, "Discard" in said) == (True, True, False)
