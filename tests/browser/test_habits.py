"""What Chromium does to a page, where only its own protocol can bring it about."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Fingers
from tests.support.pages import LINKS
from tests.support.visiting import saved

ON_AN_IPHONE = """
navigator.standalone = true;
navigator.canShare = () => true;
navigator.share = async ({ files }) => {
  window.sheet = [navigator.userActivation.isActive, files.map((file) => file.name)];
  if (window.refusal) throw new DOMException("", window.refusal);
};
"""
# Whether each entry came after a tap, with no Back in between.
WATCH_HISTORY = """
window.pushes = [];
let tapped = false;
addEventListener("pointerdown", () => (tapped = true), true);
addEventListener("popstate", () => (tapped = false));
const { pushState } = history;
history.pushState = (...given) => pushes.push(tapped) && pushState.apply(history, given);
"""
STUCK_BOXES = """[...document.querySelectorAll("#app *")].filter((box) => {
  const { overscrollBehaviorX: x, overscrollBehaviorY: y } = getComputedStyle(box);
  const overflows = box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
  return (x !== "auto" || y !== "auto") && !overflows;
}).map((box) => box.className)"""


def test_the_table_is_sharp_on_a_screen_of_another_density(visit):
    # Moving a window resizes nothing, though emulating the move does.
    no_resize = "addEventListener('resize', (event) => event.stopImmediatePropagation());"
    visitor = visit((1280, 800), stored=saved("blunder", 16), script=no_resize)
    canvas, session = visitor.page.locator("canvas"), visitor.devtools()
    for density in (2, 3):
        screen = {"width": 1280, "height": 800, "deviceScaleFactor": density, "mobile": False}
        session.send("Emulation.setDeviceMetricsOverride", screen)
        # Emulation looks at the media queries again only when told of a new medium.
        session.send("Emulation.setEmulatedMedia", {"media": "screen" if density == 2 else ""})
        width = round(density * canvas.bounding_box()["width"])
        expect(canvas).to_have_attribute("width", str(width))


def test_forced_dark_mode_changes_no_colour(visit):
    visitor = visit(stored=saved("blunder", 16), color_scheme="dark")
    visitor.page.evaluate("new Promise(requestAnimationFrame)")
    session, pictures = visitor.devtools(), []
    # The first paint is made in parts, and can differ from a whole one by a shade.
    for forced in (True, False, True):
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": forced})
        pictures.append(visitor.page.screenshot())
    assert pictures[1] == pictures[2]


def test_a_finger_scrolls_a_small_phone_s_form_and_no_box_lets_the_page_bounce(visit):
    visitor = visit((320, 480))
    Fingers(visitor.page).slide(((8, 470), (8, 10)))
    expect(visitor.button("daily")).to_be_in_viewport(ratio=1)
    visitor.press("options")
    visitor.press("change-game")
    visitor.page.wait_for_selector("dialog .fold")
    for _ in range(3):
        Fingers(visitor.page).slide(((8, 370), (8, 70)))
    expect(visitor.page.locator("dialog summary")).to_be_in_viewport()
    visitor.finish_dialog()
    expect(visitor.button("start")).to_be_in_viewport(ratio=1)
    visitor.press("start")
    visitor.wait_for("play")
    visitor.press("log")
    visitor.page.wait_for_selector("[data-dialog=log]")
    assert visitor.page.evaluate(STUCK_BOXES) == []


def test_each_back_closes_one_layer_and_no_entry_is_added_without_a_tap(visit):
    visitor = visit(stored=saved("blunder", 16), fragment=f"#{LINKS['deal']}", script=WATCH_HISTORY)
    page, title = visitor.page, visitor.page.locator("h1")
    visitor.press("learn")
    expect(title).to_have_text("Lesson")
    visitor.press("rules")
    visitor.wait_for("rules")
    for shown in ("Lesson", "A friend’s deal", "Round 1"):
        page.evaluate("history.back()")
        visitor.wait_for("play")
        expect(title).to_have_text(shown)
    page.evaluate("history.back()")
    visitor.wait_for("setup")
    assert page.evaluate("pushes") == [True] * 4
    page.evaluate("setTimeout(() => history.back(), 50)")
    page.wait_for_url("about:blank")


@pytest.mark.parametrize(("refusal", "saved_"), [(None, 0), ("AbortError", 0), ("DataError", 1)])
def test_an_installed_iphone_app_exports_through_the_share_sheet(visit, refusal, saved_):
    visitor = visit(stored=saved("blunder", 16), script=ON_AN_IPHONE)
    page, downloads = visitor.page, []
    page.on("download", downloads.append)
    page.evaluate("name => { window.refusal = name }", refusal)
    visitor.press("export")
    in_tap, [name] = page.wait_for_function("() => window.sheet").json_value()
    visitor.wait_until(lambda: len(downloads) >= saved_)
    page.wait_for_timeout(300)
    assert (in_tap, name.endswith(".json"), len(downloads)) == (True, True, saved_)
