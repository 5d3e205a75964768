"""The screen that is there before Python: the kept scene on a return, the built home at first."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Fingers, centre
from tests.support.pages import LINKS
from tests.support.tour import position
from tests.support.visiting import saved, tiles_on_the_page
from tests.support.visitor import HOLD_STORAGE, IN_STORAGE, Visitor

MARKS = "performance.getEntriesByType('mark').map((mark) => mark.name)"
PICTURE = "document.querySelector('canvas').toDataURL()"
# Whether a hand was ever in the page.
WATCH_HANDS = """new MutationObserver(() => {
  window.handSeen ||= Boolean(document.querySelector("[data-tile]"));
}).observe(document, { subtree: true, childList: true });"""
IMPORT_AT_ONCE = """
const observer = new MutationObserver(() => {
  const input = document.querySelector("input[data-action=import]");
  if (!input) return;
  observer.disconnect();
  window.screenThen = document.body.dataset.screen;
  const chosen = new DataTransfer();
  chosen.items.add(new File([%s], "game.json"));
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
});
observer.observe(document, { subtree: true, childList: true });
"""


def keeping(visitor, words):
    visitor.wait_until(lambda: words in (visitor.stored("scenes") or ""))
    return visitor


@contextmanager
def before_python(visitor, fragment="", *, shown=True):
    """Opens the page anew, with PyScript held back until the block ends."""
    page, held = visitor.page, []
    page.route("**/core.js", lambda route: held.append(route))
    page.goto("about:blank")
    page.goto(visitor.url + fragment, wait_until="commit")
    if shown:
        visitor.wait_until(lambda: page.evaluate(MARKS) == ["gaple:shown"])
    else:
        page.wait_for_selector("#splash[data-form=sheet]")
        assert (visitor.screen, page.inner_html("#app")) == ("loading", "")
    yield page
    for route in held:
        route.continue_()
    page.unroute("**/core.js")
    visitor.wait_until_ready()
    assert page.evaluate(MARKS) == ["gaple:shown", "gaple:ready"]


@pytest.fixture
def solo(visit):
    return keeping(visit(stored=saved("blunder", 16)), "3-4")


@pytest.fixture
def newcomer(browser, url):
    with browser.new_context(service_workers="block", locale="id-ID") as context:
        visitor = Visitor(context.new_page(), url)
        yield visitor
    assert visitor.errors == []


def test_a_return_shows_the_game_at_once_and_it_answers_fingers(solo):
    hand, picture = solo.hand(), solo.page.evaluate(PICTURE)
    with before_python(solo) as page:
        assert (solo.screen, solo.hand(), page.evaluate(PICTURE)) == ("play", hand, picture)
        expect(page.locator("#splash main")).to_be_hidden()
        x, y = centre(page.locator("canvas"))
        Fingers(page).slide(((x - 20, y), (x - 80, y)), ((x + 20, y), (x + 80, y)))
        expect(page.locator("[data-camera=fit]")).to_be_enabled()
        assert page.evaluate(PICTURE) != picture

        for tile in ("4-5", "3-4"):
            solo.tap(f"[data-tile='{tile}']")
            expect(page.locator("[data-waiting]")).to_have_attribute("data-tile", tile)
        expect(page.locator("[data-splash=starting]")).to_be_visible()
    assert page.get_attribute("[data-tile][aria-pressed=true]", "data-tile") == "3-4"
    assert page.locator("[data-waiting]").count() == 0
    assert page.locator("[data-camera=fit]").is_enabled()
    assert len(solo.moves()) == 16


def test_a_scene_is_kept_when_storage_was_slow_to_take_the_move(solo):
    kept, hand = solo.stored("scenes"), solo.hand()
    solo.page.evaluate(HOLD_STORAGE, solo.prefix)
    solo.press("undo")
    solo.wait_until(lambda: solo.hand() != hand)
    solo.page.wait_for_timeout(300)  # The page would have kept a scene by now.
    solo.page.evaluate("window.freed = true")
    solo.wait_until(lambda: solo.stored("scenes") != kept)
    hand = solo.hand()
    with before_python(solo):
        assert solo.hand() == hand


def test_a_shared_game_comes_back_covered(visit):
    visitor = visit(stored=saved("five", 11), script=WATCH_HANDS)
    covered = tiles_on_the_page(visitor)
    visitor.await_turn()
    keeping(visitor, "handoff")
    assert "data-tile" not in visitor.stored("scenes")
    with before_python(visitor) as page:
        assert (visitor.screen, tiles_on_the_page(visitor)) == ("handoff", covered)
    assert page.evaluate("window.handSeen") is False


def test_taps_are_dropped_with_a_word_if_another_tab_has_played_on(solo):
    with before_python(solo) as page:
        solo.press("undo")
        page.evaluate(IN_STORAGE, [solo.prefix, "game", position("blunder", 12)])
    assert len(solo.moves()) == 12
    assert "Please tap again" in page.inner_text(".notice")


def test_a_scene_that_is_not_this_start_s_is_dropped(solo):
    def store(key, text):
        return lambda: solo.page.evaluate(IN_STORAGE, [solo.prefix, key, text(solo.stored(key))])

    def speak_filipino():
        key = f"{solo.prefix}settings"
        solo.page.evaluate("""key => localStorage[key] = '{"language": "fil"}'""", key)

    for spoil in (
        store("scenes", lambda text: text[:-9]),
        store("scenes", lambda text: text.replace("3-4", "0-0")),
        store("game", lambda _text: position("blunder", 12)),
        speak_filipino,
    ):
        before = solo.stored("scenes")
        spoil()
        spoilt = solo.stored("scenes")
        with before_python(solo, shown=False):
            pass
        assert solo.screen == "play"
        solo.wait_until(lambda spoilt=spoilt: solo.stored("scenes") != spoilt)
        assert (solo.stored("scenes") == before) == (spoilt != before)


def test_a_link_does_not_show_the_game_behind_it_first(solo):
    with before_python(solo, f"#{LINKS['replay']}", shown=False):
        pass
    assert solo.screen == "review"


def test_a_reload_shows_the_side_game_and_a_new_tab_the_home(visit):
    visitor = visit()
    visitor.press("learn")
    keeping(visitor, "data-tile")
    with before_python(visitor):
        assert visitor.screen == "play"
    other = Visitor(visitor.page.context.new_page(), visitor.url)
    with before_python(other):
        assert other.screen == "setup"


def test_a_first_visit_can_change_its_language_and_press_play(newcomer):
    with before_python(newcomer) as page:
        assert (newcomer.screen, page.get_attribute("html", "lang")) == ("setup", "id")
        page.select_option("[name=language]", "en")
        assert page.inner_text(".hero p") == "The Indonesian domino game"
        newcomer.press("start")
    assert (newcomer.screen, page.get_attribute("html", "lang")) == ("play", "en")
    assert page.locator(".notice").count() == 0


def test_a_control_works_from_the_moment_that_it_exists(visit):
    visitor = visit(script=IMPORT_AT_ONCE % json.dumps(position("five")))
    visitor.wait_for("result")
    assert visitor.page.evaluate("screenThen") == "loading"
    assert visitor.page.locator("[data-seat][data-total]:visible").count() == 5


def test_a_language_that_is_picked_during_the_first_download_outlasts_a_reload(newcomer):
    page = newcomer.page
    page.route("**/core.js", lambda _route: None)
    page.goto(newcomer.url, wait_until="commit")
    page.select_option("[name=language]", "fil")
    page.unroute("**/core.js")
    with before_python(newcomer):
        assert page.get_attribute("html", "lang") == "fil"


@pytest.mark.parametrize("first", ["confirm", "undo"])
def test_early_taps_never_reveal_a_hand_that_the_cover_did_not_name(visit, first):
    visitor = visit(stored=saved("must-pass-cover", 16), script=WATCH_HANDS)
    with before_python(keeping(visitor, "handoff")) as page:
        visitor.press(first)
        visitor.press("reveal")
    assert (visitor.screen, page.evaluate("window.handSeen")) == ("handoff", False)
    assert len(visitor.moves()) == {"confirm": 17, "undo": 15}[first]
