"""The game in progress, which every side game returns to, and the last result and finale."""

from ui.framework.context import Beginning, Context
from ui.framework.markup import Node
from ui.framework.messages import Message
from ui.framework.mode import Step
from ui.storage import keys
from ui.storage.stored_game import StoredGame, new_game
from ui.table.client import TableClient
from ui.table.local_game import LocalGame
from ui.table.rounds import Past, Rounds
from ui.text import _
from ui.widgets.parts import button


def open_past(name: str, context: Context) -> Step:
    """`name` is "result" or "finale"."""
    game = context.games.load(keys.PAST + name)
    return Past(game, context, finale=name == "finale", place=name) if game else None


class InProgress(Rounds):
    def __init__(self, game: StoredGame, context: Context) -> None:
        super().__init__(TableClient(LocalGame(game, context), context.tab), context.tab)
        self.game, self._games = game, context.games

    def finale_button(self) -> Node:
        return button("rematch", _("Rematch"), look=".primary")

    def handle(self, message: Message) -> Step:
        if message.action == "rematch" and self.state.match_is_over:
            return Beginning(new_game(self.setup, keys.GAME)).message
        if message.action == "next-round" and self.game and self.game.is_over:
            self._games.keep_past(self.game)
        return super().handle(message)
