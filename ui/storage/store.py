"""This device's stored texts, by key. What cannot be read is set aside rather than overwritten."""

import zlib
from collections.abc import Callable
from typing import Any, TypeVar

from game.document import RecordError
from ui.storage.keys import KEPT

# What reading a damaged text can raise.
DAMAGE = (AttributeError, LookupError, OverflowError, TypeError, ValueError)
_T = TypeVar("_T")


class Store:
    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = dict(texts)
        self._unreadable: dict[str, str] = {}
        self.read_error: RecordError | None = None  # Why the last unreadable text was so.
        # For the browser: see `drain`.
        self._changes: list[tuple[str, str | None]] = []
        self._adopted: dict[str, str | None] = {}
        self._withdrawn: list[str] = []
        self._rewritten: list[str] = []

    def text(self, key: str) -> str:
        return self._texts.get(key, "")

    def under(self, prefix: str) -> dict[str, str]:
        return {key: text for key, text in self._texts.items() if key.startswith(prefix)}

    def read(self, key: str, parse: Callable[[str], _T]) -> _T | None:
        text = self._texts.get(key)
        try:
            return None if text is None else parse(text)
        except Exception as error:  # Even a fault of ours must not cost the text.
            self._unreadable[key] = text or ""
            unknown = RecordError("The file is not a Gaple record.")
            self.read_error = error if isinstance(error, RecordError) else unknown
            return None

    def write(self, key: str, text: str | None, *, force: bool = False) -> None:
        """None deletes the key. Unless forced, a text that is there already is not written."""
        if text == self._texts.get(key) and not force:
            return
        if key in self._unreadable:
            self.set_aside(key, self._unreadable[key])
        self._set(key, text)
        self._changes.append((key, text))

    def archive(self, key: str, text: str | None) -> None:
        """Write a finished round, which only an export reads. A key ending in "/" names many."""
        self._changes.append((key, text))

    def set_aside(self, key: str, text: str) -> None:
        """Store a text that cannot have its own key, for the person to download."""
        self.write(kept_key(key, text), text)

    @property
    def readable(self) -> dict[str, str]:
        """All texts but those that are set aside, or will be."""
        aside = self._unreadable.keys() | self.under(KEPT).keys()
        return {key: text for key, text in self._texts.items() if key not in aside}

    @property
    def kept(self) -> dict[str, str]:
        """The texts that are set aside, or will be when their keys are next written."""
        waiting = {kept_key(key, text): text for key, text in self._unreadable.items()}
        return self.under(KEPT) | waiting

    def adopt(self, key: str, text: str | None) -> None:
        """Accept what is now stored under `key`, in the place of any write of it that waits."""
        self._set(key, text)
        self._adopted[key] = text

    def withdraw(self, *prefixes: str) -> None:
        """Call off the writes that wait in the browser for keys with these beginnings."""
        self._withdrawn += prefixes

    def rewrite_rounds(self, prefix: str) -> None:
        """Store again the finished rounds under `prefix`, from the browser's copy in memory."""
        self._rewritten.append(prefix)

    def drain(self) -> dict[str, Any]:
        """What the browser must store, all of it or none. ui/web/browser/store.js reads it."""
        clash = {"adopted": self._adopted, "withdrawn": self._withdrawn, "again": self._rewritten}
        output = {"store": self._changes, **({"clash": clash} if any(clash.values()) else {})}
        self._changes, self._adopted, self._withdrawn, self._rewritten = [], {}, [], []
        return output

    def _set(self, key: str, text: str | None) -> None:
        self._unreadable.pop(key, None)
        if text is None:
            self._texts.pop(key, None)
        else:
            self._texts[key] = text


def kept_key(key: str, text: str) -> str:
    return f"{KEPT}{key}-{zlib.crc32(text.encode(errors='replace')):08x}"
