import json

import pytest
from playwright.sync_api import expect

from gaple.site import ROOT
from tests.support.tour import load, position, tour
from tests.support.visiting import saved
from tools.bench.table import PHONE_ROOM

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async () => {
  const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
  const told = (node) => `${node.html.slice(0, 90)} ${node.failureSummary}`;
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(told)}`);
}"""
MISFITS = """() => {
  const found = [];
  const { clientWidth } = document.documentElement;
  for (const box of document.querySelectorAll("html, .page")) {
    if (box.scrollWidth > clientWidth) found.push("the page scrolls sideways");
  }
  const layer = document.querySelector("dialog[open]") ?? document.body;
  for (const control of layer.querySelectorAll("button, select, input, a")) {
    if (!control.checkVisibility()) continue;
    const { width, height, left, right } = control.getBoundingClientRect();
    const name = control.outerHTML.slice(0, 120);
    if (Math.min(width, height) < 43.9) found.push(`small: ${name}`);
    const spills = control.scrollWidth > control.clientWidth + 1;
    if (spills && control.matches(".btn")) found.push(`spills: ${name}`);
    const outside = left < 0 || right > clientWidth;
    if (outside && !control.closest(".scroll, .positions, .long")) found.push(`cut off: ${name}`);
  }
  // A remark is meant to hang over the felt, and the day's deal may open with one.
  const bubbles = layer.querySelectorAll(".bubble");
  for (const bubble of bubbles) bubble.style.display = "none";
  for (const part of layer.querySelectorAll(".table > *, .body > *")) {
    const scrolls = getComputedStyle(part).overflowY !== "visible";
    const spills = part.scrollHeight > part.clientHeight + 12;
    if (spills && !scrolls) found.push(`overflows: ${part.className}`);
  }
  for (const bubble of bubbles) bubble.style.display = "";
  for (const tile of layer.querySelectorAll(".hand .pick")) {
    if (tile.offsetHeight > tile.parentElement.clientHeight) found.push("the hand is cut off");
  }
  return found;
}"""
SQUEEZES = [
    *((width, 270, text) for width in (640, 780) for text in ("100%", "150%")),
    *((*size, text) for size in ((640, 360), (320, 568), (360, 640)) for text in ("150%", "200%")),
]
OUT_OF_REACH = """() => [...document.querySelectorAll("[data-tile], [data-action=confirm]")]
  .filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const at = (share) => document.elementFromPoint(x + width / 2, y + share * height);
    return ![0.15, 0.85].every((share) => control.contains(at(share)));
  }).map((control) => control.dataset.tile ?? "confirm")"""
SEATS_IN_REACH = """() => [...document.querySelectorAll("[data-total]")].map((row) => {
  row.scrollIntoView({ block: "nearest" });
  const { x, top, bottom, width } = row.getBoundingClientRect();
  const isSeen = (y) => row.contains(document.elementFromPoint(x + width / 2, y));
  return isSeen(top + 3) && isSeen(bottom - 3);
})"""
BELOW_THE_SCREEN = "document.querySelector('.home').getBoundingClientRect().bottom - innerHeight"
TALLER_THAN_SCREEN = (
    "document.querySelector('.tools')?.getBoundingClientRect().bottom > innerHeight"
)


@pytest.mark.parametrize(
    ("size", "language", "theme"),
    [
        ((320, 568), "fil", "paper"),
        ((360, 640), "id", "ivory"),
        ((640, 360), "fil", "paper"),
        ((768, 1024), "id", "paper"),
        ((1280, 800), "en", "paper"),
    ],
)
def test_every_screen_fits_and_passes_axe(visit, size, language, theme):
    visitor = visit(size, settings={"language": language, "theme": theme}, reduced_motion="reduce")
    page = visitor.page
    page.evaluate(AXE)
    problems = {
        name: page.evaluate(VIOLATIONS)
        + page.evaluate(MISFITS)
        + ["too tall"] * page.evaluate(TALLER_THAN_SCREEN)
        for name in tour(visitor)
    }
    assert problems == {name: [] for name in problems}


def test_every_screen_is_usable_with_text_at_200_percent(visit):
    visitor = visit(settings={"language": "fil"}, reduced_motion="reduce")
    visitor.page.evaluate("document.documentElement.style.fontSize = '200%'")
    problems = {name: visitor.page.evaluate(MISFITS) for name in tour(visitor)}
    assert problems == {name: [] for name in problems}


def test_the_hand_and_confirm_stay_in_reach_on_a_short_screen_and_with_large_text(visit):
    visitor = visit(stored=saved("blunder", 0), settings={"language": "fil"})
    page, covered = visitor.page, {}
    for scene in ("first turn", "hint and aids", "lesson"):
        if scene == "hint and aids":
            load(visitor, position("blunder", 4), "play")
            visitor.press("settings")
            for aid in ("unseen", "lacks"):
                visitor.tap(f"input[name={aid}]")
            visitor.press("close")
            visitor.press("hint")
            page.wait_for_selector(".status.hinted")
        elif scene == "lesson":
            visitor.press("learn")
            page.wait_for_selector(".teaching")
            visitor.press("confirm")
            page.wait_for_selector(".pointed")
        for width, height, text in SQUEEZES:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("size => { document.documentElement.style.fontSize = size }", text)
            page.wait_for_selector(".shield", state="detached")
            covered[scene, width, height, text] = page.evaluate(OUT_OF_REACH)
    assert {case: found for case, found in covered.items() if found} == {}


def test_every_seat_of_a_result_can_be_scrolled_into_full_view(visit):
    game = json.loads(position("five"))
    game["seats"] = [{"player": "human" if seat == 1 else "easy"} for seat in range(5)]
    settings = {"language": "id", "text": "largest"}
    page = visit(stored={"game": json.dumps(game)}, settings=settings, reduced_motion="reduce").page
    for width, height in ((320, 460), (568, 320), (640, 300)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".beside")).to_have_count(int(width > height))
        assert page.evaluate(SEATS_IN_REACH) == [True] * 5
        expect(page.locator("[data-action=next-round]")).to_be_in_viewport(ratio=0.99)


def test_home_fits_a_small_phone_in_each_language_with_a_game_and_a_table(visit):
    visitor = visit((360, 640), reduced_motion="reduce")
    page, hidden = visitor.page, {}
    for has_games in (False, True):
        if has_games:
            load(visitor, position("blunder", 16), "play")
            visitor.press("home")
            visitor.press("together")
            page.wait_for_selector(".ring")
            visitor.press("start")
            visitor.wait_for("handoff")
            visitor.press("leave")
            page.wait_for_selector(".home [data-action=open-table]")
            page.wait_for_selector(".home [data-action=resume]")
            page.evaluate("dispatchEvent(new Event('beforeinstallprompt'))")
            page.wait_for_selector(".home [data-action=install]")
        for language in ("fil", "id", "en"):
            page.select_option(".home select", language)
            page.wait_for_selector(f"html[lang={language}]")
            hidden[has_games, language] = page.evaluate(BELOW_THE_SCREEN)
    assert {case: pixels for case, pixels in hidden.items() if pixels > 0} == {}


@pytest.mark.parametrize("game", ["blunder", "five"])
def test_a_phone_s_table_has_the_room_that_the_layout_counts_on(visit, game):
    visitor = visit(stored=saved(game, 16), device_scale_factor=3)
    visitor.await_turn()
    canvas = visitor.page.locator("canvas")
    box = canvas.bounding_box()
    # The camera's least margin is 4 px a side.
    assert box["width"] - 8 >= PHONE_ROOM[0]
    assert box["height"] - 8 >= PHONE_ROOM[1]
    assert canvas.evaluate("canvas => canvas.width") == round(3 * box["width"])


@pytest.mark.parametrize(("motion", "animated"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_is_honoured(visit, motion, animated):
    visitor = visit(stored=saved("blunder", 0), reduced_motion=motion)
    name = visitor.page.locator(".pick .tile").first.evaluate(
        "t => getComputedStyle(t).animationName"
    )
    assert (name != "none") == animated


def test_a_tap_ends_the_celebration(visit):
    visitor = visit(stored=saved("blunder", 24), reduced_motion="no-preference")
    page = visitor.page
    visitor.devtools().send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    visitor.confirm()
    page.wait_for_selector(".verdict")
    running = "document.getAnimations().map((animation) => animation.animationName)"
    assert {"pop", "burst"} <= set(page.evaluate(running))
    assert page.locator(".total b").all_text_contents() == ["1", "8", "10", "12"]
    page.touchscreen.tap(180, 100)
    assert page.evaluate(running) == []
    expect(page.locator(".total b").first).to_be_visible()


def test_a_notch_is_kept_clear(visit):
    visitor = visit((640, 360), stored=saved("blunder", 16))
    insets = {"left": 44, "right": 44, "bottom": 20}
    session = visitor.page.context.new_cdp_session(visitor.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    for control in visitor.page.locator("main button, canvas").all():
        box = control.bounding_box()
        assert 44 <= box["x"] <= 640 - 44 - box["width"]
        assert box["y"] + box["height"] <= 360 - 20
