"""Brings what older releases stored into today's formats. Each step removes its own cause."""

import json

from game.setup import GameSetup
from ui.profile import backup
from ui.profile.stored import StoredProfile
from ui.storage import keys, last_table, saves
from ui.storage.bookmarks import Bookmark
from ui.storage.hosted_game import HostedGame
from ui.storage.store import Store

_IMPORTED = "migrated"  # While it is stored, the browser does not offer version 1's texts again.
_LIFETIME = "lifetime"
_SIDE_GAMES = ("lesson", "replay")


def migrate(
    store: Store, profile: StoredProfile, version_1: dict[str, str] | None
) -> list[Bookmark]:
    """Returns the side games that version 1 left open."""
    if version_1:
        _import(store, version_1)
    if totals := store.read(_LIFETIME, backup.loads):
        with profile.editing() as facts:
            facts.merge(totals)
        store.write(_LIFETIME, None)
    left_open = _move_daily_game(store)
    for key in store.under(keys.DAILY):
        if game := store.read(key, _older_game):
            _store_daily(store, profile, key, game)
    for kind in _SIDE_GAMES:
        if place := store.text(kind):
            left_open.append(Bookmark(kind, place))
            store.write(kind, None)
    return left_open


def _import(store: Store, texts: dict[str, str]) -> None:
    """Version 1 stored everything in `localStorage`, and remembered no table but its game's."""
    for key, text in texts.items():
        if key.startswith(keys.ROUNDS):
            store.archive(key, text)
        elif store.text(key) in ("", text):
            store.write(key, text)
        else:
            store.set_aside(key, text)
    if not store.text(keys.TABLE) and (game := store.read(keys.GAME, saves.loads)):
        state = game.state
        setup = GameSetup.of(state.table, state.seats, state.faces)
        store.write(keys.TABLE, last_table.dumps(setup, []))
    store.write(_IMPORTED, "1")


def _older_game(text: str) -> HostedGame | None:
    return None if "version" in json.loads(text).get("page", {}) else saves.loads(text)


def _move_daily_game(store: Store) -> list[Bookmark]:
    """Version 1 stored a daily deal as the game in progress."""
    text = store.text(keys.GAME)
    game = store.read(keys.GAME, _older_game) if '"daily":"' in text else None
    if not (game and game.flags.daily):
        return []
    key = keys.DAILY + game.flags.daily
    store.write(key, store.text(key) or text)
    store.write(keys.GAME, None)
    return [Bookmark("daily", text)]


def _store_daily(store: Store, profile: StoredProfile, key: str, game: HostedGame) -> None:
    """Older releases stored a daily deal only if it was opened on its own day."""
    if game.is_over and not game.flags.first:
        game.mark_ended("again")  # Version 1 did not store how it counted.
    day, finished = key.removeprefix(keys.DAILY), game.state.revealed
    with profile.editing() as facts:
        if finished:
            facts.dailies.setdefault(day, " ".join(map(str, finished.moves)))
        elif game.has_play:
            facts.begun.add(day)
    store.write(key, saves.dumps(game))
