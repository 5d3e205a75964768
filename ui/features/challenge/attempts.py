"""The first attempt at each deal that a friend has sent, in storage."""

import zlib

from ui.storage import saves
from ui.storage.hosted_game import HostedGame
from ui.storage.store import Section

_MOST_STORED = 100


def _identity(game: HostedGame) -> str:
    """The same for every attempt that starts from one link."""
    document = game.record()
    terms = [game.fingerprint, *map(document.get, ("rules", "seats", "seed", "challenge"))]
    return f"{zlib.crc32(saves.compact(terms).encode()):08x}"


def _names(store: Section) -> list[str]:
    """Each is a serial number and an identity, so they sort from the oldest."""
    return sorted(store.names())


def _name_of(store: Section, game: HostedGame) -> str | None:
    identity = _identity(game)
    return next((name for name in _names(store) if name.endswith(identity)), None)


def load(store: Section, game: HostedGame) -> HostedGame | None:
    name = _name_of(store, game)
    return store.read(name, saves.loads) if name else None


def save(store: Section, game: HostedGame) -> None:
    name = _name_of(store, game)
    if name is None:
        names = _names(store)
        name = f"{int(names[-1][:6]) + 1 if names else 1:06}-{_identity(game)}"
        for oldest in names[: 1 - _MOST_STORED]:
            store.write(oldest, None)
    store.write(name, saves.dumps(game))


def latest_first(store: Section) -> list[HostedGame]:
    return [game for name in _names(store)[::-1] if (game := store.read(name, saves.loads))]
