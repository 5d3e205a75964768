"""What ui/web/browser/store.js does for one tab, over a dict that tabs may share.

Both must pass the cases in storage_cases.py.
"""

from typing import Any


def _is_round(key: str) -> bool:
    return key.startswith("round/")


def texts_of(stored: dict[str, str]) -> dict[str, str]:
    return {key: text for key, text in stored.items() if not _is_round(key)}


def _set(texts: dict[str, str], key: str, text: str | None) -> None:
    if text is not None:
        texts[key] = text
        return
    for gone in [each for each in texts if each.startswith(key)] if key.endswith("/") else [key]:
        texts.pop(gone, None)


class TabStorage:
    def __init__(self, stored: dict[str, str]) -> None:
        self._stored, self._known = stored, texts_of(stored)
        self._pending: dict[str, str | None] = {}
        self.reload_rounds()

    def reload_rounds(self) -> None:
        self._rounds = {key: text for key, text in self._stored.items() if _is_round(key)}

    def rounds_under(self, prefix: str) -> dict[str, str]:
        return {key: text for key, text in self._rounds.items() if key.startswith(prefix)}

    def changes(self) -> dict[str, str | None]:
        now = texts_of(self._stored)
        return {
            key: now.get(key) for key in now | self._known if now.get(key) != self._known.get(key)
        }

    def write(
        self, changes: list[tuple[str, str | None]], clash: dict[str, Any] | None
    ) -> dict[str, str | None]:
        """Returns what has changed in storage, if that holds the write up."""
        for key, text in changes:
            if _is_round(key):
                _set(self._rounds, key, text)
        if clash:
            for key, text in clash["adopted"].items():
                _set(self._known, key, text)
                self._pending.pop(key, None)
            withdrawn = tuple(clash["withdrawn"])
            self._pending = {
                k: text for k, text in self._pending.items() if not k.startswith(withdrawn)
            }
            for prefix in clash["again"]:
                self._pending |= self.rounds_under(prefix)
        for key, text in changes:
            self._pending.pop(key, None)
            if key == "settings":  # It is in localStorage, where nothing clashes or waits.
                _set(self._stored, key, text)
                _set(self._known, key, text)
            else:
                self._pending[key] = text
        if self._pending.keys() & (moved := self.changes()):
            return moved
        for key, text in self._pending.items():
            _set(self._stored, key, text)
            if not _is_round(key):
                _set(self._known, key, text)
        self._pending.clear()
        return {}
