import contextlib
import json

import pytest
from playwright.sync_api import Error, expect

from tests.support.pages import LINKS, fixture
from tests.support.tour import load, position
from tests.support.visiting import export, saved, wait_for_moves
from tests.support.visitor import HOLD_STORAGE, IN_STORAGE, Visitor
from ui.profile import backup

FULL = """
const { put } = IDBObjectStore.prototype;
window.full = true;
IDBObjectStore.prototype.put = function (text, key) {
  const request = put.call(this, text, key);
  // As a browser does: after the request, by calling the whole transaction off.
  if (window.full && key === "game") request.onsuccess = () => this.transaction.abort();
  return request;
};
"""
FORBIDDEN = """
const deny = () => { throw new DOMException("denied", "SecurityError"); };
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get: deny });
}
const open = indexedDB.open.bind(indexedDB);
indexedDB.open = (name, version) => (name.startsWith("gaple:") ? deny() : open(name, version));
"""
# Whether the mark was up at the moment that the hand grew.
WATCH_UNSAVED = """new MutationObserver(() => {
  if (document.querySelectorAll("[data-tile]").length === 4) {
    window.markedWhenShown ??= document.querySelector(".unsaved").checkVisibility();
  }
}).observe(document, { subtree: true, childList: true });"""
# As WebKit does to a tab in the background: no event, and the next transaction throws.
CLOSED_AFTER_EACH_USE = """
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
  const begun = transaction.apply(this, given);
  this.close();
  return begun;
};
"""
CLOCK = """
let now = new Date(2026, 11, 25, 23, 59).getTime();
window.Date = class extends Date {
  constructor(time = now) { super(time); }
};
const timers = [];
window.setInterval = (tick) => timers.push(tick);
window.passMidnight = () => timers.forEach((tick) => tick(now += 120000));
"""


def second_tab(visitor):
    other = Visitor(visitor.page.context.new_page(), visitor.url, touch=True)
    other.page.goto(visitor.url)
    other.wait_until_ready()
    return other


def test_a_killed_tab_resumes_with_redo_and_its_earlier_rounds(visit):
    visitor = visit(script="navigator.storage.persist = async () => (window.asked = true);")
    load(visitor, position("record-v1"), "handoff")
    assert visitor.page.evaluate("window.asked")
    with visitor.page.expect_event("crash"), contextlib.suppress(Error):
        visitor.page.goto("chrome://crash")
    again = second_tab(visitor)
    assert again.screen == "handoff"
    expect(again.button("redo")).to_be_enabled()
    assert export(again) == json.loads(position("record-v1"))


@pytest.mark.parametrize("script", [FULL, FORBIDDEN], ids=["full", "forbidden"])
def test_play_and_export_go_on_without_storage(visit, script):
    visitor = visit(script=script)
    visitor.choose_file(position("blunder", 20))
    visitor.wait_for("play")
    expect(visitor.page.locator(".warning")).to_contain_text("not being saved")
    visitor.play_round()
    visitor.press("next-round")
    visitor.wait_for("play")
    assert len(export(visitor, "rescue")["rounds"]) == 2


def test_saving_catches_up_when_there_is_room_again(visit):
    visitor = visit(script=FULL)
    visitor.choose_file(position("record-v1"))
    expect(visitor.page.locator(".warning")).to_be_visible()
    visitor.page.evaluate("window.full = false")
    visitor.press("redo")
    expect(visitor.page.locator(".warning")).to_have_count(0)
    visitor.reload()
    assert len(export(visitor)["rounds"]) == 3


def test_storage_that_hangs_is_warned_of_and_holds_up_neither_play_nor_export(visit):
    visitor = visit(stored=saved("blunder", 16))
    visitor.page.evaluate(HOLD_STORAGE, visitor.prefix)
    visitor.press("undo")
    expect(visitor.page.locator("[data-tile]")).to_have_count(4)
    assert len(export(visitor)["rounds"][0]["moves"]) == 12
    expect(visitor.page.locator(".warning")).to_be_visible()
    visitor.page.evaluate("window.freed = true")
    expect(visitor.page.locator(".warning")).to_have_count(0)
    wait_for_moves(visitor, 12)


def test_a_newer_save_is_kept_and_can_be_downloaded(visit):
    newer = {"format": "gaple", "version": 4, "rounds": ["of the future"]}
    visitor = visit(stored={"game": json.dumps(newer)})
    expect(visitor.page.locator(".notice")).to_contain_text("newer Gaple")
    visitor.press("start")
    visitor.wait_for("play")
    visitor.reload()
    visitor.press("menu")
    assert export(visitor, "kept") == newer


def test_a_kept_save_s_earlier_rounds_are_downloaded_with_it(visit):
    rounds = {"round/7/1": '{"moves": []}'}
    visitor = visit(stored={"game": "{broken", **rounds})
    with visitor.page.expect_download(lambda file: "rounds" in file.suggested_filename) as download:
        visitor.press("kept")
    assert json.loads(download.value.path().read_bytes()) == rounds


def test_two_tabs_never_silently_overwrite_each_other(visit):
    one = visit(stored=saved("blunder", 16))
    for action, count in (("undo", 12), ("redo", 16)):  # A tab that nobody played in just follows.
        one.press(action)
        wait_for_moves(one, count)
    other = second_tab(one)
    other.press("undo")
    one.wait_for("clash")
    one.page.keyboard.press("Escape")
    assert (len(export(one, "rescue")["rounds"][0]["moves"]), len(one.moves())) == (16, 12)
    one.press("this-tab")
    wait_for_moves(one, 16)
    other.wait_for("clash")
    other.press("other-tab")
    other.wait_for("play")
    assert other.hand() == one.hand()


def test_a_tab_that_missed_the_news_does_not_overwrite_either(visit):
    visitor = visit(stored=saved("blunder", 16))
    elsewhere = position("teams", 3)
    visitor.page.evaluate(IN_STORAGE, [visitor.prefix, "game", elsewhere])
    visitor.press("undo")
    visitor.wait_for("clash")
    assert visitor.stored("game") == elsewhere


def test_a_migration_that_is_cut_off_leaves_nothing_half_done_and_runs_again(visit):
    released = fixture("storage-v1.json")
    visitor = visit(stored=released, script=FULL + "window.full = !location.search;")
    expect(visitor.page.locator(".warning")).to_be_visible()
    assert [visitor.stored(key) for key in ("game", "profile", "migrated")] == [None] * 3
    visitor.page.goto(f"{visitor.url}?mended")
    visitor.wait_until_ready()
    visitor.press("leave")
    visitor.wait_for("handoff")
    assert export(visitor) == fixture("record-v1.json")
    [totals] = json.loads(visitor.stored("profile"))["totals"]
    assert totals["deals"] == json.loads(released["lifetime"])["deals"]


def test_a_game_is_stored_again_after_storage_is_wiped_under_it(visit):
    visitor = visit()
    load(visitor, position("record-v1"), "handoff")
    origin = visitor.page.evaluate("location.origin")
    visitor.devtools().send(
        "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"}
    )
    visitor.press("redo")
    expect(visitor.button("redo")).to_be_disabled()
    expect(visitor.page.locator(".unsaved")).to_be_hidden()
    visitor.reload()
    assert len(export(visitor)["rounds"]) == 3


def test_a_side_game_belongs_to_its_own_tab(visit):
    one = visit(stored=saved("blunder", 16))
    hand, other = one.hand(), second_tab(one)
    other.page.goto(f"{one.url}#{LINKS['replay']}")
    other.wait_for("review")
    other.reload()
    assert other.screen == "review"
    other.page.close()
    one.reload()
    assert (one.screen, one.hand()) == ("play", hand)


def test_imports_good_and_bad(visit):
    visitor = visit(stored=saved("blunder", 16), settings={"language": "id"})
    hand, before = visitor.hand(), visitor.stored("game")
    for content, message in [
        (position("blunder").replace('"5-6R"', '"5-6L"'), "Ronde 1, langkah 3: 5-6L tidak sah"),
        (position("blunder")[:300], "terpotong"),
        (b" " * 6_000_000, "lebih dari 5 MB"),
        (b"[" * 100_000, "berlapis-lapis"),
        (b"", "kosong"),
    ]:
        visitor.choose_file(content)
        expect(visitor.page.locator(".notice")).to_contain_text(message)
        assert (visitor.screen, visitor.hand(), visitor.stored("game")) == ("play", hand, before)
    visitor.press("menu")
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("choose-file")
    data = position("teams").lower().encode("utf-16")
    chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": data})
    visitor.press("yes")
    visitor.wait_for("result")


def test_a_python_exception_leaves_the_game_playable(visit, harness):
    visitor = visit(stored=saved("blunder", 20))
    # The game never sends a link with no value.
    visitor.button("undo").evaluate("b => { b.dataset.action = 'link'; b.click(); }")
    expect(visitor.page.locator("dialog")).to_contain_text("Your moves so far are safe")
    visitor.press("recover")
    harness.faults.pop()
    visitor.play_round()


def test_a_move_that_storage_is_slow_to_take_is_shown_as_not_saved_yet(visit):
    visitor = visit(stored=saved("blunder", 16), script=WATCH_UNSAVED)
    expect(visitor.page.locator(".unsaved")).to_be_hidden()
    visitor.page.evaluate(HOLD_STORAGE, visitor.prefix)
    visitor.press("undo")
    expect(visitor.page.locator("[data-tile]")).to_have_count(4)
    assert visitor.page.evaluate("markedWhenShown")
    visitor.page.evaluate("window.freed = true")
    expect(visitor.page.locator(".unsaved, .warning")).to_be_hidden()
    assert len(visitor.moves()) == 12


def test_every_operation_recovers_from_a_connection_that_was_closed(visit):
    visitor = visit(script=CLOSED_AFTER_EACH_USE)
    load(visitor, position("record-v1"), "handoff")
    visitor.reload()
    assert (visitor.screen, len(export(visitor)["rounds"])) == ("handoff", 3)
    visitor.press("redo")
    expect(visitor.button("redo")).to_be_disabled()
    assert visitor.page.locator("[data-dialog], .warning").count() == 0


def test_rounds_that_end_in_two_tabs_all_reach_the_figures(visit):
    one = visit(script="BroadcastChannel.prototype.postMessage = () => {};")
    other = second_tab(one)
    one.press("daily")
    other.page.goto(f"{one.url}#{LINKS['deal']}")
    for visitor in (one, other):
        visitor.page.bring_to_front()
        visitor.wait_for("play")
        visitor.play_round()
    one.wait_until(lambda: len(backup.loads(one.stored("profile")).rounds) == 2)
    expect(other.page.locator(".unsaved")).to_be_hidden()


def test_a_page_that_is_left_open_past_midnight_follows_the_date(visit):
    visitor = visit(script=CLOCK)
    visitor.press("daily")
    visitor.press("calendar")
    today = visitor.page.locator("[aria-current=date]")
    expect(today).to_have_attribute("data-value", "2026-12-25")
    visitor.page.evaluate("passMidnight()")
    expect(today).to_have_attribute("data-value", "2026-12-26")
