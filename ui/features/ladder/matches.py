"""The ladder's matches in storage: one under each rung's id, with its finished rounds beside it."""

import json

from game.document import Document
from game.ladder import Rung
from game.setup import GameSetup
from ui.storage import saves
from ui.storage.hosted_game import HostedGame
from ui.storage.store import Section


def _without_rewinds(game: HostedGame) -> HostedGame:
    game.host.rewinds = False
    return game


def new_match(setup: GameSetup) -> HostedGame:
    return _without_rewinds(HostedGame.begin(setup))


def text_of(game: HostedGame) -> str:
    return saves.dumps(game, game.host.history.lines)


class Matches:
    def __init__(self, store: Section) -> None:
        self._store = store

    def read(self, rung: Rung) -> HostedGame | None:
        game = self._store.read(rung.id, saves.loads)
        if game is None:
            return None
        game.unstored = self._store.read(f"{rung.id}/rounds", _read_rounds) or {}
        return _without_rewinds(game)

    def waiting(self, rung: Rung) -> HostedGame | None:
        """The match that was left unfinished, if any."""
        game = self.read(rung)
        return game if game and not game.state.match_is_over else None

    def write(self, rung: Rung, game: HostedGame | None) -> None:
        self._store.write(rung.id, text_of(game) if game else None)
        rounds = saves.compact(game.unstored) if game and game.unstored else None
        self._store.write(f"{rung.id}/rounds", rounds)


def _read_rounds(text: str) -> dict[int, Document]:
    return {int(number): dict(played) for number, played in json.loads(text).items()}
