"""The finished rounds that wait in storage to be rated for skill."""

from typing import NamedTuple

from game.document import read_document
from game.seat_state import RevealedRound
from ui.storage import keys, saves
from ui.storage.store import Store
from ui.storage.stored_game import StoredGame, read_game

_MOST = 40  # The oldest make way, as skill goes by the latest rounds.


class Waiting(NamedTuple):
    day: str
    number: int
    deal: int
    finished: RevealedRound
    seat: int


def add(store: Store, game: StoredGame, day: str, number: int) -> None:
    """Two tabs can give one number to two rounds, so the key has the deal's checksum too."""
    store.write(f"{keys.UNRATED}{day}/{number:08}/{game.fingerprint}", saves.compact(game.record()))
    for key in sorted(store.under(keys.UNRATED))[:-_MOST]:
        store.write(key, None)


def read(store: Store, key: str) -> Waiting | None:
    def parse(text: str) -> Waiting | None:
        (_prefix, day, number, _deal), game = key.split("/"), read_game(read_document(text))
        finished, seat = game.state.revealed, game.state.seat
        return finished and Waiting(day, int(number), game.fingerprint, finished, seat)

    return store.read(key, parse)
