"""Loads, saves and deletes games.

A game's key holds only the round in play. Each finished round is stored once under the game's id,
and is read back only for export, so a long game costs no more than a short one. Those rounds stay
for as long as any key holds a game with that id.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ui.storage import keys, saves
from ui.storage.store import Store
from ui.storage.stored_game import StoredGame


class _Known(NamedTuple):
    """A game as this tab last read or wrote it."""

    text: str
    revision: object


def id_in(text: str) -> int | None:
    """The id of a saved game, found without replaying it, even if its text is damaged."""
    found = re.search(r'"page": ?\{[^{}]*?"id": ?(\d+)', text)
    return int(found[1]) if found else None


def progress(game: StoredGame) -> tuple[int, ...]:
    """The greater of two copies is further on. One that took help outranks one that did not."""
    marks = game.marks
    return game.host.history.rounds, bool(marks.first), marks.helped, marks.steps


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: WeakKeyDictionary[StoredGame, _Known] = WeakKeyDictionary()

    def load(self, key: str) -> StoredGame | None:
        store = self._store
        sheet = store.text(keys.sheet_of(id_in(store.text(key)) or 0))
        if game := store.read(key, lambda text: saves.loads(text, key, sheet)):
            self._known[game] = _Known(store.text(key), _revision(game))
        return game

    def under(self, prefix: str) -> list[StoredGame]:
        return [game for key in sorted(self._store.under(prefix)) if (game := self.load(key))]

    def is_contested(self, game: StoredGame) -> bool:
        """Whether another tab has written its key since. It is not saved until that is settled."""
        known = self._known.get(game)
        return bool(game.key and known and self._store.text(game.key) != known.text)

    def save(self, game: StoredGame) -> None:
        """A tab that has changed nothing writes nothing, so that it cannot disturb another."""
        if game.key is None or self.is_contested(game):
            return
        known = self._known.setdefault(game, _Known(self._store.text(game.key), None))
        if known.revision != _revision(game):
            if not game.policy.keeps_rounds:
                game.unstored.clear()
            self._known[game] = _Known(self._write(game.key, game), _revision(game))
            game.unstored.clear()

    def overwrite(self, game: StoredGame) -> None:
        """Have the next `save` write over another tab's game."""
        self._known.pop(game, None)
        # The clash may have called off the writes of its rounds and its sheet.
        self._store.rewrite_rounds(keys.rounds_of(game.id))
        self._store.write(keys.sheet_of(game.id), saves.dumps_sheet(game.host.history), force=True)

    def keep_past(self, finished: StoredGame) -> None:
        """Make a game's finished round the last result, and its finished match the last finale."""
        self._store.write(keys.sheet_of(finished.id), saves.dumps_sheet(finished.host.history))
        self._write(keys.LAST_RESULT, finished)
        if finished.host.match.winners:
            self._write(keys.LAST_FINALE, finished)

    def delete(self, *stored: str) -> None:
        for key in stored:
            self._replace(key, None)

    def _write(self, key: str, game: StoredGame) -> str:
        store, text = self._store, saves.dumps(game)
        if game.unstored:
            store.write(keys.sheet_of(game.id), saves.dumps_sheet(game.host.history))
        for number, finished in game.unstored.items():
            store.archive(f"{keys.rounds_of(game.id)}{number}", saves.compact(finished))
        self._replace(key, text)
        return text

    def _replace(self, key: str, text: str | None) -> None:
        store = self._store
        old = id_in(store.text(key))
        version = re.search(r'"page": ?\{"version": ?(\d+)', store.text(key))
        if version and int(version[1]) > saves.VERSION:
            store.set_aside(key, store.text(key))
        store.write(key, text)
        if old is None or old == id_in(text or "") or old in ids_in(store.under("").values()):
            return
        # A damaged save may have lost its id, and its rounds must outlast its last result.
        if key != keys.LAST_RESULT or None not in map(id_in, store.kept.values()):
            store.write(keys.sheet_of(old), None)
            store.archive(keys.rounds_of(old), None)


def ids_in(texts: Iterable[str]) -> set[int]:
    return {number for number in map(id_in, texts) if number is not None}


def _revision(game: StoredGame) -> object:
    """Changes whenever there is something new to store."""
    return game.host.version, game.marks, game.host.match.seats, game.host.match.faces
