import json
import time

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Fingers, centre
from tests.support.visiting import saved, wait_for_moves


@pytest.fixture
def phone(visit):
    """On turn, with 3-4 fitting one end and 4-5 both."""
    return visit(stored=saved("blunder", 16), reduced_motion="reduce")


def gap_between_ends(visitor):
    """How large the table is drawn, read from the buttons over its two ghosts."""
    visitor.page.evaluate("new Promise(requestAnimationFrame)")
    (x, y), (x2, y2) = (centre(visitor.page.locator(f"[data-end={side}]")) for side in "LR")
    return round(abs(complex(x - x2, y - y2)))


def unharmed(visitor, moves=16):
    visitor.page.wait_for_timeout(400)
    return (len(visitor.moves()), visitor.page.evaluate("visualViewport.scale")) == (moves, 1)


def test_pinch_pan_and_refit(phone):
    page, fingers = phone.page, Fingers(phone.page)
    phone.tap("[data-tile='4-5']")
    page.wait_for_selector("[data-end]")
    fitted, (x, y) = gap_between_ends(phone), centre(page.locator("canvas"))
    expect(page.locator("[data-camera=fit]")).to_be_disabled()
    fingers.slide(((x - 100, y), (x - 60, y)), ((x + 100, y), (x + 60, y)))
    assert gap_between_ends(phone) == pytest.approx(0.6 * fitted, abs=4)
    start = centre(page.locator("[data-end=L]"))
    fingers.slide((start, (start[0] + 40, start[1] + 30)))
    page.evaluate("new Promise(requestAnimationFrame)")
    assert centre(page.locator("[data-end=L]")) == pytest.approx(
        (start[0] + 40, start[1] + 30), abs=2
    )
    assert unharmed(phone)
    expect(phone.button("confirm")).to_be_disabled()
    phone.tap("[data-camera=fit]")
    assert gap_between_ends(phone) == fitted


def test_both_ends_can_be_chosen_however_far_the_table_is_zoomed(phone):
    phone.tap("[data-tile='4-5']")
    while phone.page.locator("[data-camera=in]").is_enabled():
        phone.tap("[data-camera=in]")
    for side, label in (("L", "Place on 4"), ("R", "Place on 5")):
        phone.tap(f"[data-end={side}]")
        expect(phone.button("confirm")).to_contain_text(label)


def test_the_camera_stays_put_once_taken_over(phone):
    phone.tap("[data-camera=out]")
    phone.select()
    phone.confirm()
    wait_for_moves(phone, 20)
    expect(phone.page.locator("[data-camera=fit]")).to_be_enabled()


def test_dragging_a_tile_to_an_end_previews_it(phone):
    page, fingers = phone.page, Fingers(phone.page)
    phone.tap("[data-tile='4-5']")
    page.wait_for_selector("[data-end=R]")
    target = centre(page.locator("[data-end=R]"))
    phone.tap("[data-tile='3-4']")
    page.wait_for_selector("[data-end=R]", state="detached")
    fingers.slide((centre(page.locator("[data-tile='4-5']")), target), steps=30)
    expect(page.locator("[data-end=R]")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".dragged")).to_have_count(0)
    assert unharmed(phone)


def test_no_gesture_commits_a_move_or_zooms_the_page(phone):
    page, fingers = phone.page, Fingers(phone.page)
    phone.select("[data-tile='3-4']")
    x, y = confirm = centre(phone.button("confirm"))
    tile = centre(page.locator("[data-tile='3-4']"))
    fingers.slide((confirm, confirm), end="touchCancel", steps=0)
    fingers.slide((confirm, (x + 60, y)))
    fingers.slide((tile, confirm))
    fingers.slide((tile, (x, 200)), end="touchCancel")
    fingers.slide(((x - 10, y), (x - 90, y - 60)), ((x + 10, y), (x + 90, y)))
    for target in ("[data-tile='3-4']", "[data-end]", "canvas", ".status"):
        fingers.double_tap(centre(page.locator(target)))
    assert unharmed(phone)
    expect(page.locator(".dragged")).to_have_count(0)
    expect(phone.button("confirm")).to_be_enabled()


def test_a_hand_too_wide_for_the_screen_swipes_sideways(visit):
    visitor = visit((280, 600), stored=saved("blunder", 0))
    _, y = centre(visitor.page.locator(".hand"))
    Fingers(visitor.page).slide(((250, y), (40, y)))
    expect(visitor.page.locator("[data-tile='6-6']")).to_be_in_viewport(ratio=1)
    assert unharmed(visitor, 0)
    expect(visitor.page.locator(".pick[aria-pressed=true]")).to_have_attribute("data-tile", "0-0")


def test_rotating_keeps_the_selection(phone):
    phone.select("[data-tile='4-5']", "[data-end=R]")
    phone.page.set_viewport_size({"width": 640, "height": 360})
    expect(phone.page.locator("[data-end=R][aria-pressed=true]")).to_be_in_viewport(ratio=1)
    phone.confirm()
    assert phone.moves()[16] == "4-5R"


def test_wheel_and_mouse_drag(visit):
    visitor = visit((1280, 800), stored=saved("blunder", 16), reduced_motion="reduce")
    page = visitor.page
    page.mouse.move(*centre(page.locator("[data-tile='4-5']")))
    page.mouse.down()
    page.mouse.move(*centre(page.locator("canvas")), steps=5)
    page.mouse.move(*centre(page.locator("[data-end=L]")), steps=5)
    page.mouse.up()
    expect(visitor.button("confirm")).to_contain_text("Place on 4")
    fitted = gap_between_ends(visitor)
    page.mouse.wheel(0, 200)
    expect(page.locator("[data-camera=fit]")).to_be_enabled()
    assert gap_between_ends(visitor) < 0.8 * fitted
    assert unharmed(visitor)


def test_back_closes_a_dialog_then_goes_home_and_only_then_leaves(phone):
    for _ in range(2):
        phone.press("rules")
        phone.wait_for("rules")
        phone.page.evaluate("history.back()")
        phone.wait_for("play")
    phone.press("rules")
    phone.press("close")
    phone.wait_for("play")
    phone.page.evaluate("history.back()")
    phone.wait_for("setup")
    phone.page.evaluate("setTimeout(() => history.back(), 50)")
    phone.page.wait_for_url("about:blank")


def test_an_idle_table_draws_nothing(visit):
    counter = """
      window.frames_ = 0;
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => (window.frames_++, request(callback));
    """
    visitor = visit(stored=saved("blunder", 16), script=counter, reduced_motion="no-preference")
    visitor.select()
    visitor.page.wait_for_timeout(1500)
    before = visitor.page.evaluate("frames_")
    visitor.page.wait_for_timeout(700)
    assert visitor.page.evaluate("[frames_, document.getAnimations().length]") == [before, 0]
    assert before > 0


def test_settings_are_remembered(visit):
    visitor = visit(locale="tl-PH")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "fil")
    visitor.page.select_option("select[name=language]", "id")
    visitor.press("settings")
    visitor.tap("input[value=ivory]")
    visitor.tap("input[name=sound]")
    visitor.press("close")
    visitor.wait_for("setup")
    visitor.reload()
    expect(visitor.page.locator("html[lang=id][data-theme=ivory]")).to_have_count(1)
    assert json.loads(visitor.stored("settings"))["sound"] is False


@pytest.mark.parametrize("sound", [True, False])
def test_the_switch_governs_sound_and_haptics(visit, sound):
    spy = """
      window.heard = new Set();
      navigator.vibrate = () => heard.add("buzz");
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (at) { heard.add("tone"); start.call(this, at); };
    """
    visitor = visit(stored=saved("blunder", 16), settings={"sound": sound}, script=spy)
    visitor.select()
    visitor.confirm()
    wait_for_moves(visitor, 20)
    assert sorted(visitor.page.evaluate("[...heard]")) == ["buzz", "tone"] * sound


def test_the_audio_device_is_woken_ahead_and_its_context_is_made_inside_a_tap(visit):
    spy = """
      window.steps = [];
      window.Audio = class extends Audio {
        constructor(source) {
          super(source);
          this.addEventListener("canplaythrough", () => steps.push("canplaythrough"));
        }
      };
      window.AudioContext = class extends AudioContext {
        constructor() { super(); steps.push(`context in ${window.event?.type}`); }
      };
    """
    visitor = visit(stored=saved("blunder", 16), script=spy)
    visitor.page.wait_for_function("() => steps.length")
    visitor.select()
    assert visitor.page.evaluate("steps") == ["canplaythrough", "context in click"]


def test_a_finger_s_tap_on_a_tile_is_one_click_and_does_not_wait_for_the_browser_s(phone):
    page = phone.page
    page.evaluate("clicks = []; addEventListener('click', (click) => clicks.push(click.isTrusted))")
    tile = page.locator("[data-tile='4-5']")
    Fingers(page).tap(centre(tile), 60)
    expect(tile).to_have_attribute("aria-pressed", "true")
    assert unharmed(phone)
    assert page.evaluate("clicks") == [False]


def test_a_tap_on_confirm_does_not_wait_either_and_lets_sound_begin(visit):
    spy = """
      window.steps = [];
      addEventListener("click", (click) => steps.push(click.isTrusted));
      window.AudioContext = class extends AudioContext {
        constructor() { super(); steps.push(navigator.userActivation.isActive && "sound"); }
      };
    """
    visitor = visit(stored=saved("blunder", 0), script=spy)
    Fingers(visitor.page).trace(centre(visitor.button("confirm")))
    visitor.wait_until(visitor.moves)
    assert visitor.page.evaluate("steps") == [False, "sound"]


def test_only_a_plain_tap_presses_confirm(phone):
    fingers = Fingers(phone.page)
    phone.select("[data-tile='3-4']")
    x, y = confirm = centre(phone.button("confirm"))
    elsewhere = centre(phone.page.locator(".status"))
    for away in ((x + 40, y), (x - 40, y), (x, y - 40)):
        fingers.trace(confirm, away)
        fingers.trace(confirm, away, confirm)
        fingers.trace(away[:1] + elsewhere[1:], confirm)
    for first, second in ((confirm, elsewhere), (elsewhere, confirm), (confirm, (x + 30, y))):
        fingers.send("touchStart", [first])
        fingers.send("touchStart", [first, second])
        fingers.send("touchEnd", [first])
        fingers.send("touchEnd", [])
    assert unharmed(phone)
    fingers.trace(confirm)
    wait_for_moves(phone, 20)


@pytest.mark.parametrize(
    ("before", "meanwhile", "sign"),
    [
        ([], "[data-tile='3-4']", "[data-action=confirm]:enabled"),
        (["[data-tile='4-5']", "[data-end=L]"], "[data-end=R]", "[data-end=R][aria-pressed=true]"),
        (["[data-tile='3-4']"], "[data-action=rules]", "dialog[open]"),
        (["[data-tile='3-4']", "[data-action=rules]"], "[data-action=close]", "[data-screen=play]"),
    ],
    ids=["enabled", "another move", "covered", "uncovered"],
)
def test_a_touch_does_not_confirm_what_came_after_it_began(phone, before, meanwhile, sign):
    page, fingers = phone.page, Fingers(phone.page)
    confirm = centre(phone.button("confirm"))
    for selector in before:
        page.locator(selector).first.dispatch_event("click")
    page.wait_for_timeout(300)
    began = time.time()
    fingers.send("touchStart", [confirm], began)
    page.locator(meanwhile).first.dispatch_event("click")
    page.wait_for_selector(sign)
    fingers.send("touchEnd", [], began + 0.1)
    assert unharmed(phone)
