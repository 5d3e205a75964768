"""The first download, and every way in which a start can fail."""

import gzip
import json
from contextvars import copy_context

import pytest

from gaple.site import ROOT, node
from gaple.site.archive import bundled, tarball, xz
from gaple.site.relays import with_relays
from gaple.site.server import Handler
from tests.support.archives import members
from tests.support.harness import START
from tests.support.hosting import (
    PATIENCE,
    Host,
    not_found,
    prefixed_by,
    ranged,
    refused,
    replaced_by,
    unavailable,
    visit,
    wait_for,
    wait_for_boot,
    with_headers,
)
from tests.support.stage import PLAY_A_ROUND, SUB_PATH, launch_profile
from ui import text

ENGINE = "pyodide.asm.wasm.xz"
# As in Firefox with cookies blocked.
STORAGE_THROWS = """{
  const refuse = () => { throw new DOMException("The operation is insecure.", "SecurityError"); };
  for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    Object.defineProperty(self, name, { get: refuse });
  }
  Object.defineProperty(navigator, "serviceWorker", { get: refuse });
  self.BroadcastChannel = function () { refuse(); };
}"""

CHANGED_BY_LATER_STYLES = """() => {
  const shown = [...document.querySelectorAll("body *")].filter((each) => each.checkVisibility());
  const styles = () => shown.flatMap((element) => {
    const style = getComputedStyle(element);
    return [...style].map((name) => `${element.className} ${name} ${style.getPropertyValue(name)}`);
  });
  const whole = styles();
  document.styleSheets[1].disabled = true;
  return styles().filter((value, index) => value !== whole[index]).slice(0, 10);
}"""


@pytest.fixture
def host(files):
    with Host().serving(files) as host:
        yield host


@pytest.fixture
def page(browser):
    with browser.new_context(service_workers="block") as context:
        yield context.new_page()


def trouble(page):
    """Read in one step, as the page may soon reload by itself."""
    script = """() => {
      const seen = (selector) => [...document.querySelectorAll(selector)]
        .filter((element) => element.checkVisibility());
      const causes = seen("[data-cause]").map(({ dataset }) => dataset.cause);
      const detail = seen("[data-splash=detail]")[0]?.innerText;
      return causes.length && JSON.stringify([causes, detail, seen("[data-action=retry]").length]);
    }"""
    found = page.wait_for_function(script, timeout=PATIENCE).json_value()
    [cause], detail, buttons = json.loads(found)
    assert buttons == 1
    return cause, detail


def half_way(host, page, fault=None):
    host.faults[ENGINE] = fault or host.held_halfway
    page.goto(host.url)
    page.wait_for_selector("[data-splash=percent]:text-matches('^3[6-9]%')")


def test_home_shows_the_progress_and_play_waits_behind_how_to_play(host, page):
    half_way(host, page)
    assert page.get_attribute("body", "data-screen") == "setup"
    assert 0.3 < page.locator("progress").evaluate("bar => bar.position") < 0.4
    assert not page.locator(".rules").first.is_visible()
    page.click("[data-action=start]")
    wait_for(page, "#splash .rules figure", "visible")

    host.resume.set()
    wait_for_boot(page)
    assert page.get_attribute("body", "data-screen") == "play"
    assert page.locator(".rules, [inert]").count() == 0
    assert page.evaluate("document.activeElement.closest('#app') !== null")


@pytest.mark.parametrize("size", [(320, 568), (390, 780), (640, 360), (768, 1024), (1280, 800)])
@pytest.mark.parametrize("fragment", ["", "#join=1.any"])
def test_the_built_screens_need_only_the_inlined_styles(files, page, size, fragment):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    with Host().serving(with_relays(files, ["ws://127.0.0.1:1"])) as host:
        host.faults[ENGINE] = host.held_halfway
        page.goto(host.url + fragment)
        page.wait_for_function("() => document.styleSheets.length === 2")
        page.click("[data-action=start], [data-action=join]")
        wait_for(page, "#splash .rules figure", "visible")
        assert page.evaluate(CHANGED_BY_LATER_STYLES) == []


@pytest.mark.parametrize("way", ["button", "key", "browser"])
def test_leaving_how_to_play_calls_the_game_off(host, page, way):
    half_way(host, page)
    page.click("[data-action=start]")
    wait_for(page, "#splash .rules figure", "visible")
    {
        "button": lambda: page.click("[data-splash=back]"),
        "key": lambda: page.keyboard.press("Escape"),
        "browser": page.go_back,
    }[way]()
    wait_for(page, "#splash[data-form=strip]")
    host.resume.set()
    wait_for_boot(page)
    assert page.get_attribute("body", "data-screen") == "setup"


@pytest.mark.parametrize("mended", [ranged, Handler.send_file], ids=["ranges", "no ranges"])
def test_a_download_that_breaks_off_goes_on_by_itself(host, page, mended):
    half_way(host, page, host.dropped_halfway)
    host.faults[ENGINE] = unavailable
    host.resume.set()
    cause, detail = trouble(page)
    assert (cause, detail.partition(":")[0]) == ("download", ENGINE)
    with page.expect_response(lambda response: response.status == 503):
        page.click("button[data-action=retry]")

    starts = []
    host.faults[ENGINE] = lambda handler, *file: [
        starts.append(handler.headers["Range"]),
        mended(handler, *file),
    ]
    wait_for_boot(page)
    assert len(starts) == 1
    assert int(starts[0].removeprefix("bytes=").removesuffix("-")) > 0
    assert host.sent["index.html"] == 1


def test_a_reload_fetches_no_finished_file_again_though_the_host_forbids_caching(host, page):
    host.faults = {ENGINE: with_headers({"Cache-Control": "no-store"}), "app.tar.xz": not_found}
    page.goto(host.url)
    trouble(page)
    del host.faults["app.tar.xz"]
    with page.expect_navigation():
        page.evaluate("dispatchEvent(new Event('online'))")
    wait_for_boot(page)
    assert (host.sent[ENGINE], host.sent["stdlib.tar.xz"]) == (1, 1)


def test_a_start_is_quiet_and_stays_on_its_origin(host, page):
    noise, requests = [], []
    page.on("console", lambda line: line.type == "error" and noise.append(line.text))
    page.on("pageerror", noise.append)
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto(host.url)
    wait_for_boot(page)
    assert noise == []
    assert any(address.endswith("pyodide.asm.mjs") for address in requests)
    assert [address for address in requests if not address.startswith((host.url, "blob:"))] == []


@pytest.mark.parametrize(
    ("locale", "settings", "language"),
    [
        ("id-ID", "{}", "id"),
        ("tl", '{"language": null}', "fil"),
        ("de-DE", "not JSON", "en"),
        ("id-ID", '{"language": "fil"}', "fil"),
        ("fil-PH", '{"language": "xx"}', "fil"),
    ],
)
def test_the_first_screen_speaks_the_right_language(host, browser, locale, settings, language):
    host.faults[ENGINE] = host.held_halfway
    with browser.new_context(locale=locale) as context:
        key = f"gaple:{SUB_PATH}:settings"
        context.add_init_script(f"localStorage.setItem(...{json.dumps([key, settings])})")
        page = context.new_page()
        page.goto(host.url)
        shown = page.inner_text(".hero p"), page.inner_text("[data-splash=downloading]")
        assert page.get_attribute("html", "lang") == language
    context = copy_context()
    context.run(text.use, language)
    words = "The Indonesian domino game", "Downloading the game…"
    assert shown == tuple(context.run(text._, each) for each in words)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("app.tar.xz", replaced_by(b"<h1>Sign in to this network</h1>")),
        ("pyodide.asm.mjs", with_headers({"Content-Type": "text/plain"})),
        *[(name, not_found) for name in (ENGINE, "download.js", "interpreter.js", "core.js")],
        *[(name, not_found) for name in ("pyscript.toml", "main.py", "game.css")],
    ],
)
def test_a_file_that_does_not_arrive_is_named(host, page, name, fault):
    host.faults[name] = fault
    page.goto(host.url)
    cause, detail = trouble(page)
    assert (cause, detail.partition(":")[0]) == ("download", name)


@pytest.mark.parametrize(
    ("name", "status"),
    [
        (ENGINE, 408),
        *[(name, 429) for name in (ENGINE, "download.js", "core.js", "toml-", "pyscript.toml")],
        *[(name, 429) for name in ("main.py", "interpreter.js", "pyodide.asm.mjs", "game.css")],
    ],
)
def test_a_file_that_is_refused_for_now_is_asked_for_again(host, page, files, name, status):
    [name] = [plain for path in files if (plain := path.split("/")[-1]).startswith(name)]
    host.faults[name] = refused(status)
    page.goto(host.url)
    assert trouble(page)[0] == "download"
    host.faults.clear()
    page.wait_for_function("() => performance.getEntriesByName('gaple:ready').length")


def test_the_page_is_not_reloaded_into_the_host_s_refusal(host, page):
    host.faults["core.js"] = refused(429)
    page.goto(host.url)
    host.faults["index.html"] = unavailable
    page.evaluate("window.untouched = true")
    host.wait_for_request("index.html", 3)
    assert page.evaluate("window.untouched")
    assert trouble(page) == ("download", "core.js")


def test_reloads_for_a_script_that_never_arrives_come_to_an_end(host, page):
    host.faults["core.js"] = not_found
    page.add_init_script("""const later = setTimeout;
      window.setTimeout = (call, ms, ...more) => later(call, ms > 15000 ? ms : 0, ...more);""")
    page.goto(host.url, wait_until="commit")
    page.wait_for_function("() => history.state?.reloads === 6")
    page.wait_for_timeout(1500)
    assert trouble(page) == ("download", "core.js")
    assert page.evaluate("history.state.reloads") == 6


@pytest.mark.parametrize("name", ["service-worker.js", "notices.txt"])
def test_the_offline_copy_outlasts_a_refusal_too(host, browser, name):
    answers = iter([refused(429), refused(408)])
    host.faults[name] = lambda *request: next(answers, Handler.send_file)(*request)
    with browser.new_context() as context:
        visit(context, host.url)
    assert host.sent[name] == 3


def test_a_retry_gets_past_a_spoilt_cached_file_and_keeps_the_fragment(host, page):
    host.faults["stdlib.tar.xz"] = replaced_by(b"spoilt")
    page.goto(f"{host.url}#kept")
    assert trouble(page)[0] == "download"

    host.faults.clear()
    page.context.add_init_script("window.arrivedWith = location.hash")
    with page.expect_navigation():
        page.click("button[data-action=retry]")
    wait_for_boot(page)
    assert page.evaluate("window.arrivedWith") == "#kept"


def test_a_stall_is_reported_and_a_retry_goes_on_from_there(host, page):
    page.clock.install(time=START)
    half_way(host, page)
    stalled = page.locator("[data-cause=stalled]")
    # Each piece that still arrives starts the wait anew.
    for _ in range(100):
        page.clock.fast_forward(30_000)
        if stalled.is_visible():
            break
    else:
        pytest.fail("The stall was never reported.")
    host.faults[ENGINE] = ranged
    page.click("button[data-action=retry]")
    wait_for_boot(page)
    assert (host.sent["index.html"], host.sent[ENGINE]) == (1, 2)


def test_an_exception_in_python_is_shown(host, page, files):
    content = members(files, "app.tar.xz")
    del content["game/tiles.pyc"]
    host.faults["app.tar.xz"] = replaced_by(xz(tarball(bundled(content))))
    page.goto(host.url)
    assert trouble(page) == ("crash", "ModuleNotFoundError: No module named 'game.tiles'")


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream",
        "CSS.supports = (name) => name !== 'animation-composition'",
    ],
    ids=["no WebAssembly", "Safari 16.3", "Chrome 111 or Firefox 114"],
)
def test_an_old_browser_is_told_so_before_the_download(host, page, lack):
    page.add_init_script(lack)
    page.goto(host.url)
    assert trouble(page)[0] == "browser"
    assert host.sent["download.js"] == host.sent[ENGINE] == 0


def test_so_is_one_that_cannot_parse_the_script(host, browser, files):
    as_if_old = files["index.html"].replace(b"1dvh)", b"1unknown)")
    host.faults["index.html"] = replaced_by(as_if_old.replace(b'"module">', b'"module">@'))
    with browser.new_context(bypass_csp=True) as context:
        page = context.new_page()
        page.goto(host.url)
        assert "This browser cannot run the game." in page.inner_text("body")


def test_the_features_that_the_start_looks_for_came_with_the_browsers_that_the_docs_name():
    tables = json.loads((node.MODULES / "@mdn/browser-compat-data/data.json").read_bytes())
    features = (
        tables["css"]["properties"]["animation-composition"],
        tables["api"]["DecompressionStream"],
    )
    safari, chrome, firefox = (
        max((each["__compat"]["support"][name]["version_added"] for each in features), key=float)
        for name in ("safari_ios", "chrome_android", "firefox")
    )
    docs = (ROOT / "docs/hosting.md").read_text("utf-8")
    assert f"built for Safari {safari}, Chrome {chrome} and Firefox {firefox}," in docs


def test_a_host_with_odd_headers_will_do(host, page):
    host.faults[ENGINE] = with_headers({"Content-Type": "text/plain"})
    host.faults["stdlib.tar.xz"] = lambda handler, name, data, headers: Handler.send_file(
        handler, name, gzip.compress(data), headers | {"Content-Encoding": "gzip"}
    )
    page.goto(host.url)
    wait_for_boot(page)
    assert page.get_attribute("body", "data-screen") == "setup"


def test_the_game_is_playable_with_all_storage_forbidden(host, playwright, tmp_path):
    # Chromium's own "block all site data", which reaches the workers too.
    preferences = tmp_path / "Default" / "Preferences"
    preferences.parent.mkdir()
    preferences.write_text('{"profile": {"default_content_setting_values": {"cookies": 2}}}')
    with launch_profile(playwright, tmp_path) as context:
        page = context.new_page()
        page.goto(host.url)
        wait_for_boot(page)
        assert page.evaluate("try { localStorage.length } catch (e) { e.name }") == "SecurityError"
        assert len(page.evaluate(PLAY_A_ROUND)) == 4
        assert page.locator("[data-offline=ready]").count() == 0


def test_the_game_is_playable_where_every_way_to_storage_throws(host, page):
    host.faults["download.js"] = prefixed_by(STORAGE_THROWS)
    page.add_init_script(STORAGE_THROWS)
    page.goto(host.url)
    wait_for_boot(page)
    assert len(page.evaluate(PLAY_A_ROUND)) == 4
