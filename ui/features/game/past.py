"""The last result, or the last finale, opened again after the game has moved on."""

from ui.loop.messages import Leave, Message, NextRound, ShowPast
from ui.page.context import AppContext
from ui.page.mode import Mode, Step
from ui.page.requests import OpenPast
from ui.storage import saves
from ui.storage.bookmarks import Bookmark
from ui.storage.hosted_game import HostedGame
from ui.table.client import TableClient
from ui.table.finale_screen import LastRound
from ui.table.local_link import LocalLink
from ui.table.options import TableOptions
from ui.table.result_screen import onward_button
from ui.table.rounds import Rounds
from ui.text import _
from ui.widgets.parts import icon_button


def start(opener: ShowPast | OpenPast, context: AppContext) -> Step:
    if isinstance(opener, OpenPast):
        return Past(opener.name, opener.game, context, is_stored=False)
    return resume(opener.name, context)


def resume(place: str, context: AppContext) -> Mode | None:
    game = context.store.read(place, saves.loads) if place else None
    return Past(place, game, context, is_stored=True) if game else None


class Past(Rounds):
    is_side_game = True

    def __init__(
        self, name: str, game: HostedGame, context: AppContext, *, is_stored: bool
    ) -> None:
        game.host.rewinds = False
        super().__init__(TableClient(LocalLink(game, context), context.page), context.page)
        self._place = name if is_stored else ""  # With none, a reload shows what lies behind.
        self._has_finale = name == "finale"
        if self._has_finale:
            self.game = game  # Only the last finale's earlier rounds are still stored.
        else:
            super().handle(LastRound())

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("past", self._place)

    @property
    def layers(self) -> int:
        return 0

    def options(self) -> TableOptions:
        options = super().options()._replace(history=False)
        if self._has_finale:
            return options._replace(exit=icon_button(Leave, "previous", _("Leave")))
        return options._replace(onward=onward_button(Leave, _("Leave")))

    def handle(self, message: Message) -> Step:
        if isinstance(message, NextRound) and not self._has_finale:
            return None
        return super().handle(message)
