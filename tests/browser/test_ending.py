"""The staged ending and Quick play, by touch."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Fingers, centre
from tests.support.tour import load, position
from tests.support.visiting import saved, wait_for_moves

SIZES = [(320, 568), (390, 780), (640, 300), (640, 360), (768, 1024), (1024, 600), (1280, 800)]
BOXES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  return [left, top, right, bottom];
})"""


def test_a_tap_where_next_round_will_be_only_skips_the_ending(visit):
    visitor = visit(stored=saved("blunder"), reduced_motion="no-preference")
    page, fingers = visitor.page, Fingers(visitor.page)
    point = centre(visitor.button("next-round"))
    load(visitor, position("blunder", 24), "play")
    visitor.confirm()
    page.wait_for_selector(".skip")
    assert "wins" not in page.locator("body").aria_snapshot()
    page.wait_for_selector(".shield", state="detached")
    fingers.double_tap(point)
    expect(page.locator(".verdict h2")).to_have_text("Lito wins")
    expect(page.locator(".verdict h2")).to_be_focused()
    page.wait_for_selector(".shield", state="detached")
    assert (visitor.screen, len(visitor.moves())) == ("result", 25)


def test_under_quick_play_a_second_tap_plays_the_tile_and_a_drag_does_not(visit):
    visitor = visit(stored=saved("blunder", 16), settings={"quick": True, "speed": "slow"})
    tile = visitor.page.locator("[data-tile='3-4']")
    visitor.tap(tile)
    expect(tile).to_have_attribute("data-action", "confirm-tile")
    x, y = centre(tile)
    Fingers(visitor.page).trace((x, y), (x, y - 60), (x, y - 120), rest_ms=200)
    visitor.press("rules")
    visitor.press("close")
    assert len(visitor.moves()) == 16
    visitor.tap(tile)
    wait_for_moves(visitor, 17)


@pytest.mark.parametrize(("text", "quick"), [("normal", True), ("largest", True), ("large", False)])
def test_nothing_that_discards_lies_where_the_last_tap_was(visit, text, quick):
    visitor = visit(settings={"quick": quick, "text": text})
    page, clashes = visitor.page, []

    def boxes(selector):
        """At each size, once Python has laid the screen out for it."""
        found = {}
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise(requestAnimationFrame)")
            visitor.press("rules")
            visitor.press("close")
            page.wait_for_selector("[data-dialog]", state="detached")
            found[width, height] = page.evaluate(BOXES, selector)
        return found

    load(visitor, position("pairs", 11), "play")
    last_move = boxes(".hand, " * quick + "[data-action=confirm]")
    load(visitor, position("blunder"), "result")
    next_round = boxes("[data-action=next-round]")
    load(visitor, position("pairs"), "finale")
    rematch = boxes("[data-action=rematch]")
    visitor.press("last-round")
    final_score = boxes("[data-action=next-round]")
    for before, after in ((last_move, next_round), (final_score, rematch)):
        for size in SIZES:
            [(left, top, right, bottom)] = after[size]
            clashes += [
                (size, box)
                for box in before[size]
                if box[0] < right and left < box[2] and box[1] < bottom and top < box[3]
            ]
    assert clashes == []


def test_back_at_the_table_goes_home_and_together_opens_at_its_top(visit):
    visitor = visit((320, 400), stored=saved("blunder", 16), settings={"text": "largest"})
    visitor.select()
    visitor.page.go_back()
    visitor.wait_for("setup")
    visitor.button("together").scroll_into_view_if_needed()
    scrolled = "document.querySelector('.page').scrollTop"
    assert visitor.page.evaluate(scrolled) > 0
    visitor.press("together")
    visitor.page.wait_for_selector("input[name=people]")
    assert visitor.page.evaluate(scrolled) == 0
