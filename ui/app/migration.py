"""Moves what older releases stored to today's keys. A step finds nothing to do a second time.

Release 1.0 stored everything in `localStorage`, and a daily deal as the game in progress. Up to 1.1
totals stood in the place of a profile. Up to 1.2 each kind of game kept its sheet and its finished
rounds in a way of its own, and a browser had one hosted and one joined table.
"""

import json
from contextlib import suppress

from game.document import Document
from game.setup import GameSetup
from ui.profile import backup
from ui.profile.stored import StoredProfile
from ui.storage import keys, last_table, saves
from ui.storage.bookmarks import Bookmark
from ui.storage.games import SavedGames
from ui.storage.store import DAMAGE, Store

_IMPORTED = "migrated"  # While it is stored, the browser does not offer 1.0's texts again.


def migrate(
    store: Store,
    profile: StoredProfile,
    local_storage: dict[str, str] | None,
    tab: list[Bookmark],
    today: str,
) -> list[Bookmark]:
    """Returns the side games to open, given those that the tab names."""
    if local_storage:
        _import(store, local_storage)
    if totals := store.read("lifetime", backup.loads):
        with profile.editing() as facts:
            facts.merge(totals)
        store.write("lifetime", None)
    left_open = _move_daily_game(store)
    for kind in ("lesson", "replay"):
        if place := store.text(kind):
            left_open.append(Bookmark(kind, place))
            store.write(kind, None)
    _enter_daily_deals(store, profile)
    _move_sheets_and_rounds(store)
    if store.under("phones/"):
        from ui.app.migration_of_tables import move_tables  # Here, as few starts need it.

        tab = move_tables(store, tab, today)
    return tab or left_open


def _old_page(store: Store, key: str) -> Document:
    """The `page` key of an older release's save. For any other text it is empty."""
    with suppress(*DAMAGE):
        if (page := json.loads(store.text(key))["page"]).get("version", 0) < saves.VERSION:
            return dict(page)
    return {}


def _import(store: Store, texts: dict[str, str]) -> None:
    for key, text in texts.items():
        if key.startswith(keys.ROUNDS):
            store.archive(key, text)
        elif store.text(key) in ("", text):
            store.write(key, text)
        else:
            store.set_aside(key, text)
    # Release 1.0 remembered no table but its game's.
    if not store.text(keys.TABLE) and (game := SavedGames(store).load(keys.GAME)):
        state = game.state
        setup = GameSetup.of(state.table, state.seats, state.faces)
        store.write(keys.TABLE, last_table.dumps(setup))
    store.write(_IMPORTED, "1")


def _move_daily_game(store: Store) -> list[Bookmark]:
    page, text = _old_page(store, keys.GAME), store.text(keys.GAME)
    if "version" in page or not isinstance(day := page.get("daily"), str):
        return []
    store.write(keys.DAILY + day, store.text(keys.DAILY + day) or text)
    store.write(keys.GAME, None)
    return [Bookmark("day", text)]


def _enter_daily_deals(store: Store, profile: StoredProfile) -> None:
    """Up to 1.1, a daily deal was stored only if it was opened on its own day."""
    for key in store.under(keys.DAILY):
        page, day = _old_page(store, key), key.removeprefix(keys.DAILY)
        if page and "version" not in page and (game := SavedGames(store).load(key)):
            with profile.editing() as facts:
                if finished := game.state.revealed:
                    facts.dailies.setdefault(day, " ".join(map(str, finished.moves)))
                elif game.has_play:
                    facts.begun.add(day)
            store.write(key, None if finished else saves.dumps(game))


def _move_sheets_and_rounds(store: Store) -> None:
    games = SavedGames(store)
    if sheet := store.read("sheet", json.loads):
        _move_sheet(store, sheet)
        store.write("sheet", None)
    for key in [*store.under(keys.PAST), *store.under(keys.LADDER)]:
        page, rounds = _old_page(store, key), f"{key}/rounds"
        if ("lines" in page or store.text(rounds)) and (game := games.load(key)):
            _move_sheet(store, page)
            for number, played in (store.read(rounds, _numbered) or {}).items():
                store.archive(f"{keys.rounds_of(game.id)}{number}", saves.compact(played))
            store.write(key, saves.dumps(game))
            store.write(rounds, None)


def _numbered(text: str) -> dict[int, Document]:
    return {int(number): played for number, played in json.loads(text).items()}


def _move_sheet(store: Store, holder: Document) -> None:
    """Several keys could hold one game's lines, and the most complete stand."""
    with suppress(*DAMAGE):
        key = keys.sheet_of(holder["id"])
        lines = [[*line, None][:4] for line in holder["lines"]]  # Up to 1.1 a line had no call.
        known = json.loads(store.text(key) or '{"rounds": 0, "lines": []}')
        if (holder["rounds"], len(lines)) > (known["rounds"], len(known["lines"])):
            store.write(key, saves.compact({"rounds": holder["rounds"], "lines": lines}))
