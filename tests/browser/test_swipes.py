"""No swipe goes Back or Forward, and whatever is too wide still scrolls sideways."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Fingers, centre
from tests.support.hosting import Host, wait_for
from tests.support.tour import tour
from tests.support.visiting import saved

# Chromium takes a touch over, to scroll or to navigate, with `pointercancel`.
WATCH_TOUCHES = """
window.takenOver = [];
addEventListener("pointercancel", ({ target }) => takenOver.push(target.outerHTML.slice(0, 80)));
"""
# A point on each kind of element that a browser may treat apart, unless it was tried already.
PLACES = """() => {
  window.tried ??= new Set();
  const points = [];
  for (let y = 4; y < innerHeight; y += 12) for (const x of [30, 130, 230, 330]) {
    let box = document.elementFromPoint(x, y);
    const isApart = () => box.matches("html, dialog, input, select, canvas, [data-action=confirm]")
      || /auto|scroll/.test(getComputedStyle(box).overflow);
    while (!isApart()) box = box.parentElement;
    const kind = [box.tagName, box.className, box.type, box.readOnly].join();
    if (!tried.has(kind)) points.push([x, y]);
    tried.add(kind);
  }
  return points;
}"""
AT_REST = """async (box) => {
  for (let last, still = 0; still < 5; last = box.scrollLeft) {
    await new Promise(requestAnimationFrame);
    still = box.scrollLeft === last ? still + 1 : 0;
  }
  return box.scrollLeft;
}"""


def line(start, across, down=0, steps=5):
    return [(start[0] + across * n / steps, start[1] + down * n / steps) for n in range(steps + 1)]


def swipe_everywhere(page):
    fingers, places = Fingers(page), page.evaluate(PLACES)
    for place in places:
        for across in (250, -250):
            fingers.trace(*line(place, across), rest_ms=200)
    assert page.evaluate("takenOver") == []
    return len(places)


def test_this_browser_goes_back_on_a_swipe_where_a_page_allows_it(visit):
    """Otherwise the other tests would prove nothing."""
    page = visit().page
    page.evaluate("document.styleSheets[0].insertRule('* { touch-action: auto !important }')")
    page.evaluate("new Promise(requestAnimationFrame)")
    Fingers(page).slide(((40, 300), (330, 300)))
    page.wait_for_url("about:blank")


def test_the_browser_gets_no_sideways_swipe_on_any_screen(visit):
    visitor = visit(script=WATCH_TOUCHES)
    assert sum(swipe_everywhere(visitor.page) for _ in tour(visitor)) > 10


def test_nor_during_the_download(browser, files):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    with Host().serving(files) as host, browser.new_context(**phone) as context:
        host.faults["pyodide.asm.wasm.xz"] = host.held_halfway
        context.add_init_script(WATCH_TOUCHES)
        page = context.new_page()
        page.goto(host.url)
        page.tap("[data-action=start]")
        wait_for(page, "#splash .rules figure", "visible")
        assert swipe_everywhere(page) > 0


def test_a_swipe_that_begins_as_a_scroll_or_has_two_fingers_stays_in_the_game(visit):
    visitor = visit(stored=saved("blunder", 16))
    page, fingers = visitor.page, Fingers(visitor.page)
    page.evaluate("window.backs = 0; addEventListener('popstate', () => backs++)")
    visitor.press("rules")
    visitor.wait_for("rules")
    for down in (40, -40):
        fingers.trace(*line((30, 300), 0, down), *line((30, 300 + down), 320))
        fingers.trace(*line((30, 300), 36, down), *line((66, 300 + down), 280))
    fingers.slide(((30, 300), (340, 300)), ((30, 380), (340, 380)))
    page.wait_for_timeout(1000)
    assert (page.evaluate("backs"), visitor.screen) == (0, "rules")


def test_the_hand_follows_the_finger_and_coasts_only_after_a_flick(visit):
    visitor = visit(stored=saved("stock", 5))
    visitor.confirm()
    hand, fingers = visitor.page.locator(".hand"), Fingers(visitor.page)
    before = hand.inner_html()
    start = centre(hand)
    hand.evaluate("hand => { hand.scrollLeft = 0; }")
    fingers.trace(*line(start, -50), rest_ms=200)
    assert hand.evaluate(AT_REST) == 50
    fingers.trace(*line(start, -50))
    assert hand.evaluate(AT_REST) > 130
    fingers.trace(*line(start, 150))
    assert hand.evaluate(AT_REST) == 0
    assert hand.inner_html() == before


@pytest.mark.parametrize("strip", [".graph .scroll", ".positions"])
def test_other_strips_swipe_both_ways_and_press_nothing(visit, strip):
    if strip == ".positions":
        visitor = visit((280, 600), stored=saved("blunder", 16), settings={"positions": True})
    else:
        visitor = visit((280, 600), stored=saved("blunder"))
        visitor.press("review")
        visitor.press("details")
        visitor.page.wait_for_selector("[data-summary]", timeout=90_000)
    box, fingers = visitor.page.locator(strip), Fingers(visitor.page)
    expect(box).to_be_visible()
    before = box.evaluate("box => (box.scrollLeft = 0, box.innerHTML)")
    for across, left in ((-15, 15), (60, 0)):
        fingers.trace(*line(centre(box), across), rest_ms=200)
        assert box.evaluate(AT_REST) == left
    assert box.inner_html() == before
