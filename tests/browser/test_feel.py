"""Dropping a tile, the slam, and the room at the table."""

import pytest
from playwright.sync_api import expect

from game import record
from game.match import Match
from game.presets import WARUNG
from game.rules import Rules
from game.setup import GameSetup
from tests.support.fingers import Fingers, centre
from tests.support.rounds import random_round, seeded
from tests.support.visiting import live_round, saved, wait_for_moves

# Counts the strokes with round ends, which only the slam's rays have, and the shakes of the line.
SPY = """
  window.seen = { rays: 0, shakes: 0 };
  const { stroke, translate } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    stroke() { seen.rays += this.lineCap === "round"; stroke.call(this); },
    translate(x, y) { seen.shakes += x === 0 && y !== 0; translate.call(this, x, y); },
  });
"""


def stored_where(rules, is_wanted, goal=None):
    """The first random position that is wanted, with the person on turn against regulars."""
    setup = GameSetup.against(["yanto", "ujang", "dodi"][: rules.seats - 1], rules, goal)
    for seed in range(9999):
        played = random_round(rules, seeded(seed), scoreboard=setup.scoreboard)
        for now in map(played.after, range(len(played.moves))):
            if now.turn == 0 and is_wanted(now):
                return {"game": record.dumps(Match(setup.seats, now, faces=setup.faces))}
    raise LookupError


def drag(visitor, tile, target, end="touchEnd"):
    """The target is looked for once the tile is over the table, as only then do its ends show."""
    page, fingers = visitor.page, Fingers(visitor.page)
    x, y = centre(page.locator(f"[data-tile='{tile}']"))
    fingers.send("touchStart", [(x, y)])
    for point in ((x, y - 40), centre(page.locator("canvas"))):
        fingers.send("touchMove", [point])
    page.wait_for_selector(f"[data-tile='{tile}'][aria-pressed=true]")
    fingers.send("touchMove", [centre(page.locator(target))])
    fingers.send(end, [])


def test_a_warung_round_takes_one_drag_for_each_choice_and_none_for_a_forced_move(visit):
    stored = stored_where(WARUNG[0], lambda now: not now.moves and now.legal[1:], WARUNG[1])
    visitor, drags = visit(stored=stored, settings={"quick": True}), 0

    def waits():
        now = live_round(visitor)
        return now.turn is None or now.view(0).has_choice

    while visitor.wait_until(waits) or (now := live_round(visitor)).turn is not None:
        move = now.legal[-1]
        expect(visitor.page.locator("[data-tile]")).to_have_count(len(now.hands[0]))
        visitor.page.wait_for_selector(f"[data-tile='{move.tile}'][data-playable]")
        drag(visitor, move.tile, f"[data-end={move.side}]" if move.side else "canvas")
        drags += 1
        visitor.wait_until(lambda before=now: len(visitor.moves()) > len(before.moves))
        assert live_round(visitor).moves[len(now.moves)] == move
    turns = [now.after(n).view(0) for n, event in enumerate(now.table.events) if event.seat == 0]
    assert 1 < drags == sum(view.has_choice for view in turns) < len(turns)


def test_a_drag_that_is_cancelled_or_taken_back_to_the_hand_plays_nothing(visit):
    visitor = visit(stored=saved("blunder", 16), settings={"quick": True, "speed": "slow"})
    drag(visitor, "4-5", "[data-end=R]", "touchCancel")
    drag(visitor, "3-4", ".hand")
    drag(visitor, "4-5", "[data-end=L]")
    wait_for_moves(visitor, 17)
    assert visitor.moves()[16] == "4-5L"


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_double_lands_with_rays_and_shakes_the_line_unless_motion_is_reduced(visit, motion):
    stored = stored_where(
        WARUNG[0], lambda now: now.moves and all(m.tile and m.tile.is_double for m in now.legal)
    )
    visitor = visit(stored=stored, settings={"speed": "slow"}, script=SPY, reduced_motion=motion)
    assert visitor.page.evaluate("seen.rays") == 0
    visitor.select()
    visitor.page.evaluate("seen.shakes = 0")
    visitor.confirm()
    visitor.page.wait_for_function("() => seen.rays")
    assert bool(visitor.page.evaluate("seen.shakes")) == (motion != "reduce")


def test_on_its_side_a_phone_shows_a_hand_of_16_and_one_s_own_bubble_over_one_s_own_seat(visit):
    stored = stored_where(
        Rules("2x7", discard=False, draw=True), lambda now: len(now.hands[0]) == 16
    )
    visitor = visit((640, 360), stored=stored)
    page = visitor.page
    assert page.locator(".hand").evaluate("hand => hand.scrollWidth - hand.clientWidth") == 0
    page.evaluate("document.styleSheets[0].insertRule('.bubble { animation: none !important }')")
    visitor.press("phrases")
    visitor.press("say")
    bubble, seat = (centre(page.locator(f".me {part}")) for part in (".bubble", ".chair"))
    assert bubble == pytest.approx(seat, abs=44)
