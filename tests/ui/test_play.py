import json

import pytest

from game import ai
from game.rules import RULE_SETS, Rules
from game.terms import rules_document
from gaple.analyse import analyse
from tests.support.pages import exported, moves, opened, set_table
from tests.support.stand_in import StandIn, words
from tests.support.tour import position
from ui.table import frame


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda r: "-".join(map(str, r)))
def test_two_rounds_from_the_setup_screen(rules):
    page = StandIn()
    set_table(page, rules, player2="human", name2=" Ayu ")
    page.press("start")
    page.play_round()
    page.press("next-round")
    page.play_round()
    document = exported(page)
    assert (document["rules"], len(document["rounds"])) == (rules_document(rules), 2)
    assert document["seats"][2] == {"name": "Ayu", "player": "human"}
    result = analyse(json.dumps(document).encode())["result"]
    assert page.values("data-seat") == list(result["ranking"])
    assert page.values("data-total") == [result["totals"][seat] for seat in result["ranking"]]


def test_a_game_needs_a_person_and_teams_need_four_seats():
    page = StandIn()
    set_table(page, Rules(teams=True), deal="5x5", player0="easy")
    page.send("start")
    assert "At least one player must be a person." in page.text
    assert (page.screen, page.can("start")) == ("setup", False)
    page.press("change-game")
    assert (page.find("name", "teams"), "Teams need four players." in page.text) == ([], True)
    page.send("draft", {"name": "deal", "value": "4x7"})
    assert "checked" not in page.find("name", "teams")[0][1]


def test_selecting_only_previews():
    page = opened("blunder", 16)
    page.send("tile", "6-6")
    assert "does not fit: it has no 4 or 5" in page.text
    assert not page.can("confirm")
    page.send("tile", "4-5")
    assert (page.values("data-end"), page.can("confirm")) == (["L", "R"], False)
    page.send("end", "L")
    assert "The ends will be 5 and 5." in page.text
    page.send("tile", "3-4")
    assert (page.values("data-end"), page.can("confirm")) == (["L"], True)
    assert len(moves(page)) == 16
    page.press("confirm")
    page.send("confirm")
    assert moves(page)[16:] == ["3-4L"]


def test_a_pass_needs_no_selection():
    game = json.loads(position("teams"))
    count = game["rounds"][0]["moves"].index("pass")
    game["rounds"][0]["moves"][count:] = []
    turn = analyse(json.dumps(game).encode())["turn"]
    game["seats"] = [{"player": "human" if seat == turn else "easy"} for seat in range(4)]
    page = StandIn()
    page.choose_file(json.dumps(game))
    page.press("confirm")
    assert moves(page)[count:] == ["pass"]


def test_redo_brings_back_the_same_replies_without_thinking(monkeypatch):
    page = opened("blunder", 16)
    before = moves(page)
    page.press("undo")
    page.press("undo")
    assert moves(page) == before[:8]
    monkeypatch.delattr(ai, "think")
    page.press("redo")
    page.press("redo")
    page.settle()
    assert (moves(page), page.can("redo"), page.screen) == (before, False, "play")


def test_computers_go_on_where_redo_runs_out_of_replies():
    page = opened("blunder", 18)
    page.press("undo")
    page.press("redo")
    assert len(moves(page)) == 18
    page.settle()
    assert len(moves(page)) == 20


@pytest.mark.parametrize("answer_ready", [False, True])
@pytest.mark.parametrize(
    ("interruption", "left"),
    [(["undo"], 16), (["restart", "yes"], 0), (["rules"], 17), (["menu"], 17), (["new-game"], 17)],
)
def test_a_late_reply_is_dropped(interruption, left, answer_ready):
    page = opened("blunder", 17)
    if answer_ready:
        page.fire()
    for action in interruption:
        page.press(action)
    page.settle()
    assert len(moves(page)) == left


def test_a_late_reply_is_dropped_even_when_the_log_is_as_long_again():
    page = opened("blunder", 17)
    page.fire()
    late = page.timers.pop()
    page.press("undo")
    page.move()
    late[1]()
    assert len(moves(page)) == 17
    page.settle()
    assert len(moves(page)) == 20


def test_play_goes_on_after_the_rules_close():
    page = opened("blunder", 17)
    page.press("rules")
    page.settle()
    page.press("close")
    page.settle()
    assert len(moves(page)) == 20


@pytest.mark.parametrize(("speed", "pause"), [("slow", 1.7), ("normal", 0.9), ("fast", 0.3)])
def test_each_computer_move_waits_for_its_pause(speed, pause):
    page = opened("blunder", 17, stored={"settings": json.dumps({"speed": speed})})
    page.settle()
    assert page.now == pytest.approx(3 * pause, abs=0.01)


def test_the_page_plays_what_the_command_line_does():
    game = json.loads(position("blunder", 9))
    for seat in game["seats"][1:]:
        seat["player"] = "expert"
    page = StandIn()
    page.choose_file(json.dumps(game))
    page.settle()
    for count in (9, 10, 11):
        game["rounds"][0]["moves"] = moves(page)[:count]
        answer = analyse(json.dumps(game).encode(), "expert", game["seed"])
        assert answer["move"] == moves(page)[count]


def test_a_slow_device_gets_the_same_replies_as_a_fast_one():
    pages = [
        StandIn({"game": position("blunder", 1).replace("medium", "expert")}) for _ in range(2)
    ]
    pages[1].tick = 0.05
    for page in pages:
        page.settle()
    assert (len(moves(pages[0])), moves(pages[1])) == (4, moves(pages[0]))


@pytest.mark.parametrize("action", ["restart", "new-game", "import"])
def test_play_is_not_thrown_away_unasked(action):
    page = opened("blunder", 16)
    saved = dict(page.stored)
    page.choose_file(position("teams")) if action == "import" else page.press(action)
    assert page.screen == "ask"
    page.press("close")
    assert (page.screen, page.stored) == ("play", saved)


def test_with_no_play_to_lose_nothing_is_asked():
    page = opened("blunder", 0)
    assert not any(map(page.can, ("undo", "redo", "restart")))
    page.press("new-game")
    assert page.screen == "setup"


@pytest.mark.parametrize("where", ["thinking", "drawing"])
def test_a_fault_is_shown_and_recovered_from(monkeypatch, where):
    def broken(*_, **__):
        raise KeyError("2-3")

    page = opened("blunder", 16)
    page.expects_fault = True
    if where == "thinking":
        monkeypatch.setattr(ai, "think", broken)
        page.send("undo")
        page.move()
    else:
        monkeypatch.setattr(frame, "felt", broken)
        page.send("away")
    page.settle()
    assert page.screen == "fault"
    assert "KeyError" in page.text
    assert "in broken" in page.faults[0]
    assert "2-3" not in page.faults[0]
    assert "2-3" not in json.dumps({**page.scene, "store": None})
    page.press("rescue")
    assert json.loads(page.downloads[0][1])["rounds"][0]["moves"] == moves(page)
    monkeypatch.undo()
    page.press("recover")
    page.play_round()


def test_a_fault_fails_a_test_that_does_not_expect_it(monkeypatch):
    page = opened("blunder", 16)
    monkeypatch.setattr(frame, "felt", None)
    with pytest.raises(AssertionError, match=r"(?s)TypeError.*play_screen\.py"):
        page.send("away")


def test_only_what_just_happened_is_announced():
    page = opened("blunder", 8)
    heard = []
    for action in ("undo", "redo"):
        page.press(action)
        heard.append([words(line) for line in page.find("aria-live")[0][2]])
    replies = ["Sari placed 2–4.", "Budi discarded a tile.", "Lito placed double 2."]
    assert heard == [["Move undone."], ["You placed 0–4.", *replies]]


def test_the_right_to_open_needs_a_double_only_in_4x7():
    assert "Lito starts the next round, if dealt a double." in opened("blunder").text
    assert "Maya starts the next round." in opened("five").text
