"""Whole matches, by touch."""

import json
import struct

import pytest
from playwright.sync_api import expect

from gaple.analyse import analyse
from tests.support.fingers import Fingers, centre
from tests.support.stage import PLAY_A_ROUND
from tests.support.tour import position
from tests.support.visiting import export, live_round, saved, tiles_on_the_page

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => { window.sheet = [file.name, file.type]; };
"""


def check_scores(visitor):
    said = analyse(json.dumps(export(visitor)).encode())["match"]
    cells = visitor.page.locator("[data-seat][data-score]").all()
    shown = {int(c.get_attribute("data-seat")): int(c.get_attribute("data-score")) for c in cells}
    assert shown == dict(enumerate(said["scores"]))
    return said["winners"]


def test_two_people_with_a_stock_play_to_a_finale_and_a_rematch(visit):
    visitor = visit()
    page = visitor.page
    visitor.press("together")
    visitor.press("deal-for")
    visitor.set_seat(1, name="Ben")
    visitor.set_game("[value=wins]")
    visitor.press("change-game")
    page.fill("input[name=target]", "1")
    page.keyboard.press("Enter")
    visitor.press("start")
    while visitor.await_turn():
        now = live_round(visitor)
        assert tiles_on_the_page(visitor) <= {*now.remainders[now.turn], *now.table.placed}
        expect(page.locator("[data-stock]")).to_contain_text(str(now.table.stock))
        visitor.select()
        visitor.confirm()
        if visitor.screen != "result":
            assert visitor.screen == ("play" if visitor.moves()[-1] == "draw" else "handoff")
    visitor.press("next-round")
    visitor.wait_for("finale")
    [winner] = check_scores(visitor)
    expect(page.locator(".podium h2")).to_have_text(f"{['Player 1', 'Ben'][winner]} wins the match")
    visitor.press("rematch")
    visitor.wait_for("handoff")
    assert page.locator(".score").all_inner_texts() == ["0 wins"] * 2
    assert (visitor.moves(), export(visitor)["seats"][1]["name"]) == ([], "Ben")


def test_one_person_plays_pairs_to_101_across_a_reload(visit):
    """From its sixth round: the computers' pauses would make the whole of it take minutes."""
    game = json.loads(position("pairs"))
    del game["rounds"][6:]
    visitor = visit()
    page = visitor.page
    visitor.choose_file(json.dumps(game))
    visitor.press("next-round")
    visitor.await_turn()
    visitor.select()
    visitor.confirm()
    visitor.reload()
    assert page.locator(".score").all_inner_texts() == ["37 points", "88 points"] * 2
    expect(page.locator(".heading")).to_contain_text("First to 101")
    visitor.play_round()
    while not check_scores(visitor):
        page.evaluate(PLAY_A_ROUND)
    visitor.press("next-round")
    visitor.wait_for("finale")
    expect(page.locator(".sheet tbody tr")).to_have_count(len(export(visitor)["rounds"]))
    visitor.press("undo")
    visitor.wait_for("play")


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_a_long_hand_swipes_and_is_picked_from_by_keyboard(visit, size):
    visitor = visit(size, stored=saved("stock", 5))
    page = visitor.page
    visitor.confirm()
    expect(page.locator("[data-tile='3-6']")).to_be_in_viewport(ratio=0.95)
    x, y = centre(page.locator(".hand"))
    for _ in range(3):
        Fingers(page).slide(((x - 110, y), (x + 110, y)))
    expect(page.locator("[data-tile='0-0']")).to_be_in_viewport(ratio=0.95)
    assert visitor.moves()[5:] == ["draw"]
    page.keyboard.press("t")
    expect(page.locator("[data-tile='3-6']")).to_be_focused()
    expect(page.locator("[data-tile='3-6']")).to_be_in_viewport(ratio=0.95)


def test_the_sheet_is_shared_as_a_picture_or_else_saved(visit):
    visitor = visit(stored=saved("pairs"), script="navigator.canShare = undefined;")
    page = visitor.page
    with page.expect_download() as download:
        visitor.press("share-picture")
    picture = download.value.path().read_bytes()
    assert (picture[1:4], struct.unpack(">II", picture[16:24])) == (b"PNG", (900, 1584))
    page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    visitor.press("share-picture")
    name, kind = page.wait_for_function("() => window.sheet").json_value()
    assert (name[-4:], kind) == (".png", "image/png")
