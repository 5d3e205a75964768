"""The staged ending and Quick play, by touch."""

import pytest
from playwright.sync_api import expect

from game import record
from game.match import Match
from game.rules import Rules
from game.scoreboard import Scoreboard
from game.seats import Seat
from tests.support.fingers import Fingers, centre
from tests.support.rounds import random_round, seeded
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


def test_under_quick_play_a_second_tap_plays_the_tile_and_a_drop_off_the_ends_does_not(visit):
    visitor = visit(stored=saved("blunder", 16), settings={"quick": True, "speed": "slow"})
    tile = visitor.page.locator("[data-tile='3-4']")
    visitor.tap(tile)
    expect(tile).to_have_attribute("data-action", "confirm-tile")
    x, y = centre(tile)
    Fingers(visitor.page).trace((x, y), (x, y - 40), (x, y - 70), rest_ms=200)
    visitor.press("rules")
    visitor.press("close")
    assert len(visitor.moves()) == 16
    visitor.tap(tile)
    wait_for_moves(visitor, 17)


def test_under_quick_play_a_resting_finger_is_no_tap(visit):
    visitor = visit(stored=saved("blunder", 16), settings={"quick": True, "speed": "slow"})
    tile, fingers = visitor.page.locator("[data-tile='3-4']"), Fingers(visitor.page)
    # A slow press may still select a tile, as that is only a preview.
    fingers.trace(centre(tile), rest_ms=1500)
    expect(tile).to_have_attribute("data-action", "confirm-tile")
    x, y = centre(tile)
    for points, rest_ms in (([(x, y)], 1500), ([(x, y)], 450), ([(x, y), (x + 3, y + 2)], 1500)):
        fingers.trace(*points, rest_ms=rest_ms)
        visitor.press("rules")
        visitor.press("close")
        visitor.wait_for("play")
        visitor.page.wait_for_selector(".shield", state="detached")
        assert len(visitor.moves()) == 16
        expect(tile).to_have_attribute("data-action", "confirm-tile")
    fingers.trace(centre(tile), rest_ms=100)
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
    visitor.page.wait_for_selector(".ring")
    assert visitor.page.evaluate(scrolled) == 0


# For each name, the box around its letters and that of the cell or plate that holds it.
LETTERS = """([selector, holder]) => [...document.querySelectorAll(selector)].map((each) => {
  const letters = new Range();
  letters.selectNodeContents(each);
  return [letters, each.closest(holder)].map((part) => part.getBoundingClientRect().toJSON());
})"""


def match_of_five(names, *, over):
    rules = Rules("5x5")
    start = Scoreboard.start(rules, "penalty", 1)
    played = random_round(rules, seeded(1), None if over else 0, scoreboard=start)
    return record.dumps(Match([Seat(name, "human") for name in names], played))


def test_a_wide_name_stays_in_its_own_column(visit):
    visitor = visit((320, 568), settings={"text": "largest"})
    names = ["WWWWWW", "MMMMMMMM", "王小明王小明", "😀😀😀😀😀😀", "Ani"]
    load(visitor, match_of_five(names, over=True), "finale")
    boxes = visitor.page.evaluate(LETTERS, [".short", "th, li"])
    assert len(boxes) == 10
    for letters, cell in boxes:
        assert cell["left"] <= letters["left"] < letters["right"] <= cell["right"]


def test_a_narrow_plate_shows_the_name_and_not_the_title(visit):
    visitor = visit((320, 568))
    names = ["Haji Somad", "Haji Umar", "Bapak Budi", "Tito Ramon", "Lola Remedios"]
    load(visitor, match_of_five(names, over=False), "handoff")
    title_is_seen = visitor.page.locator(".seats .who > .name").evaluate_all(
        """(names) => names.map((name) => {
          const letter = new Range();
          const text = document.createTreeWalker(name, NodeFilter.SHOW_TEXT).nextNode();
          letter.setStart(text, 0);
          letter.setEnd(text, 1);
          const { top, height } = letter.getBoundingClientRect();
          return top + height / 2 > name.getBoundingClientRect().top;
        })"""
    )
    assert title_is_seen == [False] * 4


def test_the_leader_s_score_is_marked_but_not_in_red(visit):
    visitor = visit()
    load(visitor, match_of_five("ABCDE", over=True), "finale")
    leader = visitor.page.locator("tfoot .won")
    expect(leader).to_have_css("color", "rgb(11, 43, 41)")
    expect(leader).to_have_css("background-color", "rgb(247, 213, 91)")
