"""Uses the page as a person does, through its hooks. For the tests, benchmarks and screenshots."""

import json
import time
from collections.abc import Callable
from typing import Any, cast
from urllib.parse import urlsplit

from playwright.sync_api import Browser, CDPSession, Locator, Page

PHONE = (360, 640)
DESKTOP = (1280, 800)
_IN_MENU = "home restart new-game export settings log lifetime daily learn puzzles"
# Something for the person to do, or the end of the round.
_MY_TURN = (
    "[data-playable], [data-action=confirm]:enabled, [data-action=reveal]:enabled, "
    "body[data-screen=result]"
)
# Reads a key, or writes it as another tab would that tells nobody.
IN_STORAGE = """([name, key, text]) => new Promise((resolve, reject) => {
  const opening = Object.assign(indexedDB.open(name), { onerror: reject });
  opening.onsuccess = () => {
    const texts = opening.result.transaction("texts", "readwrite").objectStore("texts");
    const request = text ? texts.put(text, key) : texts.get(key);
    texts.transaction.oncomplete = () => resolve(request.result);
    opening.result.close();
  };
})"""
_ALL_STORED = """(name) => new Promise((resolve) => {
  indexedDB.open(name).onsuccess = ({ target }) => {
    const texts = target.result.transaction("texts").objectStore("texts");
    const [keys, values] = [texts.getAllKeys(), texts.getAll()];
    values.onsuccess = () => resolve(keys.result.map((key, at) => [key, values.result[at]]));
    target.result.close();
  };
})"""
# Every write waits until `window.freed` is set.
HOLD_STORAGE = """(name) => new Promise((resolve) => {
  indexedDB.open(name).onsuccess = ({ target }) => {
    const texts = target.result.transaction("texts", "readwrite").objectStore("texts");
    const hold = () => window.freed || (texts.count().onsuccess = hold);
    resolve(void hold());
  };
})"""
# Where version 1 stored it, so that the page migrates it.
_SEED_STORAGE = """
const [prefix, stored] = %s;
if (location.protocol.startsWith("http") && !localStorage.getItem("seeded")) {
  localStorage.setItem("seeded", "yes");
  for (const [key, text] of Object.entries(stored)) localStorage.setItem(prefix + key, text);
}
"""


class Visitor:
    def __init__(self, page: Page, url: str, *, touch: bool = False) -> None:
        self.page, self.url, self.touch = page, url, touch
        self.prefix = f"gaple:{urlsplit(url).path}:"
        self.errors: list[str] = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    @classmethod
    def arrive(
        cls,
        browser: Browser,
        url: str,
        size: tuple[int, int] = PHONE,
        *,
        settings: dict[str, object] | None = None,
        stored: dict[str, str] | None = None,
        script: str = "",
        **options: Any,
    ) -> "Visitor":
        """Open the game in a fresh profile: by touch, unless the size is a desktop's."""
        touch = size[0] < 1000
        options.setdefault("service_workers", "block")
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
            **options,
        )
        visitor = cls(context.new_page(), url, touch=touch)
        texts = {"settings": json.dumps({"speed": "fast", **(settings or {})}), **(stored or {})}
        context.add_init_script(_SEED_STORAGE % json.dumps([visitor.prefix, texts]) + script)
        visitor.page.goto(url)
        visitor.wait_until_ready()
        return visitor

    def wait_until_ready(self) -> None:
        self.page.wait_for_selector("#splash", state="detached", timeout=90_000)

    def reload(self) -> None:
        self.page.reload()
        self.wait_until_ready()

    @property
    def screen(self) -> str | None:
        return self.page.get_attribute("body", "data-screen")

    def wait_for(self, screen: str) -> None:
        self.page.wait_for_selector(f"body[data-screen={screen}]", state="attached")

    def button(self, action: str) -> Locator:
        return self.page.locator(f"button[data-action={action}]")

    def tap(self, target: Locator | str) -> None:
        locator = self.page.locator(target) if isinstance(target, str) else target
        if self.touch:
            locator.first.tap()
        else:
            locator.first.click()

    def press(self, action: str) -> None:
        """Press a button, through the menu if that is where it is."""
        if action in _IN_MENU.split() and not self.button(action).first.is_visible():
            self.tap(self.button("menu"))
        self.tap(self.button(action))

    def set_game(self, *choices: str) -> None:
        """On the seating screen. Each choice selects an input, such as `[name=teams]`."""
        self.press("change-game")
        self.page.wait_for_selector("dialog .fold")
        for choice in choices:
            if self.page.locator(f"dialog .fold:not([open]) input{choice}").count():
                self.tap("dialog summary")
            self.tap(f"dialog input{choice}")
        self.finish_dialog()

    def set_seat(self, seat: int, player: str = "", name: str = "") -> None:
        self.tap(f"[data-action=edit-seat][data-value='{seat}']")
        if player:
            self.page.select_option("dialog select", player)
        if player == "human":
            self.page.wait_for_selector("dialog [name=watches]")
        if name:
            self.page.fill("dialog input[name=name]", name)
        self.finish_dialog()

    def finish_dialog(self) -> None:
        self.tap("dialog .done button")
        self.page.wait_for_selector("[data-dialog]", state="detached")

    def choose_file(self, content: str | bytes, action: str = "import") -> None:
        data = content.encode() if isinstance(content, str) else content
        self.page.set_input_files(
            f"input[data-action={action}]",
            {"name": "game.json", "mimeType": "application/json", "buffer": data},
        )

    def stored(self, key: str) -> str | None:
        if key == "settings":
            return cast(str | None, self.page.evaluate("k => localStorage[k]", self.prefix + key))
        return cast(str | None, self.page.evaluate(IN_STORAGE, [self.prefix, key]))

    def all_stored(self) -> dict[str, str]:
        return dict(self.page.evaluate(_ALL_STORED, self.prefix))

    def wait_until(self, done: Callable[[], object]) -> None:
        deadline = time.monotonic() + 30
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"still waiting on the {self.screen} screen")
            self.page.wait_for_timeout(30)

    def devtools(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)

    def moves(self) -> list[str]:
        """The moves in force, as the autosave has them."""
        moves: list[str] = json.loads(self.game())["rounds"][-1]["moves"]
        return moves

    def game(self) -> str:
        """The game in progress as it is stored, or else that of the one table on this device."""
        return self.stored("game") or next(
            text for key, text in self.all_stored().items() if key.startswith("group-game/")
        )

    def hand(self) -> list[str]:
        tiles: list[str] = self.page.eval_on_selector_all(
            "[data-tile]", "buttons => buttons.map(button => button.dataset.tile)"
        )
        return tiles

    def await_turn(self) -> bool:
        """Wait for a person's turn, and reveal the hand. False if the round ends instead."""
        self.page.wait_for_selector(_MY_TURN, state="attached")
        if self.screen == "handoff":
            self.press("reveal")
            self.wait_for("play")
        return self.screen != "result"

    def select(self, tile: str = "[data-playable]", end: str = "[data-end]") -> None:
        """Get as far as Confirm."""
        if self.button("confirm").is_disabled():
            self.tap(tile)
            self.page.wait_for_selector("[data-tile][aria-pressed=true]")
        if self.button("confirm").is_disabled():
            self.tap(end)
        self.page.wait_for_selector("[data-action=confirm]:enabled")

    def confirm(self) -> None:
        """The next position has a button of its own."""
        pressed = self.button("confirm").element_handle()
        self.press("confirm")
        pressed.wait_for_element_state("hidden")

    def play_round(self) -> None:
        while self.await_turn():
            self.select()
            self.confirm()
