"""The first screen and its forms."""

import json

import pytest

from game import record
from game.rules import Rules
from tests.support.pages import LINKS, exported, moves, opened, set_table
from tests.support.rounds import seeded
from tests.support.stand_in import StandIn, walk, words
from ui.text.games import NAMED_GAMES


def players(page):
    return [(seat["name"], seat["player"]) for seat in exported(page)["seats"]]


def faces(page):
    chairs = {chair[1]["data-chair"]: chair for chair in page.find("data-chair")}
    worn = {seat: [n for n in walk(chair) if n[0] == "use"] for seat, chair in chairs.items()}
    return [worn[seat][0][1]["href"][-1] for seat in sorted(worn)]


def test_the_first_screen_has_no_field_and_one_tap_starts_the_owner_s_game():
    page = StandIn()
    assert page.values("name") == ["language"]
    page.press("start")
    game = exported(page)
    assert (game["version"], record.from_document(game).rules) == (1, Rules())
    assert players(page) == [("", "human"), *[("", "medium")] * 3]


@pytest.mark.parametrize(
    ("preset", "rules", "match"),
    [
        ("two", Rules("2x7", draw=True), {"scoring": "wins", "target": 3}),
        ("pairs", Rules(teams=True), {"scoring": "points", "target": 101}),
    ],
)
def test_a_preset_sets_every_option(preset, rules, match):
    page = StandIn()
    set_table(page, Rules("5x5", blank25=True, redeal=True), scoring="wins", preset=preset)
    page.press("change-game")
    assert [n[1]["value"] for n in page.find("name", "preset") if "checked" in n[1]] == [preset]
    page.press("close")
    page.press("start")
    game = exported(page)
    assert (record.from_document(game).rules, game.get("match")) == (rules, match)


@pytest.mark.parametrize("name", NAMED_GAMES)
def test_a_named_game_sets_every_option(name):
    page = StandIn()
    set_table(page, Rules("5x5", blank25=True, redeal=True), scoring="wins")
    page.press("change-game")
    page.press("pick-game", page.find("data-game", name)[0][1]["data-value"])
    page.press("start")
    game, (rules, goal) = exported(page), NAMED_GAMES[name]
    assert (record.from_document(game).rules, game.get("match")) == (rules, goal and goal._asdict())


def test_whatever_the_form_is_set_to_the_engine_takes():
    rng, page = seeded(1), StandIn()
    set_table(page, blank25=True)
    page.press("change-game")
    for _ in range(300):
        field = rng.choice(
            [n[1] for n in page.find("type") if n[1]["type"] in ("radio", "checkbox")]
        )
        value = field.get("value", "checked" not in field)
        page.send("draft", {"name": field["name"], "value": value})
        table = json.loads(page.stored["table"])
        assert not record.read_rules(table["rules"]).misplaced
        assert page.can("start")


@pytest.mark.parametrize("typed", ["0", "1000", "", "-3", "1.5", "ten", "²", "9" * 5000])
def test_a_bad_target_is_named_and_starts_nothing(typed):
    page = StandIn()
    set_table(page, scoring="points")
    page.press("change-game")
    page.send("draft", {"name": "target", "value": typed})
    page.send("start")
    [done] = page.find("key", "done")
    assert ("from 1 to 999" in page.text, "disabled" in done[1]) == (True, True)
    page.send("draft", {"name": "target", "value": " \uff15\uff10 "})
    page.press("close")
    page.press("start")
    assert exported(page)["match"]["target"] == 50


def test_the_last_table_is_remembered_and_the_classic_round_is_one_tap_away():
    page = StandIn()
    set_table(page, preset="two", name0="Ani", player1="human", name1="Ben")
    page = StandIn(page.stored)
    assert "2\xa0×\xa07" in words(page.find("data-action", "start")[0])
    page.press("known-game", "classic")
    assert players(page) == [("Ani", "human"), *[("", "medium")] * 3]
    page = StandIn(page.stored)
    page.press("home")
    page.press("together")
    page.press("start")
    assert players(page) == [("Ani", "human"), ("Ben", "human")]


def add_people(page, *names):
    for name in names:
        page.press("add-person")
        page.send("person", {"name": "name", "value": name})
        page.press("close")


@pytest.mark.parametrize(
    ("people", "alone", "rules"),
    [
        (2, False, Rules()),
        (2, True, Rules("2x7", draw=True)),
        (3, True, Rules("3x7", draw=True)),
        (4, False, Rules()),
        (5, True, Rules("5x5")),
    ],
)
def test_together_needs_only_the_number_of_people(people, alone, rules):
    page = StandIn()
    page.press("together")
    set_table(page, name1="Ben")
    add_people(page, *[""] * (people - 2))
    if alone:
        page.press("deal-for")
    page.press("start")
    game = record.from_document(exported(page))
    assert (game.rules, game.people, game.seats[1].name) == (rules, [*range(people)], "Ben")


def test_together_keeps_the_last_match_and_leaves_home_s_play_alone():
    page = StandIn()
    set_table(page, preset="two")
    page.send("back")
    remembered = page.stored["table"]
    page.press("together")
    add_people(page, "Cia")
    page.press("deal-for")
    page.press("start")
    game = exported(page)
    assert (game["rules"]["deal"], game["match"]) == ("3x7", {"scoring": "wins", "target": 3})
    assert page.stored["table"] == remembered


def test_play_still_starts_after_the_form_was_left_with_no_person():
    page = StandIn()
    set_table(page, player0="easy")
    page.press("leave")
    page.press("start")
    assert players(page)[0] == ("", "human")


def test_a_computer_whose_name_is_taken_finds_another():
    page = StandIn()
    set_table(page, name0="Budi", player1="human", name1="Lito")
    assert [words(row).split()[0] for row in page.find("data-seat")][2:] == ["Maya", "Agus"]


def test_a_face_is_picked_kept_and_never_worn_twice():
    page = StandIn()
    set_table(page, face0="2")
    assert (page.screen, page.find("data-dialog")) == ("setup", [])
    page.press("start")
    assert faces(page.reloaded()) == ["2", "1", "0", "3"]
    assert ("Budi" in page.text, "Adi" in page.text) == (False, True)


def test_going_home_never_asks_and_loses_nothing():
    page = opened("five", 11)
    page.press("reveal")
    page.press("home")
    assert (page.screen, page.find("data-tile")) == ("setup", [])
    page.press("start")
    assert page.screen == "ask"
    page.press("close")
    page.press("resume")
    assert (page.screen, len(moves(page))) == ("handoff", 11)


def test_nor_does_it_lose_a_side_game():
    page = StandIn(fragment=LINKS["deal"])
    page.move()
    page.settle()
    hand = page.values("data-tile")
    page.press("home")
    assert "A friend’s deal" in words(page.find("data-action", "resume")[0])
    page.press("resume")
    assert page.values("data-tile") == hand


def test_a_side_game_opened_from_home_returns_to_the_game():
    page = opened("blunder", 16)
    for action in ("home", "daily", "leave"):
        page.press(action)
    assert (page.screen, "Round 1" in page.text) == ("play", True)


def test_a_new_game_is_asked_about_once():
    page = opened("blunder", 16)
    for action in ("new-game", "yes", "options", "start"):
        page.tap(action)
    assert (page.screen, moves(page)) == ("play", [])


def test_escape_leaves_the_form_with_all_that_was_typed():
    page = StandIn()
    set_table(page, name0="Ani", deal="4x6")
    page.send("escape")
    page.press("options")
    assert words(page.find("data-seat", 0)[0]) == "Ani"
    page.press("change-game")
    assert "checked" in page.find("value", "4x6")[0][1]


def main_actions(page):
    return [
        n[1]["data-action"] for n in page.find("data-action") if "primary" in n[1].get("class", "")
    ]


def test_home_has_one_main_action_which_is_to_go_on_when_a_game_is_waiting():
    assert main_actions(StandIn()) == ["start"]
    page = opened("blunder", 16)
    page.press("home")
    assert main_actions(page) == ["resume"]


def test_the_main_action_repeats_the_last_game_by_its_name():
    page = StandIn()
    assert [n[1]["data-value"] for n in page.find("data-action", "known-game")] == [*NAMED_GAMES]
    page.press("known-game", "warung")
    first = exported(page)
    page.press("new-game")
    assert words(page.find("data-action", "start")[0]).startswith("Play Warung")
    page.press("start")
    again = exported(page)
    assert [again[key] == first[key] for key in ("rules", "match", "seats")] == [True] * 3


def test_each_of_ten_tables_is_on_home_and_only_two_come_before_the_named_games():
    page = opened("blunder", 16)
    for _ in range(10):
        page.send("together", "another")
        page.press("start")
        page.press("leave")
    actions = page.values("data-action")
    assert (main_actions(page), actions.count("open-table")) == (["resume"], 10)
    assert actions[: actions.index("known-game")].count("open-table") == 2


def test_each_named_game_and_preset_says_whether_it_discards_or_passes_and_none_is_tagged():
    page = StandIn()
    offered = page.find("data-action", "known-game")
    assert "house rule" not in page.text
    page.press("options")
    page.press("change-game")
    assert "house rule" not in page.text
    for node in offered + page.find("data-game"):
        rules, _goal = NAMED_GAMES[node[1]["data-value"]]
        assert ("discard" if rules.discard else "pass") in words(node)
    presets = [node for node in walk(page.find("class", "presets")[0]) if node[0] == "label"]
    assert ["discard" in words(node).lower() for node in presets] == [True, True]


def test_the_menu_is_grouped_by_what_it_acts_on():
    page = opened("blunder", 16)
    page.press("menu")
    groups = {}
    for node in walk(page.find("data-dialog", "menu")[0]):
        if node[0] in ("h2", "h3"):
            actions = groups[words(node)] = []
        elif "data-action" in node[1]:
            actions.append(node[1]["data-action"])
    assert groups["This game"] == ["log", "restart", "new-game"]
    assert {"daily", "puzzles", "learn"} <= set(groups["Play something else"])
    assert groups["Your results"] == ["lifetime"]
    assert groups["Files"][:3] == ["export", "choose-file", "paste"]


def test_the_menu_shares_gaple_with_a_sentence():
    page = StandIn(can_share=True, address="https://gaple.example/")
    page.press("menu")
    [button] = page.find("data-action", "send")
    assert words(button) == "Share Gaple"
    assert button[1]["data-value"].endswith("no ads: https://gaple.example/")
