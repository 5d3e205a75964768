"""The real store.js, in tabs of one browser, passes the same cases as its native stand-in."""

import pytest

from gaple.site import node
from tests.support import stage
from tests.support.storage_cases import CASES, check

# `told` holds each report until it is adopted, as Python does.
OPEN = """async () => {
  window.store = await import("./store.js");
  window.told = {};
  const { stored } = await store.load();
  await store.loadRounds();
  store.watchOtherTabs((texts) => Object.assign(told, texts));
  return { ...stored, ...store.roundsUnder("") };
}"""
WRITE = """async ([changes, clash]) => {
  for (const key in clash?.adopted) if (told[key] === clash.adopted[key]) delete told[key];
  return [await store.write({ store: changes, clash }), told];
}"""
RETURN_TO_TAB = """async () => {
  document.dispatchEvent(new Event("visibilitychange"));
  await store.settled();
  return told;
}"""
WIPE = """async () => {
  const [{ name }] = await indexedDB.databases();
  await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
}"""


class Tab:
    def __init__(self, page, url):
        self.page = page
        page.goto(url)
        self.found_at_start = page.evaluate(OPEN)

    def write(self, changes, clash):
        outcome, told = self.page.evaluate(WRITE, [[[*pair] for pair in changes], clash])
        assert outcome == "stored" or (outcome == "clash" and told)
        return told if outcome == "clash" else {}

    def changes(self):
        return self.page.evaluate(RETURN_TO_TAB)

    def rounds_under(self, prefix):
        return self.page.evaluate("(prefix) => store.roundsUnder(prefix)", prefix)

    def reload_rounds(self):
        self.page.evaluate("() => (store.reloadRounds(), store.settled())")


class Storage:
    def __init__(self, context, url, texts):
        self._context, self._url = context, url
        self._first = self.open_tab()
        self._first.write(texts.items(), None)

    def open_tab(self):
        return Tab(self._context.new_page(), self._url)

    def texts(self):
        return self.open_tab().found_at_start

    def wipe(self):
        self._first.page.evaluate(WIPE)


@pytest.fixture(scope="module")
def url():
    files = {"index.html": b"<!doctype html>", "store.js": node.bundle("ui/web/browser/store.js")}
    with stage.serving(files) as server:
        yield server.url


@pytest.mark.parametrize("case", CASES)
def test_the_real_store(browser, url, case):
    texts, *steps = CASES[case]
    with browser.new_context() as context:
        check(steps, Storage(context, url, texts))
