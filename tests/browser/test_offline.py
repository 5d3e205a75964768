"""After one visit, the game needs no network."""

from pathlib import PurePosixPath

from tests.support import stage
from tests.support.hosting import Host, cut_off, visit, wait_for, wait_for_boot, with_headers

HELD = """caches.keys().then(
  async ([name]) => (name ? (await (await caches.open(name)).keys()).length : 0)
)"""


def test_a_round_is_played_with_the_server_stopped_and_the_browser_restarted(
    files, playwright, tmp_path
):
    with (
        stage.serving(files, handler=stage.Uncached) as server,
        stage.launch_profile(playwright, tmp_path) as context,
    ):
        page = visit(context, server.url)
        page.evaluate(stage.PLAY_FAST)
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert devtools.send("Page.getAppManifest")["errors"] == []
        devtools.send("Network.clearBrowserCache")

    with stage.launch_profile(playwright, tmp_path) as context:
        page = visit(context, f"{server.url}index.html?from=launcher")
        assert len(page.evaluate(stage.PLAY_A_ROUND)) == 4
        page.goto(f"{server.url}notices.txt")
        assert "Mozilla Public License" in page.inner_text("body")


def test_the_page_opens_offline_at_each_of_its_addresses_whatever_the_host_varies_by(
    files, browser
):
    with browser.new_context() as context:
        with Host().serving(files) as host:
            varying = with_headers({"Cache-Control": "no-store", "Vary": "Accept, User-Agent"})
            host.faults = {PurePosixPath(name).name: varying for name in files}
            visit(context, host.url)
        for ending in ("", "?from=chat", "index.html"):
            page = visit(context, host.url + ending)
            assert page.evaluate("document.fonts.load('1em Nunito').then((all) => all.length)") == 1


def test_a_return_gets_the_first_screen_without_waiting_for_the_service_worker(url, browser):
    with browser.new_context() as context:
        visit(context, url)
        entries = visit(context, url).evaluate("performance.getEntries().map((e) => e.toJSON())")
    routed = [each["name"] for each in entries if each.get("workerFinalSourceType") == "cache"]
    assert sorted(name.rpartition("/")[2] for name in routed) == ["", "game.css", "nunito.woff2"]


def test_the_first_visit_downloads_each_file_once(files, playwright, tmp_path):
    with Host().serving(files) as host, stage.launch_profile(playwright, tmp_path) as context:
        visit(context, host.url)
    assert host.sent == {PurePosixPath(name).name: 1 for name in files if name != ".gaple-files"}


def test_the_engine_is_fetched_from_the_service_worker_so_its_code_is_cached(
    files, playwright, tmp_path
):
    def is_served_engine(response):
        return response.url.endswith(".wasm") and response.from_service_worker

    with stage.serving(files) as server, stage.launch_profile(playwright, tmp_path) as context:
        page = context.new_page()
        for _start in ("first visit", "return"):
            with page.expect_response(is_served_engine) as engine:
                page.goto(server.url)
                wait_for(page, "[data-offline=ready]")
            assert engine.value.headers["content-type"] == "application/wasm"


def test_it_is_not_called_ready_until_all_of_it_is_held(files, browser):
    with Host().serving(files) as host, browser.new_context() as context:
        host.faults["notices.txt"] = cut_off
        page = context.new_page()
        page.goto(host.url)
        wait_for_boot(page)
        page.evaluate("""async () => {
          const { installing } = await navigator.serviceWorker.register("service-worker.js");
          if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
        }""")
        assert page.locator("[data-offline=ready]").count() == 0
        assert page.evaluate("caches.keys()") == [f"gaple {host.url} arrived"]

        host.faults.clear()
        context.set_offline(True)
        context.set_offline(False)
        wait_for(page, "[data-offline=ready]")


def test_a_cache_that_another_app_has_cleared_is_filled_again(url, browser):
    with browser.new_context() as context:
        page = visit(context, url)
        whole = page.evaluate(HELD)
        page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
        page.reload()
        wait_for_boot(page)
        for _ in range(100):
            if page.evaluate(HELD) == whole:
                break
            page.wait_for_timeout(200)
        assert page.evaluate(HELD) == whole > 0


def test_installation_is_offered_when_the_browser_invites_it(url, browser):
    with browser.new_context() as context:
        page = visit(context, url)
        page.evaluate("""dispatchEvent(Object.assign(
          new Event("beforeinstallprompt"), { prompt: async () => (window.prompted = true) }
        ))""")
        page.click("button[data-action=install]")
        wait_for(page, "button[data-action=install]", "detached")
        assert page.evaluate("window.prompted")


def test_ios_is_offered_the_steps(url, browser):
    with browser.new_context(has_touch=True) as context:
        context.add_init_script("navigator.standalone = false")
        page = visit(context, url)
        page.click("button[data-action=install-steps]")
        wait_for(page, "text=Add to Home Screen", "visible")
