"""The finished rounds that wait in storage to be rated for skill."""

from typing import NamedTuple

from game.seat_state import RevealedRound
from ui.storage import keys, saves
from ui.storage.hosted_game import HostedGame
from ui.storage.store import Section, Store

_MOST = 40  # The oldest make way, as skill goes by the latest rounds.


class Waiting(NamedTuple):
    day: str
    number: int
    deal: int
    finished: RevealedRound
    seat: int


class Unrated:
    def __init__(self, store: Store) -> None:
        self._store = Section(store, keys.UNRATED)

    def add(self, game: HostedGame, day: str, number: int) -> None:
        """Two tabs can give one number to two rounds, so the name has the deal's checksum too."""
        self._store.write(f"{day}/{number:08}/{game.fingerprint}", saves.compact(game.record()))
        for name in sorted(self._store.names())[:-_MOST]:
            self.remove(name)

    def oldest(self) -> str | None:
        return min(self._store.names(), default=None)

    def read(self, name: str) -> Waiting | None:
        def parse(text: str) -> Waiting | None:
            (day, number, _deal), game = name.split("/"), saves.loads(text)
            state = game.state
            return state.revealed and Waiting(
                day, int(number), game.fingerprint, state.revealed, state.seat
            )

        return self._store.read(name, parse)

    def remove(self, name: str) -> None:
        self._store.write(name, None)
