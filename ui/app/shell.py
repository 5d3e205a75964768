"""All that one tab holds: what is stored, the game in progress, and the features that are open."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from ui.app import catalogue, migration
from ui.app.navigation import Navigation
from ui.framework.context import Context, Front, MenuEntry
from ui.framework.effects import Persist, ReloadRounds, StoreInTab, encoded
from ui.framework.messages import Message
from ui.framework.mode import Mode, Step
from ui.framework.tab import Device, Notice, Tab, explain
from ui.framework.tasks import Task
from ui.profile.scorekeeper import Scorekeeper
from ui.profile.stored import StoredProfile
from ui.skill.rater import Rater
from ui.storage import bookmarks, keys
from ui.storage.games import SavedGames
from ui.storage.store import DAMAGE, Store
from ui.storage.stored_game import StoredGame
from ui.text import _


class Launch(NamedTuple):
    """What the browser knows when the page opens."""

    device: dict[str, Any]
    stored: dict[str, str]
    released: dict[str, str] | None = None  # What release 1.0 left, unless it has been imported.
    tab: str | None = None  # The tab's bookmarks. A new tab has none.
    fragment: str = ""


class Shell:
    def __init__(self, launch: Launch, clock: Callable[[], float]) -> None:
        self.store = store = Store(launch.stored)
        self.tab = tab = Tab(store, Device(**launch.device), clock)
        store.read_error = None  # Lost settings are not worth a notice.
        self.games, self.profile = SavedGames(store), StoredProfile(store)
        self.scorekeeper = Scorekeeper(store, self.games, self.profile, lambda: tab.device.today)
        self.context = Context(
            tab,
            store,
            self.games,
            self.profile,
            self.scorekeeper,
            services=[],
            in_progress=lambda: self.game.host.device_state(()).public if self.game else None,
            front=lambda: _about(self.navigation.front),
            behind=lambda: _about(self.navigation.behind_home),
            entries=self.entries,
        )
        self._rater = Rater(store, self.profile, tab.appraisals)
        self._cleared = self.profile.facts.cleared
        self._bookmarks = bookmarks.loads(launch.tab or "")  # As the tab has them.
        left_open = migration.migrate(
            store, self.profile, launch.released, self._bookmarks, tab.device.today
        )
        self.game = self.games.load(keys.GAME)  # The game in progress.
        self.navigation = Navigation(self._base())
        if store.under(keys.GROUPS):
            self.open(Message("start-groups"))
        self.report_unreadable()
        for kind, place in left_open:
            # One that is damaged, or from another release, is dropped: it can be opened again.
            with suppress(*DAMAGE):
                self._push(catalogue.call(catalogue.RESUMERS[kind], place, self.context))
        # Until the person does something, a table that turns out to wait for them opens itself.
        self.is_untouched = launch.tab is None and not (left_open or launch.fragment)

    def open(self, message: Message) -> Step:
        return catalogue.call(catalogue.OPENERS[message.action], message.value, self.context)

    def entries(self) -> list[MenuEntry]:
        own = catalogue.entries(self.profile.facts, self.store, self.tab.device.today)
        return own + [entry for service in self.context.services for entry in service.entries()]

    def begin(self, game: StoredGame) -> None:
        """Make `game` the game in progress."""
        if self.game and self.game.id != game.id:
            self.scorekeeper.note_given_up(self.game)
        if self.game and self.game.host.match.winners:
            self.games.keep_past(self.game)
        self.game = game
        game.is_touched = True
        if game.marks.first and game.marks.first.moves is None:  # It came in a record.
            self.scorekeeper.note_seen(game)
            if game.is_over:
                self.games.keep_past(game)
        self.reset()
        self.tab.emit(Persist())
        self.tab.sound("deal")

    def load(self) -> None:
        """Take another tab's game in progress, behind whatever is open here."""
        self.store.read_error = None
        self.game = self.games.load(keys.GAME)
        self.navigation.put_behind(self._base())
        self.tab.emit(ReloadRounds())
        self.report_unreadable()

    def reset(self) -> None:
        """Drop everything but the game itself, which even a fault cannot leave half changed."""
        self.navigation = Navigation(self._base())

    def storage_changed(self) -> None:
        for service in self.context.services:
            service.storage_changed()
        for mode in self.navigation.modes:
            mode.storage_changed()

    def report_unreadable(self) -> None:
        if error := self.store.read_error:
            words = _("Something saved here could not be opened. It has been kept aside for you.")
            self.tab.notice = Notice(f"{words} {explain(error)}", "kept")
            self.store.read_error = None

    def sync(self) -> None:
        """After every change: store, send and sound all that follows from it."""
        navigation = self.navigation
        if self._cleared != self.profile.facts.cleared:
            self._cleared = self.profile.facts.cleared
            navigation.close_side_games()
        for service in self.context.services:
            service.sync(navigation.modes)
        if self.is_untouched and self.context.services and not navigation.side_games:
            self._push(self.open(Message("start-groups")))
        for game in dict.fromkeys([self.game, *(mode.game for mode in navigation.modes)]):
            if game:
                self.scorekeeper.sync(game)
        navigation.front.sync()
        now = [side_game.bookmark for side_game in navigation.side_games]
        if now != self._bookmarks:
            self._bookmarks = now
            self.tab.emit(StoreInTab(bookmarks.dumps(now)))

    def tasks(self) -> list[Task]:
        """Positions are appraised and rounds rated only when there is nothing else to do."""
        front = (self.navigation.dialog or self.navigation.front).task()
        tasks = [task for service in self.context.services for task in service.tasks()]
        idle = self._rater.task() if self.tab.device.visible and not tasks else None
        return [*filter(None, [front or (idle and idle._replace(is_idle=True))]), *tasks]

    def drain_output(self) -> dict[str, Any]:
        """What the browser must store and do."""
        return self.store.drain() | {"effects": [*map(encoded, self.tab.drain_effects())]}

    def _base(self) -> Mode:
        mode = self.open(Message("in-progress", self.game) if self.game else Message("show-home"))
        assert isinstance(mode, Mode)
        return mode

    def _push(self, step: Step) -> None:
        if isinstance(step, Mode):
            self.navigation.push(step)


def _about(mode: Mode | None) -> Front | None:
    return Front(mode.title, mode.setup, mode.state) if mode else None
