"""Stands in for the browser, so that the page's Python runs natively in tests and benchmarks."""

import base64
import json
from collections.abc import Callable, Iterator
from typing import Any

from game.puzzles import PATH
from tests.support.tab_storage import TabStorage, texts_of
from ui.app.loop import App

Element = list[Any]  # Tag, attributes and children, as the bridge receives them.


def walk(node: Element | str) -> Iterator[Element]:
    if not isinstance(node, str):
        yield node
        for child in node[2]:
            yield from walk(child)


def words(node: Element | str) -> str:
    return node if isinstance(node, str) else "".join(map(words, node[2]))


class StandIn:
    """Its clock moves only when read, and its timers fire only when told to.

    Two that are given the same `stored` are two tabs of one browser.
    """

    def __init__(
        self,
        stored: dict[str, str] | None = None,
        fragment: str = "",
        *,
        tab: str | None = None,
        released: dict[str, str] | None = None,
        **device: Any,
    ) -> None:
        self.stored = {} if stored is None else stored
        self.tab = tab
        self.device = {"languages": ["en"], "today": "2026-12-25", "reduces_motion": True} | device
        self.faults: list[str] = []
        self.expects_fault = False
        self.downloads: list[list[str]] = []
        self.timers: list[tuple[float, Callable[[], None]]] = []
        self.scene: dict[str, Any] = {}
        self.now = 0.0
        self.tick = 1e-5
        self.fetch: Callable[[str], str | None] = lambda name: PATH.with_name(name).read_text(
            "utf-8"
        )
        self._storage = TabStorage(self.stored)
        self._replies: list[tuple[str, object]] = []
        released = None if "migrated" in self.stored else released
        self.app = App(self.start(released=released, fragment=fragment), self, self._show)
        self._reply()

    def start(self, **more: object) -> str:
        """What a start of this tab would be told now."""
        known = {"device": self.device, "stored": texts_of(self.stored), "tab": self.tab}
        return json.dumps(known | more)

    def reloaded(self) -> "StandIn":
        return StandIn(self.stored, tab=self.tab, **self.device)

    def time(self) -> float:
        self.now += self.tick
        return self.now

    def call_later(self, delay: float, callback: Callable[[], None], /) -> None:
        self.timers.append((self.now + delay, callback))

    def _show(self, text: str) -> None:
        self.scene = scene = json.loads(text)
        self._nodes: list[Element] = []
        if changes := self._storage.write(scene["store"], scene.get("clash")):
            self._replies.append(("stored", changes))
        for effect in scene["effects"]:
            match effect:
                case {"effect": "Download", "files": files}:
                    self.downloads += files
                case {"effect": "ReadRounds", "ticket": ticket, "prefix": prefix}:
                    self._replies.append(("reply", [ticket, self._storage.rounds_under(prefix)]))
                case {"effect": "ReloadRounds"}:
                    self._storage.reload_rounds()
                case {"effect": "Fetch", "ticket": ticket, "name": name}:
                    self._replies.append(("reply", [ticket, self.fetch(name)]))
                case {"effect": "ReportFault", "trace": trace}:
                    self.faults.append(trace)
                case {"effect": "StoreInTab", "text": bookmarks}:
                    self.tab = bookmarks

    def _reply(self) -> None:
        """Every change to the page ends here, so this is where a fault fails its test."""
        if self.faults and not self.expects_fault:
            raise AssertionError(self.faults[0])
        while self._replies:
            self.send(*self._replies.pop(0))

    def send(self, name: str, value: object = None, seen: object = None) -> None:
        """`seen` is the hash of the scene that a tap was made on."""
        self.app.receive(json.dumps([name, value, seen]))
        self._reply()

    def hear(self) -> None:
        """Learn what other tabs have stored."""
        if changes := self._storage.changes():
            self.send("stored", changes)

    def set_date(self, today: str) -> None:
        self.device["today"] = today
        self.send("device", {"today": today})

    def fire(self) -> None:
        due, callback = self.timers.pop(0)
        self.now = max(self.now, due)
        callback()
        self._reply()

    def settle(self) -> None:
        """Let the computer finish all it has to do."""
        while self.timers:
            self.fire()

    @property
    def screen(self) -> str:
        return str(self.scene["screen"])

    @property
    def text(self) -> str:
        return words(self.scene["page"])

    def effects(self, name: str, field: str) -> list[Any]:
        """One field of each of the last scene's effects of that name."""
        return [each[field] for each in self.scene["effects"] if each["effect"] == name]

    def find(self, attribute: str, value: object = None) -> list[Element]:
        self._nodes = self._nodes or [*walk(self.scene["page"])]
        found = [node for node in self._nodes if attribute in node[1]]
        return [node for node in found if value in (None, node[1][attribute])]

    def values(self, attribute: str) -> list[Any]:
        return [node[1][attribute] for node in self.find(attribute)]

    def can(self, action: str) -> bool:
        return any("disabled" not in node[1] for node in self.find("data-action", action))

    def press(self, action: str, value: object = None) -> None:
        if not self.can(action):
            raise LookupError(f"no enabled {action} button on the {self.screen} screen")
        self.send(action, value, self.scene["hash"])

    def tap(self, action: str, index: int = 0) -> None:
        """Press one of the buttons with this action, with the value that it has."""
        self.press(action, self.find("data-action", action)[index][1].get("data-value"))

    def choose_file(self, text: str, action: str = "import", *, wait: bool = True) -> None:
        data = text.encode()
        self.send(action, {"size": len(data), "data": base64.b64encode(data).decode()})
        while wait and self.find("data-dialog", "importing"):
            self.fire()

    def hint(self) -> None:
        """Ask for a hint, at whatever cost, and wait for it."""
        self.press("hint")
        if self.screen == "ask":
            self.press("yes")
        self.settle()

    def move(self) -> None:
        """Make the first legal move of the person on turn."""
        if self.screen == "handoff":
            self.press("reveal")
        for tile in self.find("data-playable")[:1]:
            self.send("tile", tile[1]["data-tile"])
        for side in self.values("data-end")[:1]:
            self.send("end", side)
        self.press("confirm")

    def play_round(self) -> None:
        self.settle()
        while self.screen not in ("result", "finale"):
            self.move()
            self.settle()
