"""A new release arrives whole or not at all, and waits to be asked for."""

import pytest

from gaple.site import assemble, site_files
from tests.support.hosting import Host, cut_off, replaced_by, visit, wait_for, wait_for_boot
from tests.support.stage import PLAY_FAST
from tests.support.visitor import Visitor

UPDATE = "button[data-action=update]"
# Resolves to the state in which the new worker ends: "installed" or "redundant".
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const ended = new Promise((resolve) => registration.addEventListener("updatefound", () => {
    registration.installing.addEventListener("statechange", ({ target }) => resolve(target.state));
  }));
  await registration.update();
  return ended;
}"""

# What is on the screen when PyScript's worker is made.
WATCH_SCREENS = """window.earlyScreens = [];
window.Worker = class extends Worker {
  constructor(address, options) {
    super(address, options);
    if (document.body.dataset.screen !== "loading") earlyScreens.push(document.body.dataset.screen);
  }
};"""


@pytest.fixture(scope="module")
def next_release():
    """A real build, of a game with one more file."""
    app = assemble._app()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assemble, "_app", lambda: app | {"game/news.txt": b"new"})
        return site_files()


@pytest.fixture
def host(files):
    with Host().serving(files) as host:
        yield host


@pytest.fixture
def page(host, browser):
    with browser.new_context() as context:
        yield visit(context, host.url)


def runs(page, release):
    """Whether the page is that of `release`, told by the hash of its script."""
    return page.get_attribute("meta[http-equiv]", "content").encode() in release["index.html"]


def hand(page):
    return page.locator("button[data-tile]").evaluate_all("all => all.map(b => b.dataset.tile)")


def test_an_upgrade_is_offered_and_the_game_carries_on(host, page, files, next_release):
    others = ["another app", f"gaple {host.url}beta/ 1", f"gaple {host.url[:-6]} 1"]
    page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", others)
    [old] = set(page.evaluate("caches.keys()")) - set(others)
    page.evaluate(PLAY_FAST)
    page.click("button[data-action=start]")
    wait_for(page, "button[data-playable]")
    before = hand(page)
    page.evaluate("window.untouched = true")

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.server.files = next_release
    host.sent.clear()
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    page.click("button[data-action=menu]")
    wait_for(page, UPDATE)
    assert page.evaluate("window.untouched")

    assert "data-tile" in Visitor(page, host.url).stored("scenes")
    page.add_init_script(WATCH_SCREENS)
    with page.expect_navigation():
        page.click(UPDATE)
    wait_for_boot(page)
    assert page.evaluate("earlyScreens") == [], "the old release's scene was shown"
    assert runs(page, next_release)
    assert not runs(page, files)
    assert hand(page) == before
    changed = {"service-worker.js", "index.html", "download.js", "app.tar.xz"}
    assert set(host.sent) == changed
    kept = set(page.evaluate("caches.keys()"))
    assert len(kept - set(others)) == 1
    assert old not in kept
    assert kept > set(others)


@pytest.mark.parametrize("fault", ["cut off", "stale"])
def test_a_damaged_release_is_not_taken(host, page, files, next_release, fault):
    before = page.evaluate("caches.keys()")
    host.server.files = next_release
    if fault == "stale":
        host.faults["index.html"] = replaced_by(files["index.html"])
    else:
        host.faults["app.tar.xz"] = cut_off
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    assert page.evaluate("caches.keys()") == before
    assert page.locator(UPDATE).count() == 0

    # The old release still starts, though the host no longer has its files; and once the host
    # is mended, the new one arrives.
    host.faults.clear()
    page.reload()
    wait_for(page, UPDATE)
    assert runs(page, files)


def test_another_tab_is_left_to_update_in_its_own_time(host, page, next_release):
    other = visit(page.context, host.url)
    other.evaluate("window.untouched = true")
    host.server.files = next_release
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    with page.expect_navigation():
        page.click(UPDATE)
    wait_for_boot(page)

    other.click("button[data-action=rules]")
    wait_for(other, "body[data-screen=rules]")
    other.click("button[data-action=close]")
    assert other.evaluate("window.untouched")
    with other.expect_navigation():
        other.click(UPDATE)
    wait_for(other, "[data-offline=ready]")
    assert runs(other, next_release)
    assert other.locator(UPDATE).count() == 0
