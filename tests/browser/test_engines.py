"""What differs between browsers. `--engine` chooses them; without it, only Chromium runs."""

import json
import re

import pytest

from gaple.site import read_tree
from tests.support import drivers, stage
from tests.support.engines import CAUSE_A_FAULT, PREFIX, killed_afterwards, launched, open_game, run
from tests.support.harness import START
from tests.support.hosting import Host, not_found, with_headers
from tests.support.pages import LINKS, fixture
from tests.support.visiting import saved
from tests.support.visitor import IN_STORAGE

SLOW = {"settings": '{"speed": "slow"}'}
FOREIGN_WORKER = b"""
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", () => caches.open("told by Gaple"));
"""


@pytest.fixture
def tab(engine, playwright, tmp_path):
    with launched(engine, playwright, tmp_path) as tab:
        yield tab


@pytest.fixture
def files(files, harness, request):
    is_webkit = "engine" in request.fixturenames and request.getfixturevalue("engine") == "webkit"
    return harness.with_script(files) if is_webkit else files


@pytest.fixture
def url(files):
    with stage.serving(files) as server:
        yield server.url


def test_a_fault_in_python_is_noticed_with_its_traceback(tab, url, harness):
    open_game(tab, url)
    run(tab, CAUSE_A_FAULT)
    assert re.search(r"Gaple fault: \w+\n +\S+\.py:\d+ in \w+", harness.faults.pop())


def test_two_runs_deal_alike_on_one_date(engine, playwright, site, harness, tmp_path_factory):
    def play(seed):
        harness.reseed(seed)
        files = read_tree(site)
        with (
            stage.serving(harness.with_script(files) if engine == "webkit" else files) as server,
            launched(engine, playwright, tmp_path_factory.mktemp(engine)) as tab,
        ):
            open_game(tab, server.url)
            assert run(tab, "return new Date().getDate();") == START.day
            return run(tab, "await press('start'); await until('[data-tile]'); return hand();")

    assert play("one") == play("one") != play("another")


def test_a_move_that_was_shown_outlives_the_browser(lasting_engine, playwright, url, tmp_path):
    with killed_afterwards(lasting_engine, playwright, tmp_path) as tab:
        open_game(tab, url, saved("blunder", 16) | SLOW)
        shown = run(
            tab,
            """find("[data-tile='3-4']").click();
            await press("confirm");
            await until(() => hand().length === 2);
            return hand();""",
        )
    with launched(lasting_engine, playwright, tmp_path) as tab:
        open_game(tab, url)
        assert run(tab, "return hand();") == shown == ["4-5", "6-6"]


def test_a_return_shows_the_kept_scene_and_takes_a_tap_before_python(tab, files):
    with Host().serving(files) as host:
        # With neither of these held by the browser, the host can keep Python from starting.
        host.faults["service-worker.js"] = not_found
        host.faults["interpreter.js"] = with_headers({"Cache-Control": "no-store"})
        open_game(tab, host.url, saved("blunder", 16))
        run(tab, f"await until(() => ({IN_STORAGE})({json.dumps([PREFIX, 'scenes'])}));")
        host.faults["interpreter.js"] = host.held_halfway
        tab.visit(f"{host.url}notices.txt")
        tab.visit(host.url)
        run(tab, """(await until("[data-tile='3-4']")).click(); await until("[data-waiting]");""")
        host.resume.set()
        assert run(tab, "return (await until('.pick[aria-pressed=true]')).dataset.tile;") == "3-4"


def test_all_that_version_1_stored_moves_to_the_database(tab, url):
    released = fixture("storage-v1.json")
    open_game(tab, url, released)
    run(tab, "localStorage.clear();")
    open_game(tab, url)
    exported = run(
        tab,
        """let file;
        URL.createObjectURL = (blob) => (file = blob);
        HTMLAnchorElement.prototype.click = () => {};
        await press("leave");
        await until("[data-screen=handoff]");
        await press("export");
        return (await until(() => file)).text();""",
    )
    assert json.loads(exported) == fixture("record-v1.json")


def test_the_first_screen(tab, url, engine):
    open_game(tab, url)
    found = run(
        tab,
        """const page = find(".page");
        page.style.height = "200px";
        const last = find("[data-action=daily]");
        last.scrollIntoView({ block: "end" });
        const reached = Math.round(last.getBoundingClientRect().bottom) <= 201;

        let asked = false;
        const storage = { persist: async () => (asked = true) };
        Object.defineProperty(navigator, "storage", { value: storage });
        await press("start");
        await until("[data-screen=play]");
        return {
          contained: getComputedStyle(page).contain, reached, asked,
          translate: find("h1").translate,
          scheme: getComputedStyle(page).colorScheme.split(" ").sort(),
          locked: Boolean(find("meta[name=darkreader-lock]")),
        };""",
    )
    assert found == {
        "contained": "layout",
        "reached": True,
        "asked": engine != "firefox",
        "translate": False,
        "scheme": ["dark", "only"],
        "locked": True,
    }


def test_the_table_is_drawn_again_when_the_canvas_gets_its_context_back(tab, url):
    open_game(tab, url, saved("blunder", 16))
    before, blank, after = run(
        tab,
        """const canvas = find("canvas");
        const picture = async () => (await pause(500), canvas.toDataURL());
        const pictures = [await picture()];
        canvas.width += 0;
        pictures.push(canvas.toDataURL());
        canvas.dispatchEvent(new Event("contextrestored"));
        return [...pictures, await picture()];""",
    )
    assert before == after != blank


def test_shortcuts_work_on_a_layout_with_no_latin_letters_and_focus_scrolls_nothing(tab, url):
    open_game(tab, url, saved("blunder", 16))
    hands, scrolled = run(
        tab,
        """const { focus } = HTMLElement.prototype;
        HTMLElement.prototype.focus = function () { focus.call(this); };  // As on Android.
        find(".page").style.height = "100px";
        const type = (key, code) =>
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }));
        const sizes = [];
        for (const [key, code] of [["\\u0433", "KeyU"], ["\\u063a", "KeyY"]]) {
          const before = hand().length;
          type(key, code);
          sizes.push(await until(() => hand().length !== before && hand().length));
        }
        find("[data-action=hint]").click();
        await until("[data-tile][aria-pressed=true]:focus");
        const scrolled = find(".page").scrollTop;
        type("\\u061f", "Slash");
        await until("[data-screen=rules]");
        return [sizes, scrolled];""",
    )
    assert (hands, scrolled) == ([4, 3], 0)


def test_a_link_opens_whatever_a_chat_app_adds_and_survives_a_reload(tab, url):
    open_game(tab, url, saved("teams", 9), f"#{LINKS['replay']}\u200b?utm_source=chat).")
    assert run(tab, "return document.body.dataset.screen;") == "review"
    open_game(tab, url)
    assert run(tab, "return document.body.dataset.screen;") == "review"


def test_another_app_s_service_worker_is_not_taken_for_the_game_s(tab, files):
    with Host().serving(files) as host:
        # The server finds a path outside the site's folder under its whole name.
        host.server.files |= {"/other.js": FOREIGN_WORKER}
        host.faults["pyodide.asm.wasm.xz"] = host.held_halfway
        host.faults["app.tar.xz"] = not_found
        tab.visit(f"{host.url}notices.txt")
        run(
            tab,
            """await navigator.serviceWorker.register("/other.js");
            await until(() => navigator.serviceWorker.controller);
            const registration = await navigator.serviceWorker.register("/other.js?newer");
            await until(() => registration.waiting);""",
        )
        tab.visit(host.url)
        downloading = run(
            tab,
            """await until(() => parseInt(find("[data-splash=percent]")?.textContent) > 10
              || find("[data-splash=starting]:not([hidden])"));
            return !find("[data-splash=downloading]").hidden;""",
        )
        assert downloading
        # The retry must reload at once, and not wait for the other app to update.
        host.resume.set()
        run(tab, "await until('[data-cause=download]:not([hidden])');")
        host.faults.clear()
        run(tab, "setTimeout(() => find('[data-splash=retry]').click(), 100);")
        host.wait_for_request("index.html", 2)
        host.wait_for_request("service-worker.js", 1)
        assert "told by Gaple" not in run(tab, "return caches.keys();")


def test_firefox_plays_with_cookies_blocked(url, tmp_path):
    with drivers.firefox(tmp_path, {"network.cookie.cookieBehavior": 2}) as tab:
        tab.visit(url)
        assert run(tab, "try { localStorage; } catch (e) { return e.name; }") == "SecurityError"
        run(tab, "await until(() => performance.getEntriesByName('gaple:ready').length);")
        assert len(tab.evaluate(stage.PLAY_A_ROUND)) == 4
