"""The game in progress: the one that is saved, and that every side game returns to."""

from ui.loop.messages import Message, Rematch
from ui.page.context import AppContext
from ui.page.mode import Begin, Step
from ui.page.requests import OpenGame
from ui.storage.hosted_game import HostedGame
from ui.table.client import TableClient
from ui.table.local_link import LocalLink
from ui.table.rounds import Rounds
from ui.text import _
from ui.widgets.markup import Node
from ui.widgets.parts import button


def start(request: OpenGame, context: AppContext) -> Step:
    return Game(request.game, context)


class Game(Rounds):
    def __init__(self, game: HostedGame, context: AppContext) -> None:
        super().__init__(TableClient(LocalLink(game, context), context.page), context.page)
        self.game = game

    def finale_button(self) -> Node:
        return button(Rematch, _("Rematch"), look=".primary")

    def handle(self, message: Message) -> Step:
        if isinstance(message, Rematch) and self.state.match_is_over:
            return Begin(HostedGame.begin(self.setup))
        return super().handle(message)
