"""The camera keeps the line in view, and a target lies where it is drawn."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Fingers, centre
from tests.support.tour import position
from tests.support.visiting import saved, wait_for_moves

# Where the canvas has pixels of a colour: how many, and their middle on the screen.
PIXELS = """async ([colour, from, to, band]) => {
  await new Promise(requestAnimationFrame);
  const canvas = document.querySelector("canvas"), { x, y } = canvas.getBoundingClientRect();
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let [count, across, down] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const column = (at / 4) % canvas.width, share = column / canvas.width;
    if (share < from || share > to || data[at + 3] < 255) continue;
    if (band && Math.abs(at / 4 / canvas.width - canvas.height / 2) > band) continue;
    if (colour.some((part, channel) => data[at + channel] !== part)) continue;
    [count, across, down] = [count + 1, across + column, down + at / 4 / canvas.width];
  }
  return [count, x + across / count, y + down / count];
}"""
CARD, PAPER = [0xF7, 0xD5, 0x5B], [0xFF, 0xF9, 0xE8]


def pixels(visitor, colour, span=(0, 1), band=None):
    """With a `band`, only that many pixels above and below the middle count."""
    return visitor.page.evaluate(PIXELS, [colour, *span, band])


def zoom(visitor, factor, about):
    visitor.page.locator("canvas").evaluate(
        """(canvas, [factor, clientX, clientY]) => {
          for (let step = 0; step < 4; step++) {
            const deltaY = (-500 * Math.log(factor)) / 4;
            const turn = { bubbles: true, deltaY, clientX, clientY };
            canvas.dispatchEvent(new WheelEvent("wheel", turn));
          }
        }""",
        [factor, *about],
    )


@pytest.mark.parametrize("change", ["turn", "undo"])
def test_a_zoomed_camera_never_ends_on_bare_felt(visit, change):
    visitor = visit(stored=saved("blunder", 20))
    page = visitor.page
    for tile in ("3-4", "6-6"):
        visitor.tap(f"[data-tile='{tile}']")
        page.wait_for_selector(f"[data-tile='{tile}'][aria-pressed=true]")
        zoom(visitor, 3, centre(page.locator("[data-end]")))
        if change == "turn":
            page.set_viewport_size({"width": 640, "height": 360})
            page.wait_for_timeout(300)
        else:
            for moves in (16, 12):
                visitor.press("undo")
                wait_for_moves(visitor, moves)
        assert pixels(visitor, CARD)[0] > 500
        page.set_viewport_size({"width": 360, "height": 640})
        for moves in (16, 20) if change == "undo" else ():
            visitor.press("redo")
            wait_for_moves(visitor, moves)
        page.locator("[data-camera=fit]").dispatch_event("click")


def test_after_a_slip_the_camera_follows_the_next_move(visit):
    visitor = visit(stored=saved("blunder", 16))
    x, y = centre(visitor.page.locator("canvas"))
    Fingers(visitor.page).slide(((x, y), (x + 12, y + 12)))
    expect(visitor.page.locator("[data-camera=fit]")).to_be_enabled()
    visitor.select()
    visitor.confirm()
    expect(visitor.page.locator("[data-camera=fit]")).to_be_disabled()


def test_trying_one_tile_after_another_does_not_rock_the_line(visit):
    visitor, lines = visit(stored=saved("blunder", 16)), []
    for tile in ("3-4", "4-5", "3-4", "4-5"):
        visitor.tap(f"[data-tile='{tile}']")
        visitor.page.wait_for_selector(f"[data-tile='{tile}'][aria-pressed=true]")
        lines.append(pixels(visitor, CARD))
    assert lines[1] == pytest.approx(lines[2], rel=0.002)


def test_an_end_that_is_out_of_view_is_pointed_to(visit):
    visitor = visit(stored=saved("blunder", 16))
    box = visitor.page.locator("canvas").bounding_box()
    zoom(visitor, 5, (box["x"] + box["width"] * 0.8, box["y"] + box["height"] / 2))
    count, x, _ = pixels(visitor, PAPER)
    assert (count > 2 * 400, x < box["x"] + 48) == (True, True)


def test_each_ghost_of_a_lone_double_takes_its_own_taps_at_any_zoom(visit):
    game = json.loads(position("blunder", 1))
    game["seats"] = [{"player": "human" if seat == 1 else "easy"} for seat in range(4)]
    visitor = visit(stored={"game": json.dumps(game)})
    page = visitor.page
    visitor.tap("[data-playable]")
    page.wait_for_selector("[data-end]")
    middle = centre(page.locator("canvas"))
    for _ in range(3):
        for side, span in (("L", (0, 0.5)), ("R", (0.5, 1))):
            _, x, y = pixels(visitor, PAPER, span, band=20)
            page.wait_for_selector(".shield", state="detached")
            page.touchscreen.tap(x, y)
            expect(page.locator(f"[data-end={side}]")).to_have_attribute("aria-pressed", "true")
        zoom(visitor, 2, middle)
