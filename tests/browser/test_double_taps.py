"""The second tap of a double tap never acts on what the first brought up."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Fingers, centre
from tests.support.tour import position
from tests.support.visiting import saved

SHARED = position("blunder", 16).replace("medium", "human")
# A game, and the buttons that lead from it to the screen.
SCREENS = {
    "play": (position("blunder", 24), ""),
    "draw": (position("stock", 5), ""),
    "cover": (SHARED, ""),
    "revealed": (position("five", 11), "reveal"),
    "result": (position("blunder"), ""),
    "match result": (position("pairs"), "last-round"),
    "finale": (position("pairs"), ""),
    "review": (position("stock"), "last-round review"),
    "share": (position("blunder"), "share"),
    "lesson": (SHARED, "menu learn"),
    "calendar": (SHARED, "menu daily calendar"),
    "home": (SHARED, "home"),
    "new game": (SHARED, "new-game yes"),
    "options": (SHARED, "home options"),
    "together": (SHARED, "home together"),
    "seat": (SHARED, "home options edit-seat"),
    "game": (SHARED, "home options change-game"),
    "menu": (SHARED, "menu"),
    "rules": (SHARED, "rules"),
    "settings": (SHARED, "menu settings"),
    "log": (SHARED, "menu log"),
    "record": (SHARED, "menu lifetime"),
    "question": (position("blunder", 24), "restart"),
}
# However busy the machine is, the second tap comes in time: the shield's own timer waits for it.
HARNESS = """
const later = setTimeout, held = [];
window.setTimeout = (call, ms, ...more) => ms === 400 ? held.push(call) : later(call, ms, ...more);
window.pressed = [];
addEventListener("click", ({ detail, target }) => {
  const control = target.matches("dialog") ? target : target.closest("button, input, a, select");
  if (detail && control && !target.matches(".shield")) pressed.push(control);
}, true);
const find = (selector) => document.querySelector(selector);
const until = async (done) => { while (!done()) await new Promise((wake) => later(wake, 2)); };
window.answered = () => until(() => held.length || !find(".shield"));
const changed = (act) => new Promise((resolve) => {
  const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
  watcher.observe(find("#app"), { subtree: true, childList: true });
  act();
});
let visits = 0;
/** Opens a screen afresh, and resolves to the middle of each of its kinds of button. */
window.open_ = async ([text, path]) => {
  held.splice(0).forEach((call) => call());
  const game = JSON.parse(text), name = `N${++visits}.`;
  game.seats[0].name = name;
  const input = find("input[data-action=import]"), chosen = new DataTransfer();
  chosen.items.add(new File([JSON.stringify(game)], "game.json"));
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
  const opened = () => find("main").textContent.includes(name);
  const asked = () => find("[data-dialog=ask] h2")?.textContent === "Open the game in this file?";
  await until(() => opened() || asked());
  if (asked()) find("[data-action=yes]").click();
  await until(opened);
  for (const action of path.split(" ").filter(Boolean)) {
    await changed(() => find(`button[data-action=${action}]`).click());
  }
  pressed.length = 0;
  const kinds = new Map();
  for (const button of (find("dialog[open]") ?? find("main")).querySelectorAll("button:enabled")) {
    const { action, camera, end, playable } = button.dataset;
    const kind = action ?? camera ?? end ?? (playable === undefined ? "unfit tile" : "tile");
    if (!kinds.has(kind)) kinds.set(kind, button);
  }
  window.kinds = kinds;
  return [...kinds.keys()];
};
window.placeOf = (kind) => {
  kinds.get(kind).scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = kinds.get(kind).getBoundingClientRect();
  return [x + 0.8 * width, y + height / 2];
};
"""


@pytest.mark.parametrize("half", [0, 1])
def test_every_button_of_every_screen(visit, half):
    visitor = visit(script=HARNESS, settings={"speed": "slow", "sound": False})
    page, fingers, strays = visitor.page, Fingers(visitor.page), []
    page.on("filechooser", lambda chooser: None)
    for name, way in list(SCREENS.items())[half::2]:
        for number, kind in enumerate(page.evaluate("open_", way)):
            if number:
                page.evaluate("open_", way)
            point = page.evaluate("placeOf", kind)
            fingers.tap(point, 0)
            page.wait_for_function("() => pressed.length", polling=5)
            page.evaluate("answered()")
            fingers.tap(point, 0)
            page.evaluate("new Promise(requestAnimationFrame).then(answered)")
            if page.evaluate("kind => pressed.some((each) => each !== kinds.get(kind))", kind):
                strays.append((name, kind))
    assert strays == []


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_a_double_tap_on_confirm_makes_one_move_and_reveals_nothing(visit, size):
    visitor = visit(size, stored={"game": position("stock", 5).replace("medium", "human")})
    for moves, screen in ((6, "play"), (7, "handoff")):
        visitor.await_turn()
        visitor.button("confirm").tap(trial=True)
        Fingers(visitor.page).double_tap(centre(visitor.button("confirm")))
        visitor.page.wait_for_selector(".shield", state="detached")
        assert (len(visitor.moves()), visitor.screen) == (moves, screen)


def test_a_second_tap_misses_a_tile_that_has_moved_under_the_finger(visit):
    visitor = visit(stored=saved("blunder", 16), script=HARNESS)
    page, fingers = visitor.page, Fingers(visitor.page)
    page.evaluate("document.styleSheets[0].insertRule('[aria-pressed=true] { order: -1 }')")
    tile = page.locator("[data-tile='4-5']")
    point = centre(tile)
    fingers.tap(point, 0)
    expect(tile).to_have_attribute("aria-pressed", "true")
    fingers.tap(point, 0)
    page.evaluate("new Promise(requestAnimationFrame).then(answered)")
    assert page.evaluate("pressed.map(({ dataset }) => dataset.tile)") == ["4-5"]
    expect(tile).to_have_attribute("aria-pressed", "true")


def test_a_button_that_stays_can_be_tapped_again_at_once(visit):
    visitor = visit(stored=saved("blunder", 16), script=HARNESS)
    for _ in range(3):
        Fingers(visitor.page).tap(centre(visitor.button("undo")), 0)
        visitor.page.wait_for_selector(".shield", state="detached")
    expect(visitor.page.locator("[data-tile]")).to_have_count(6)


def test_a_second_tap_on_confirm_before_the_answer_is_dropped(visit):
    visitor = visit(stored={"game": position("stock", 5).replace("medium", "human")})
    visitor.await_turn()
    heard = visitor.button("confirm").evaluate(
        """(button) => {
          let heard = 0;
          button.addEventListener("click", () => heard++);
          for (const detail of [1, 2]) {
            button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
          }
          return heard;
        }"""
    )
    assert heard == 1
