import json

import pytest

from tests.support.pages import exported, fixture, moves, opened
from tests.support.stand_in import StandIn, words
from tests.support.tour import position


def test_storage_of_version_1_opens_whole():
    page = StandIn(fixture("storage-v1.json"))
    moved = ("lifetime", "lesson")
    assert page.stored.items() >= {
        i for i in fixture("storage-v1.json").items() if i[0] not in moved
    }
    assert page.scene["theme"] == "ivory"
    assert "pick your 0–5" in page.text
    page.press("leave")
    assert exported(page) == fixture("record-v1.json")
    page.send("lifetime")
    assert "Round 3" in page.text
    page.press("backup")
    [totals], released = json.loads(page.downloads[-1][1])["totals"], fixture("lifetime-v1.json")
    assert totals["deals"] == released["deals"]
    assert totals["rows"] == [row | {"matches": 0, "matches_won": 0} for row in released["rows"]]


def test_a_reload_at_any_point_resumes_the_same_position_with_redo():
    page = opened("five", 0)
    while page.screen != "result":
        page.fire() if page.timers else page.move()
        page.send("undo")
        again = StandIn(dict(page.stored))
        for each in (page, again):
            each.send("redo")
        assert (again.screen, again.text) == (page.screen, page.text)
        assert again.stored == page.stored
        page.settle()


def test_a_move_writes_the_same_little_however_long_the_game():
    page = StandIn()
    page.press("start")
    for _ in range(12):
        page.play_round()
        page.press("next-round")
    page = StandIn(page.stored)
    page.settle()
    page.move()
    [(key, text)] = page.scene["store"]
    assert (key, len(json.loads(text)["rounds"])) == ("game", 1)
    assert len(exported(page)["rounds"]) == 13
    page.send("lifetime")
    assert sum(json.loads(text)["page"]["wins"]) == 12


def test_a_replaced_game_leaves_no_rounds_behind():
    page = opened("record-v1")
    assert len(page.stored) == 4
    page.choose_file(position("blunder", 4))
    page.press("yes")
    assert list(page.stored) == ["spoiled", "game"]


def test_lost_rounds_are_owned_up_to():
    page = opened("record-v1")
    del page.stored[min(key for key in page.stored if key.startswith("round/"))]
    page = page.reloaded()
    assert len(exported(page)["rounds"]) == 2
    assert "the file begins at round 2" in page.text


@pytest.mark.parametrize(
    "text",
    ["", "{broken", '{"format": "gaple", "version": 3}', position("teams")[:-1] + ', "page": 1}'],
)
def test_an_unreadable_save_is_kept_for_download(text):
    page = StandIn({"game": text})
    assert (page.screen, page.stored) == ("setup", {"game": text})
    assert "has been kept" in page.text
    page.press("start")
    assert [key.split("-")[0] for key, _ in page.scene["store"]] == ["kept/game", "game"]
    page = StandIn(page.stored)
    page.press("menu")
    page.press("kept")
    assert [content for _, content in page.downloads] == [text]


def test_a_kept_save_comes_with_its_earlier_rounds_and_no_other_game_s():
    stored = opened("record-v1").stored | {"game": "{broken"}
    rounds = {key: text for key, text in stored.items() if key.startswith("round/")}
    page = StandIn(stored)
    page.choose_file(position("record-v1"))
    assert sum(key.startswith("round/") for key in page.stored) == 2 * len(rounds) == 4
    page.press("menu")
    page.press("kept")
    [(_, save), (name, earlier)] = page.downloads
    assert (save, name, json.loads(earlier)) == ("{broken", "gaple-kept-rounds.json", rounds)


@pytest.mark.parametrize("moves", [16, None], ids=["in play", "on the result"])
def test_no_update_is_offered_while_its_reload_would_lose_the_game(moves):
    page = opened("blunder", moves, update=True, storing=False)
    page.press("menu")
    assert not page.can("update")
    page.send("device", {"storing": True})
    assert page.can("update")
    assert StandIn(update=True, storing=False).can("update")


@pytest.mark.parametrize("key", ["lifetime", "profile"])
def test_unreadable_lifetime_figures_are_kept_too(key):
    page = StandIn({key: "{"})
    page.press("start")
    page.play_round()
    assert "{" in page.stored.values()


@pytest.mark.parametrize(
    ("language", "message"),
    [("en", "Round 1, move 3:"), ("fil", "Round 1, galaw 3:"), ("id", "Ronde 1, langkah 3:")],
)
def test_a_bad_import_is_explained_and_changes_nothing(language, message):
    page = opened("blunder", 16, languages=[language])
    saved = dict(page.stored)
    page.choose_file(position("blunder").replace('"5-6R"', '"5-6L"'))
    assert message in page.text
    assert (page.screen, page.stored) == ("play", saved)


def test_the_page_refuses_a_huge_file_and_one_with_no_person():
    page = StandIn()
    page.send("import", {"size": 6_000_000, "data": None})
    assert "larger than 5 MB" in page.text
    page.choose_file(position("blunder").replace("human", "easy"))
    assert "at least one person" in page.text


def test_another_tab_s_save_stops_play_until_one_is_chosen():
    page, other = opened("blunder", 17), opened("blunder", 4)
    page.send("stored", {"game": other.stored["game"]})
    page.send("close")
    page.settle()
    assert (page.screen, len(moves(page))) == ("clash", 17)
    page.press("other-tab")
    assert page.text == other.text


def test_a_second_tab_that_opens_while_the_computers_reply_asks_nothing():
    one = opened("blunder", 8)
    one.move()
    other = StandIn(one.stored)
    other.fire()
    one.settle()
    other.settle()
    for page in (one, other, one):
        page.hear()
        assert not page.find("data-dialog")
    assert one.values("data-tile") == other.values("data-tile")


def test_two_tabs_that_were_both_played_in_name_the_round_and_move_of_each():
    one = opened("blunder", 8)
    other = StandIn(one.stored)
    one.move()
    one.settle()
    other.press("undo")
    assert "Round 1, after 12 moves" in words(other.find("data-action", "other-tab")[0])
    assert "Round 1, after 4 moves" in words(other.find("data-action", "this-tab")[0])
