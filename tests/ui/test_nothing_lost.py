"""Play, names and rules outlast whatever a person does next."""

import json

import pytest

from game import record
from game.document import MAX_BYTES
from game.match import Match
from game.rules import Rules
from game.seats import NAME_LIMIT, default_seats
from tests.support.pages import LINKS, exported, fixture, moves, opened, set_table
from tests.support.rounds import dice, random_round
from tests.support.stand_in import StandIn, walk, words
from tests.support.tour import position
from ui.storage import export


def in_dialog(page, action):
    [button] = [
        n[1] for n in walk(page.find("data-dialog")[0]) if n[1].get("data-action") == action
    ]
    return button


def challenge(name="blunder"):
    page = opened(name)
    page.send("last-round")
    page.press("share")
    return page.find("data-link", "deal")[0][1]["value"][1:]


@pytest.mark.parametrize("replace", ["import", "new-game"])
def test_the_question_exports_what_it_is_about_to_replace(replace):
    page = opened("pairs", 11)
    match = exported(page)
    page.send("daily")
    page.choose_file(position("teams")) if replace == "import" else page.press(replace)
    page.press("export", in_dialog(page, "export")["data-value"])
    assert (page.screen, json.loads(page.downloads[-1][1])) == ("ask", match)


@pytest.mark.parametrize("finish", [False, True], ids=["half played", "finished"])
@pytest.mark.parametrize("way", ["back", "leave", "closing the tab", "second link", "import"])
def test_a_challenge_that_was_left_goes_on_or_shows_its_result(way, finish):
    link = challenge()
    page = StandIn(fragment=link)
    page.play_round() if finish else page.move()
    page.settle()
    left = page.screen, page.values("data-tile"), page.values("data-total")
    if way == "second link":
        page.send("link", challenge("teams"))
    elif way == "import":
        page.choose_file(position("teams"))
    elif way != "closing the tab":
        page.send(way)
    by_link, by_list = StandIn(page.stored, link), StandIn(page.stored)
    by_list.send("menu")
    by_list.press("challenges")
    by_list.press("challenge", by_list.find("data-action", "challenge")[-1][1]["data-value"])
    for again in (by_link, by_list):
        again.settle()
        assert (again.screen, again.values("data-tile"), again.values("data-total")) == left


def test_a_review_over_a_review_closes_nothing():
    page = opened("teams")
    page.press("review")
    page.send("link", challenge())
    page.play_round()
    totals = page.values("data-total")
    page.press("review")
    page.press("close")
    assert (page.values("data-total"), bool(page.find("data-duel"))) == (totals, True)
    page.send("back")
    assert page.screen == "review"


def test_a_side_game_opened_again_closes_no_other():
    page = StandIn()
    page.press("learn")
    page.send("link", LINKS["replay"])
    page.send("learn")
    page.press("leave")
    assert page.screen == "review"


def test_the_last_result_opens_again_after_the_next_round():
    page = opened("blunder")
    totals = page.values("data-total")
    page.press("next-round")
    saved = page.stored["game"]
    page.press("menu")
    page.press("past", "result")
    page = page.reloaded()
    for action in ("undo", "restart", "next-round"):
        page.send(action)
    assert (page.screen, page.values("data-total"), page.can("review")) == ("result", totals, True)
    page.press("leave")
    assert (page.screen, page.stored["game"]) == ("play", saved)


def test_the_last_finale_and_its_record_outlast_a_rematch_until_another_match_ends():
    page = opened("pairs")
    sheet = words(page.find("aria-label", "Score sheet")[0])
    page.press("rematch")
    page.play_round()
    page.press("next-round")
    page.send("past", "finale")
    assert (page.screen, words(page.find("aria-label", "Score sheet")[0])) == ("finale", sheet)
    assert exported(page) == fixture("pairs.json")
    page.choose_file(position("stock"))
    page.press("yes")
    page.press("rematch")
    assert sum(key.startswith("round/") for key in page.stored) == 2


@pytest.mark.parametrize("then", ["classic", "rematch", "import", "daily"])
def test_the_remembered_table_stays(then):
    page = StandIn()
    set_table(page, preset="pairs", name0="Ani", player1="human", name1="Ben", name2="Pak Joko")
    page.send("back")
    remembered = page.stored["table"]
    if then == "classic":
        page.send("known-game", "classic")
    elif then == "daily":
        page.send("daily")
        page.play_round()
        page.press("next-round")
    else:
        page.choose_file(position("stock"))
        page.send(then) if then == "rematch" else None
    assert ("game" in page.stored, page.stored["table"]) == (True, remembered)


def losses(page, **field):
    """What the game's dialog says is gone, after this change in it."""
    page.press("change-game")
    for name, value in field.items():
        page.send("draft", {"name": name, "value": value})
    said = words(page.find("class", "losses")[0])
    page.press("close")
    return said


def test_a_preset_or_a_deal_says_what_it_took_away():
    page = StandIn()
    set_table(page, Rules(blank25=True, redeal=True), player3="human", name3="Dewi")
    assert losses(page) == ""
    said = losses(page, preset="two")
    assert ("25" in said, "Deal again" in said) == (True, True)
    assert "Dewi" in words(page.find("data-seat", 1)[0])
    assert "Teams" in losses(page, preset="pairs", deal="5x5")


def test_a_deal_for_five_keeps_the_rules_that_suit_and_names_the_rest():
    page = StandIn()
    rules = Rules(discard=False, teams=True, first="6-6", redeal=True)
    set_table(page, rules, scoring="points", player1="human", player2="human", name2="Ben")
    for _ in range(2):
        page.press("add-person")
        page.press("close")
    page.press("deal-for")
    said = words(page.find("class", "notice news")[0])
    assert ("Teams" in said, "Deal again" in said) == (True, False)
    page.press("start")
    game = record.from_document(exported(page))
    assert (game.rules, game.scoreboard.scoring) == (rules.with_deal("5x5"), "points")
    assert (game.people, game.seats[2].name) == ([*range(5)], "Ben")


def test_faces_are_kept_through_a_record_and_a_link():
    page = StandIn()
    set_table(page, face1="6")
    page.press("start")
    page.play_round()
    other = StandIn()
    other.choose_file(json.dumps(exported(page)))
    assert [seat["face"] for seat in exported(other)["seats"]] == [0, 6, 2, 3]
    other.press("share")
    for link in other.find("data-link"):
        assert "Rina" in StandIn(fragment=link[1]["value"][1:]).text


@pytest.mark.parametrize("faces", [[7, 7, None, "x"], [-1, 8, True, 1.5]])
def test_faces_that_make_no_sense_are_passed_over(faces):
    game = json.loads(position("blunder"))
    game["seats"] = [seat | {"face": face} for seat, face in zip(game["seats"], faces, strict=True)]
    assert sorted(record.from_document(game).faces) == [*range(8)]


def test_a_name_has_one_limit_in_the_form_a_record_and_a_link():
    page = StandIn()
    set_table(page, name0="é" * 5000)
    page.press("edit-seat", "0")
    assert page.find("name", "name")[0][1]["maxlength"] == NAME_LIMIT
    page.press("close")
    page.press("start")
    assert exported(page)["seats"][0]["name"] == "é" * NAME_LIMIT
    game = json.loads(position("five"))
    game["seats"] = [seat | {"name": "😀" * 200_000} for seat in game["seats"]]
    page = StandIn()
    page.choose_file(json.dumps(game, ensure_ascii=False))
    assert f"{NAME_LIMIT} letters" in page.text
    page = page.reloaded()
    assert {seat["name"] for seat in exported(page)["seats"]} == {"😀" * NAME_LIMIT}
    page.press("share")
    assert StandIn(fragment=page.find("data-link", "replay")[0][1]["value"][1:]).screen == "review"


def test_a_save_that_enormous_names_took_over_the_limit_opens():
    game = json.loads(position("blunder", 16))
    game["seats"][0]["name"] = "é" * 1_000_000
    assert len(text := json.dumps(game)) > MAX_BYTES
    assert len(moves(StandIn({"game": text}))) == 16
    assert StandIn({"game": text}).screen == "play"


def long_match(rounds):
    """A finished match of one round over and over, which its leader wins."""
    rules = Rules("2x7")
    tries = (random_round(rules, rng) for rng in dice(rules, 20))
    played = next(each for each in tries if each.result.ranking[0] == each.deal.leader)
    game = record.to_document(Match(default_seats(2), played))
    match = {"match": {"scoring": "wins", "target": rounds}}
    return record.to_document(
        record.from_document(game | match | {"rounds": game["rounds"] * rounds})
    )


def test_a_large_import_shows_its_progress_and_its_finale_draws_the_last_lines():
    page, shares = opened("blunder", 0), []
    page.tick = 0.01
    page.choose_file(json.dumps(long_match(300)), wait=False)
    while page.screen == "importing":
        shares += page.values("value")
        page.fire()
    assert (shares == sorted(shares), len(set(shares)) > 5) == (True, True)
    rows = [row for row in walk(page.find("aria-label", "Score sheet")[0]) if row[0] == "tr"]
    assert (page.screen, len(rows) <= 103) == ("finale", True)


def test_a_large_import_can_be_called_off():
    page = opened("blunder", 16)
    stored = dict(page.stored)
    page.choose_file(json.dumps(long_match(100)), wait=False)
    page.press("close")
    page.settle()
    assert (page.screen, page.stored) == ("play", stored)


def test_an_export_is_no_larger_than_the_tightest_file_that_json_can_be():
    text = json.dumps(long_match(100), separators=(",", ":"))
    page = StandIn()
    page.choose_file(text)
    page.press("export")
    assert page.downloads[0][1] == text + "\n"


def test_a_game_too_long_for_one_file_is_exported_in_parts_that_each_open(monkeypatch):
    monkeypatch.setattr(export, "_ROOM", 2500)
    page, whole = StandIn(), long_match(40)
    page.choose_file(json.dumps(whole))
    page.press("export")
    parts = [record.loads(text) for _, text in page.downloads]
    assert (len(parts) > 2, f"{len(parts)} files" in page.text) == (True, True)
    assert max(len(text) for _, text in page.downloads) < 3000
    assert sum(len(part.earlier) + 1 for part in parts) == 40
    assert parts[-1].scoreboard == record.from_document(whole).scoreboard


def test_a_game_is_stored_again_after_storage_is_wiped_under_it():
    page = opened("record-v1")
    page.stored.clear()
    page.press("redo")
    assert len(exported(page.reloaded())["rounds"]) == 3


@pytest.mark.parametrize("answer", ["this-tab", "other-tab"])
def test_the_game_that_is_chosen_after_a_clash_is_whole_and_the_other_leaves_nothing(answer):
    one = opened("record-v1")
    other = StandIn(one.stored)
    other.choose_file(position("pairs", 3))
    other.press("yes")
    one.press("redo")
    assert one.find("data-dialog", "clash")
    one.press(answer)
    count = {"this-tab": 3, "other-tab": 7}[answer]
    assert len(exported(one)["rounds"]) == len(exported(one.reloaded())["rounds"]) == count
    assert sum(key.startswith("round/") for key in one.stored) == count - 1


def test_safari_s_players_are_told_once_on_a_result_and_always_on_home():
    page = StandIn(clears_storage=True, install="ios")
    assert ("seven days" in page.text, page.can("install-steps"), page.can("backup")) == (True,) * 3
    page.choose_file(position("blunder", 24))
    assert "seven days" not in page.text
    page.play_round()
    assert ("seven days" in page.text, page.can("backup")) == (True, True)
    page.press("install-steps")
    assert ("⋯" in page.text, "Add to Home Screen" in page.text) == (True, True)
    assert "seven days" not in page.reloaded().text + StandIn().text


@pytest.mark.parametrize("action", ["export", "backup", "share-picture"])
def test_a_chat_app_s_browser_says_how_to_get_to_a_real_one(action):
    page = opened("pairs", saves_files=False)
    page.send(action)
    [(effect, texts)] = map(dict.values, page.scene["effects"])
    assert (page.downloads, effect, "Open in browser" in page.text) == ([], "OfferTexts", True)
    if action == "export":
        [number] = [node[1]["data-value"] for node in page.find("data-action", "copy-offered")]
        assert json.loads(texts[number]) == fixture("pairs.json")
        assert "hands" not in json.dumps(page.scene["page"])


def test_a_second_tab_on_home_adds_to_the_remembered_table():
    one = StandIn()
    other = StandIn(one.stored)
    set_table(one, name0="Ani", player1="expert")
    other.hear()
    set_table(other, scoring="wins")
    table = json.loads(one.stored["table"])
    assert table["seats"][:2] == [["Ani", "human"], ["", "expert"]]
    assert table["match"]["scoring"] == "wins"
