import json

import pytest
from playwright.sync_api import expect

from gaple.analyse import analyse
from tests.support.tour import position
from tests.support.visiting import (
    MOUSE_AND_TOUCH,
    export,
    live_round,
    saved,
    tiles_on_the_page,
    wait_for_moves,
)

either_device = pytest.mark.parametrize("size", MOUSE_AND_TOUCH.values(), ids=MOUSE_AND_TOUCH)


def check_result(visitor):
    game = export(visitor)
    result = analyse(json.dumps(game).encode())["result"]
    rows = visitor.page.locator("[data-seat][data-total]").all()
    shown = [(int(r.get_attribute("data-seat")), int(r.get_attribute("data-total"))) for r in rows]
    assert shown == [(seat, result["totals"][seat]) for seat in result["ranking"]]
    assert {t for tiles in live_round(visitor).remainders for t in tiles} <= tiles_on_the_page(
        visitor
    )
    return game


def play_checking_secrets(visitor):
    while visitor.await_turn():
        visitor.select()
        now = live_round(visitor)
        own = {*now.remainders[now.turn]}
        assert own <= tiles_on_the_page(visitor) <= {*own, *now.table.placed}
        assert visitor.hand() == [str(tile) for tile in now.hands[now.turn]]
        visitor.confirm()


@either_device
def test_one_person_plays_two_rounds(visit, size):
    visitor = visit(size, reduced_motion="no-preference")
    visitor.press("start")
    play_checking_secrets(visitor)
    check_result(visitor)
    visitor.press("next-round")
    visitor.wait_for("play")
    visitor.play_round()
    assert len(check_result(visitor)["rounds"]) == 2


@either_device
def test_four_people_pass_the_device(visit, size):
    visitor = visit(size, settings={"unseen": False, "lacks": True}, reduced_motion="reduce")
    visitor.press("options")
    for seat in (1, 2, 3):
        visitor.set_seat(seat, "human", "<b>Niño</b>" * (seat == 1))
    visitor.press("start")
    visitor.wait_for("handoff")
    while visitor.screen != "result":
        assert visitor.screen == "handoff"
        assert tiles_on_the_page(visitor) <= {*live_round(visitor).table.placed}
        visitor.await_turn()
        visitor.select()
        now = live_round(visitor)
        assert tiles_on_the_page(visitor) <= {*now.remainders[now.turn], *now.table.placed}
        visitor.confirm()
    assert check_result(visitor)["seats"][1] == {"name": "<b>Niño</b>", "player": "human"}
    expect(visitor.page.locator("[data-seat='1']")).to_contain_text("<b>Niño</b>")


@pytest.mark.smoke
@either_device
def test_five_seats_of_every_level(visit, size):
    visitor = visit(size)
    visitor.press("options")
    visitor.set_game("[value='5x5']", "[name=blank25]")
    for seat, level in enumerate(("easy", "medium", "hard", "expert"), 1):
        visitor.set_seat(seat, level)
    visitor.press("start")
    play_checking_secrets(visitor)
    rules = check_result(visitor)["rules"]
    assert rules == {"deal": "5x5", "discard": True, "blank25": True, "teams": False}


@either_device
def test_teams_with_passing(visit, size):
    visitor = visit(size)
    visitor.press("options")
    visitor.set_game("[name=teams]", "[name=discard]")
    visitor.press("start")
    visitor.play_round()
    assert check_result(visitor)["rules"]["discard"] is False
    expect(visitor.page.locator(".ranking .winner")).to_have_count(2)


def test_undo_returns_to_the_person_s_decision_and_redo_brings_the_same_replies(visit):
    visitor = visit(stored=saved("blunder", 8))
    hand = visitor.hand()
    visitor.select()
    visitor.confirm()
    wait_for_moves(visitor, 12)
    played = visitor.moves()
    visitor.press("undo")
    wait_for_moves(visitor, 8)
    visitor.reload()
    assert (visitor.screen, visitor.hand()) == ("play", hand)
    visitor.press("redo")
    expect(visitor.button("redo")).to_be_disabled()
    assert visitor.moves() == played


@pytest.mark.parametrize(
    ("presses", "left"), [(["undo"], 8), (["restart", "yes"], 0), (["rules"], 9)]
)
def test_interrupting_a_computer_causes_no_stall_and_no_late_move(visit, presses, left):
    game = position("blunder", 8).replace("medium", "expert")
    visitor = visit((1280, 800), stored={"game": game}, settings={"speed": "slow"})
    visitor.select()
    # In one go, so that the computer cannot have moved in between on a busy machine.
    visitor.page.evaluate(
        """async (action) => {
          const button = (name) => document.querySelector(`[data-action=${name}]`);
          button("confirm").click();
          while (!button("confirm").disabled) await new Promise(requestAnimationFrame);
          button(action).click();
        }""",
        presses[0],
    )
    for action in presses[1:]:
        visitor.press(action)
    visitor.page.wait_for_timeout(2500)
    assert len(visitor.moves()) == left
    if presses == ["rules"]:
        visitor.press("close")
    else:
        visitor.select()
        visitor.confirm()
    visitor.wait_until(lambda: len(visitor.moves()) > left + 1)


def test_the_page_s_expert_plays_as_the_command_line_s(visit):
    game = json.loads(position("blunder", 17).replace("medium", "expert"))
    visitor = visit(stored={"game": json.dumps(game)})
    wait_for_moves(visitor, 20)
    played = visitor.moves()
    for count in (17, 18, 19):
        game["rounds"][0]["moves"] = played[:count]
        assert analyse(json.dumps(game).encode(), "expert", game["seed"])["move"] == played[count]


def test_a_hint_previews_with_a_reason(visit):
    visitor = visit(stored=saved("blunder", 20))
    visitor.press("hint")
    visitor.press("yes")  # The round was going to count.
    expect(visitor.page.locator(".status")).to_contain_text(
        "Only you can play on the 4", timeout=30_000
    )
    expect(visitor.page.locator("[data-tile='6-6']")).to_have_attribute("aria-pressed", "true")
    assert len(visitor.moves()) == 20


def test_switching_to_another_app_covers_the_hand(visit):
    visitor = visit(stored=saved("five", 11))
    visitor.await_turn()
    hidden_at_once = visitor.page.evaluate(
        """() => {
          Object.defineProperty(document, "hidden", { value: true, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
          return getComputedStyle(document.querySelector("[data-tile]")).visibility;
        }"""
    )
    assert hidden_at_once == "hidden"
    visitor.wait_for("handoff")
    visitor.await_turn()
    expect(visitor.page.locator("[data-tile]").first).to_be_visible()
