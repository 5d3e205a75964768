"""Safari, iOS and the browsers inside chat apps, imitated in Chromium."""

import pytest
from playwright.sync_api import expect

from gaple.site import ROOT
from tests.support.hosting import Host, prefixed_by, wait_for_boot
from tests.support.visiting import saved, wait_for_moves

_WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
_BLINK = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0"
_MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
IOS_VIEW = f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) {_WEBKIT} Mobile/15E148"
IOS_SAFARI = f"{IOS_VIEW} Version/17.5 Safari/604.1"
ANDROID = f"Mozilla/5.0 (Linux; Android 10; K) {_BLINK} Mobile Safari/537.36"
ANDROID_VIEW = ANDROID.replace("K)", "K; wv)")
INSTALLED = "navigator.standalone = true;"
NO_WORKER = "delete Navigator.prototype.serviceWorker;"
SHARES_FILES = """
navigator.canShare = () => true;
navigator.share = async ({ files }) => { window.sheet = files.map(({ type }) => type); };
"""
SHARES_LINKS = "navigator.share = async () => {}; navigator.canShare = ({ files }) => !files;"
# A download is a navigation to Safari, and the next one cancels it unless it has begun.
SAFARI_DOWNLOADS = """{
  const { click } = HTMLAnchorElement.prototype;
  let pending;
  HTMLAnchorElement.prototype.click = function () {
    clearTimeout(pending);
    pending = setTimeout(() => click.call(this), 100);
  };
}"""
# `heard` counts the notes of contexts that still work.
MORTAL_AUDIO = """
window.contexts = [];
window.heard = 0;
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); }
};
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) {
  heard += !this.context.dead;
  start.call(this, at);
};
"""
AUDIO_DEATHS = {
    "hidden": "document.dispatchEvent(new Event('visibilitychange'))",
    "interrupted": """{
      Object.defineProperty(audio, "state", { value: "interrupted", configurable: true });
      audio.dispatchEvent(new Event("statechange"));
      delete audio.state;
    }""",
}
# Emulation leaves a worker's platform alone. The only modules that this worker compiles are
# Pyodide's two wasm-gc helpers: the engine comes to it compiled.
MAC_WORKER = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.helpers = 0;
const { compile, Instance } = WebAssembly;
WebAssembly.compile = (bytes) => (helpers++, compile(bytes));
WebAssembly.Instance = new Proxy(Instance, {
  construct(target, given) {
    const instance = new target(...given);
    helpers += "trampoline_call" in instance.exports;
    return instance;
  },
});
"""
HIDEABLE = """{
  const [request, waiting] = [requestAnimationFrame, []];
  let hidden = false;
  Object.defineProperty(document, "hidden", { get: () => hidden });
  // A hidden tab has no frames, and what asks for one waits until the tab is back.
  window.requestAnimationFrame = (call) =>
    request((now) => (hidden || window.isFrameLate ? waiting.push(call) : call(now)));
  window.setHidden = (whether) => {
    [hidden, window.isFrameLate] = [whether, false];
    document.dispatchEvent(new Event("visibilitychange"));
    if (!hidden) waiting.splice(0).forEach(requestAnimationFrame);
  };
  window.buzzes = 0;
  navigator.vibrate = () => ++buzzes;
}"""
TWO_FRAMES = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
}"""


@pytest.mark.parametrize(("touch_points", "helpers"), [(5, 0), (0, 2)], ids=["iPad", "Mac"])
def test_pyodide_s_wasm_gc_helpers_are_kept_off_an_ipad(browser, files, touch_points, helpers):
    agent = f"{_MAC} {_WEBKIT} Version/17.5 Safari/605.1.15"
    with (
        Host().serving(files) as host,
        browser.new_context(user_agent=agent, service_workers="block") as context,
    ):
        host.faults["interpreter.js"] = prefixed_by(MAC_WORKER)
        context.add_init_script(
            f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }});"
        )
        page = context.new_page()
        page.goto(host.url)
        wait_for_boot(page)
        [python] = [worker for worker in page.workers if worker.url.startswith("blob:")]
        assert python.evaluate("helpers") == helpers
        page.click("button[data-action=start]")
        page.wait_for_selector("[data-tile]")


@pytest.mark.parametrize(
    "leave", ["setHidden(true)", "isFrameLate = true"], ids=["hidden", "about to be hidden"]
)
def test_moves_made_in_a_hidden_tab_make_no_sound_on_return(visit, leave):
    visitor = visit(stored=saved("blunder", 16), script=MORTAL_AUDIO + HIDEABLE)
    page = visitor.page
    visitor.select("[data-tile='3-4']")
    page.wait_for_function("() => contexts[0]?.state === 'running'")
    page.evaluate(TWO_FRAMES)
    page.evaluate(
        f"""heard = buzzes = 0;
        document.querySelector("[data-action=confirm]").click();
        {leave};"""
    )
    wait_for_moves(visitor, 20)
    visitor.wait_until(page.locator("[data-playable]").count)
    page.evaluate("setHidden(true); setHidden(false);")
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("[heard, buzzes]") == [0, 0]
    visitor.select()
    visitor.confirm()
    visitor.wait_until(lambda: page.evaluate("heard && buzzes"))


@pytest.mark.parametrize(
    ("agent", "script", "saves_files", "clears_storage", "in_app"),
    [
        (ANDROID, "", True, False, False),
        (f"{_MAC} {_BLINK} Safari/537.36", "", True, False, False),
        (
            "Mozilla/5.0 (Macintosh; rv:140.0) Gecko/20100101 Firefox/140.0",
            NO_WORKER,
            True,
            False,
            False,
        ),
        (ANDROID_VIEW, "", False, False, True),
        (f"{ANDROID} [FB_IAB/FB4A;FBAV/480.0]", "", False, False, True),
        (f"{ANDROID} Instagram 350.0", "", False, False, True),
        (f"{ANDROID} Line/14.1.0/IAB", SHARES_LINKS, False, False, True),
        (IOS_SAFARI, "", True, True, False),
        (f"{_MAC} {_WEBKIT} Version/17.5 Safari/605.1.15", "", True, True, False),
        (f"{IOS_VIEW} CriOS/130.0 Safari/604.1", "", True, True, False),
        (IOS_VIEW, INSTALLED, True, False, False),
        (IOS_VIEW, "", False, True, True),
        (IOS_SAFARI, NO_WORKER, False, True, True),
        (f"{IOS_VIEW} [FBAN/FBIOS]", SHARES_FILES, True, True, True),
    ],
)
def test_the_facts_of_each_platform(
    browser, agent, script, saves_files, clears_storage, in_app, url
):
    with browser.new_context(user_agent=agent) as context:
        context.add_init_script(script)
        page = context.new_page()
        source = ROOT / "ui/web/browser/platform.js"
        page.route("**/platform.js", lambda route: route.fulfill(path=source))
        page.goto(f"{url}notices.txt")
        facts = page.evaluate("import('./platform.js').then((module) => module.platformFacts())")
    assert facts == {
        "saves_files": saves_files,
        "clears_storage": clears_storage,
        "is_in_app": in_app,
    }


@pytest.mark.parametrize(
    ("action", "kind"), [("share-picture", "image/png"), ("export", "application/json")]
)
def test_a_web_view_saves_through_its_share_sheet(visit, action, kind):
    visitor = visit(stored=saved("pairs"), script=SHARES_FILES, user_agent=IOS_VIEW)
    visitor.press(action)
    assert visitor.page.wait_for_function("() => window.sheet").json_value() == [kind]


@pytest.mark.parametrize(
    "script",
    [
        "delete Navigator.prototype.clipboard;",
        "clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));",
    ],
    ids=["missing", "refusing"],
)
def test_a_link_is_copied_from_a_dialog_without_the_clipboard_api(visit, script):
    visitor = visit(
        stored=saved("blunder"),
        script=f"window.clipboard = navigator.clipboard; {script}",
        permissions=["clipboard-read"],
    )
    page = visitor.page
    visitor.press("share")
    visitor.press("copy")
    expect(page.locator(".notice")).to_have_text("Copied.")
    sentence = "Can you do better than me with these Gaple tiles?"
    link = page.input_value("[data-link=deal]")
    assert page.evaluate("clipboard.readText()") == f"{sentence} {link}"
    expect(visitor.button("copy").first).to_be_focused()


def test_a_chat_app_s_browser_copies_a_record_that_is_not_in_the_page(visit):
    visitor = visit(
        stored=saved("blunder", 16),
        user_agent="Mozilla/5.0 (Linux; Android 14; wv) Chrome/140",
        permissions=["clipboard-read", "clipboard-write"],
    )
    visitor.press("export")
    visitor.press("copy-offered")
    expect(visitor.page.locator(".notice")).to_have_text("Copied.")
    copied = visitor.page.evaluate("navigator.clipboard.readText()")
    assert ('"hands"' in copied, "hands" in visitor.page.inner_html("#app")) == (True, False)


def test_safari_saves_each_of_several_files(visit):
    visitor = visit(stored={"game": "{broken", "round/7/1": "{}"}, script=SAFARI_DOWNLOADS)
    names = []
    visitor.page.on("download", lambda file: names.append(file.suggested_filename))
    visitor.press("kept")
    visitor.wait_until(lambda: any("rounds" in name for name in names))
    assert len(set(names)) == 2


@pytest.mark.parametrize("death", AUDIO_DEATHS)
def test_sound_comes_back_at_the_next_tap(visit, death):
    visitor = visit(stored=saved("blunder", 16), settings={"sound": True}, script=MORTAL_AUDIO)
    page = visitor.page
    visitor.tap("[data-tile='3-4']")
    page.wait_for_function("() => contexts[0]?.state === 'running'")
    page.evaluate(f"() => {{ const [audio] = contexts; audio.dead = true; {AUDIO_DEATHS[death]} }}")
    visitor.confirm()
    wait_for_moves(visitor, 20)
    assert page.evaluate("[heard > 0, contexts.map(({ state }) => state)]") == [
        True,
        ["closed", "running"],
    ]
