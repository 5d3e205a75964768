"""The game in progress, and its place in storage.

Each finished round is stored once under a key of its own and read back only for export, so a long
game costs no more than a short one.
"""

from ui.storage import keys, saves
from ui.storage.hosted_game import HostedGame
from ui.storage.store import Store

_LAST_RESULT, _LAST_FINALE = f"{keys.PAST}result", f"{keys.PAST}finale"
_RESULT_LINES = 4  # A result shows no more of the sheet.


class Autosave:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.load()

    def load(self) -> None:
        """Make the stored game the one in progress."""
        store = self._store
        self.game = game = store.read(keys.GAME, saves.loads)
        if game and not game.host.history.lines:
            lines = store.read(keys.SHEET, lambda text: saves.loads_sheet(text, game))
            game.host.history = game.host.history._replace(lines=lines or ())
        self._text = store.text(keys.GAME)  # As this tab last read or wrote it.
        self._saved = self._revision()
        self._replaced: list[HostedGame] = []
        self._result = _result_text(game)

    @property
    def contested(self) -> bool:
        """Whether another tab has saved a game over this one. Nothing is saved until one goes."""
        return self._store.text(keys.GAME) != self._text

    def replace(self, game: HostedGame) -> None:
        self._replaced += [self.game] if self.game else []
        self.game = game

    def overwrite(self) -> None:
        """Save this tab's game over another tab's."""
        store, game = self._store, self.game
        if game is None:
            return
        if theirs := store.read(keys.GAME, saves.loads):
            self._replaced.append(theirs)
        self._text, self._saved = store.text(keys.GAME), None
        # The writes of these may have been withdrawn.
        store.rewrite_rounds(saves.rounds_prefix(game))
        store.write(keys.SHEET, saves.dumps_sheet(game), force=True)

    def rounds_in_use(self) -> tuple[str, ...]:
        """The prefixes of the finished rounds that belong to a game that can be opened."""
        games = self.game, self._store.read(_LAST_FINALE, saves.loads)
        return tuple(saves.rounds_prefix(game) for game in games if game)

    def save(self) -> None:
        store, game = self._store, self.game
        # A tab that has changed nothing writes nothing, so that it cannot disturb another.
        if game is None or self.contested or self._revision() == self._saved:
            return
        if self._replaced or game.unstored:
            store.write(keys.SHEET, saves.dumps_sheet(game))
            if self._result:
                store.write(_LAST_RESULT, self._result)
        # A finished match goes first, or another tab's copy of it would delete its rounds.
        self._replaced.sort(key=lambda old: old.state.match_is_over)
        while self._replaced:
            self._retire(self._replaced.pop())
        self._archive(game)
        game.unstored.clear()
        self._text, self._saved = saves.dumps(game), self._revision()
        self._result = _result_text(game)
        store.write(keys.GAME, self._text)

    def keep_past(self, game: HostedGame) -> None:
        """A side game's round has ended. It is the last result, and perhaps the last finale."""
        self._store.write(_LAST_RESULT, _result_text(game))
        if game.state.match_is_over:
            self._retire(game)
            self._archive(game)

    def _archive(self, game: HostedGame) -> None:
        for number, finished in game.unstored.items():
            self._store.archive(f"{saves.rounds_prefix(game)}{number}", saves.compact(finished))

    def _revision(self) -> object:
        """Changes whenever there is something new to store."""
        return self.game and (self.game, self.game.host.version, self.game.flags)

    def _retire(self, old: HostedGame) -> None:
        """Delete a replaced game's rounds. A finished match stays until another finishes."""
        dropped: HostedGame | None = old
        if old.state.match_is_over:
            dropped = self._store.read(_LAST_FINALE, saves.loads)
            self._store.write(_LAST_FINALE, saves.dumps(old, old.host.history.lines))
        if dropped and saves.rounds_prefix(dropped) not in self.rounds_in_use():
            self._store.archive(saves.rounds_prefix(dropped), None)


def _result_text(game: HostedGame | None) -> str | None:
    """What to store as the last result, once the game has moved on from it."""
    if game is None or not game.is_over:
        return None
    return saves.dumps(game, game.host.history.lines[-_RESULT_LINES:])
