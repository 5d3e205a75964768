"""All that one tab holds: what is stored, the game in progress, and the features that are open."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from game.seat_state import SeatState
from game.setup import GameSetup
from ui.loop.effects import Persist, StoreInTab, encoded
from ui.loop.messages import Message
from ui.loop.thinker import Task
from ui.page.context import AppContext, MenuEntry
from ui.page.mode import Mode, Request, Step
from ui.page.page import Device, Notice, Page, explain
from ui.page.requests import OpenGame, OpenHome
from ui.profile.dailies import Dailies
from ui.profile.scorekeeper import Scorekeeper
from ui.profile.stored import StoredProfile
from ui.profile.unrated import Unrated
from ui.shell import catalogue, migration
from ui.shell.navigation import Navigation
from ui.shell.rater import Rater
from ui.storage import bookmarks, keys, last_table
from ui.storage.autosave import Autosave
from ui.storage.hosted_game import HostedGame
from ui.storage.store import Section, Store
from ui.text import _


class Start(NamedTuple):
    """What the browser knows when the page opens."""

    device: dict[str, Any]
    stored: dict[str, str]
    released: dict[str, str] | None = None  # What version 1 left, unless it has been imported.
    tab: str | None = None
    fragment: str = ""


class Shell:
    def __init__(self, start: Start, clock: Callable[[], float]) -> None:
        self.store = store = Store(start.stored)
        self.page = page = Page(store, Device(**start.device), clock)
        store.read_error = None  # Lost settings are not worth a notice.
        self.profile = StoredProfile(store)
        self.scorekeeper = Scorekeeper(store, self.profile, lambda: page.device.today)
        self._rater = Rater(Unrated(store), self.profile)
        left_open = migration.migrate(store, self.profile, start.released)
        self.autosave = Autosave(store)
        self.report_unreadable()
        self.navigation = Navigation(self._base())
        self._bookmarks = bookmarks.loads(start.tab or "")  # As the tab has them.
        for bookmark in self._bookmarks or left_open:
            self._reopen(bookmark)

    def start(self, opener: Message | Request) -> Step:
        """Open the feature that `opener` asks for, if it asks for one."""
        feature = catalogue.opened_by(opener)
        return feature and feature.start(opener, self.context(feature.prefix))

    def context(self, prefix: str) -> AppContext:
        return AppContext(
            self.page,
            Section(self.store, prefix),
            self.profile,
            self.scorekeeper,
            Dailies(self.store, self.profile),
            keep_past=self.autosave.keep_past,
            saved_game=self._saved_state,
            front_state=lambda: self.navigation.front.state,
            front_setup=lambda: self.navigation.front.setup,
            last_table=self._last_table,
            entries=self.entries,
        )

    def entries(self) -> list[MenuEntry]:
        return catalogue.entries(self.profile.facts, self.store, self.page.device.today)

    def begin(self, game: HostedGame) -> None:
        """Make `game` the game in progress."""
        if old := self.autosave.game:
            self.scorekeeper.note_replaced(old)
        if game.flags.counted:  # It came in a file, which shows every hand.
            self.scorekeeper.note_seen(game)
        self.autosave.replace(game)
        self.reset()
        self.page.emit(Persist())
        self.page.sound("deal")

    def reset(self) -> None:
        """Drop everything but the game itself, which even a fault cannot leave half changed."""
        for mode in self.navigation.modes:
            mode.close()
        self.navigation = Navigation(self._base())

    def report_unreadable(self) -> None:
        if error := self.store.read_error:
            words = _("Something saved here could not be opened. It has been kept aside for you.")
            self.page.notice, self.store.read_error = (
                Notice(f"{words} {explain(error)}", "kept"),
                None,
            )

    def task(self) -> Task | None:
        task = (self.navigation.dialog or self.navigation.front).task()
        return task or (self._rater.task() if self.page.device.visible else None)

    def save(self) -> None:
        self.autosave.save()
        side_games = self.navigation.side_games
        for side_game in side_games:
            side_game.save()
        now = [side_game.bookmark for side_game in side_games]
        if now != self._bookmarks:
            self._bookmarks = now
            self.page.emit(StoreInTab(bookmarks.dumps(now)))

    def drain_output(self) -> dict[str, Any]:
        """What the browser must store and do."""
        return self.store.drain() | {"effects": [*map(encoded, self.page.drain_effects())]}

    def _saved_state(self) -> SeatState | None:
        return self.autosave.game.state.covered() if self.autosave.game else None

    def _last_table(self) -> GameSetup:
        stored = self.store.read(keys.TABLE, last_table.loads)
        return stored[0] if stored else GameSetup()

    def _base(self) -> Mode:
        game = self.autosave.game
        mode = self.start(OpenGame(game) if game else OpenHome(None))
        assert isinstance(mode, Mode)
        return mode

    def _reopen(self, bookmark: bookmarks.Bookmark) -> None:
        for feature in catalogue.FEATURES:
            # One that is damaged, or from another release, is dropped: it can be opened again.
            with suppress(LookupError, TypeError, AttributeError, ValueError):
                if feature.bookmark == bookmark.kind and (
                    mode := feature.resume(bookmark.place, self.context(feature.prefix))
                ):
                    self.navigation.push(mode)
