"""One set deal that can count, played in front of the game in progress."""

from ui.loop.messages import Leave, Message, NextRound
from ui.loop.thinker import Task
from ui.page.context import AppContext
from ui.page.mode import Begin, Mode, Step
from ui.storage import saves
from ui.storage.hosted_game import HostedGame
from ui.table.client import TableClient
from ui.table.local_link import LocalLink
from ui.table.mode import TableMode
from ui.table.options import TableOptions
from ui.table.result_screen import onward_button
from ui.text import _
from ui.widgets.parts import icon_button


class SideDeal(TableMode):
    """If no game is in progress, the person can keep playing after it."""

    is_side_game = True
    game: HostedGame

    def __init__(self, game: HostedGame, context: AppContext) -> None:
        self.context = context
        self.switch_to(game)

    def switch_to(self, game: HostedGame) -> None:
        self.game = game
        self.table = TableClient(LocalLink(game, self.context), self.context.page)

    def follow(self, stored: HostedGame | None) -> None:
        """Go on from the stored attempt, if another tab has played in it."""
        if stored and saves.dumps(stored) != saves.dumps(self.game):
            self.switch_to(stored)

    def titled(self, title: str) -> TableOptions:
        back = _("Back to the game") if self.context.saved_game() else _("Leave")
        leave = icon_button(Leave, "previous", back)
        if self._can_play_on:
            return TableOptions(title, onward_button(NextRound, _("Next round")), leave)
        return TableOptions(title, onward_button(Leave, back), None if self.game.is_over else leave)

    def handle(self, message: Message) -> Step:
        if isinstance(message, NextRound) and self._can_play_on:
            game = saves.loads(saves.dumps(self.game))
            game.submit(self.state.seat, game.host.version, "next-round")
            return Begin(game)
        return super().handle(message)

    def task(self) -> Task | None:
        """Quick play leaves the first move to the person, as a glance must not begin the deal."""
        return self.table.task(moves_itself=self.game.has_play)

    def replaces(self, other: Mode) -> bool:
        is_same_attempt = isinstance(other, SideDeal) and other.game.id == self.game.id
        return is_same_attempt or super().replaces(other)

    def save(self) -> None:
        self.context.scorekeeper.note_tried(self.game)

    @property
    def _can_play_on(self) -> bool:
        return "next-round" in self.state.commands and not self.context.saved_game()
