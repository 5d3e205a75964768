"""The list of friends' deals that were played here."""

from collections.abc import Callable, Sequence

from ui.loop.messages import Message
from ui.page.mode import Dialog, Step
from ui.storage.hosted_game import HostedGame
from ui.table.duel_panel import challenger
from ui.text import _
from ui.widgets.markup import Child, el
from ui.widgets.parts import button, icon


class PickChallenge(Message, action="challenge"):
    def __init__(self, value: str) -> None:
        self.number = int(value)


class Chooser(Dialog):
    name = "challenges"

    def __init__(self, games: Sequence[HostedGame], play: Callable[[HostedGame], Step]) -> None:
        self._games, self._play = games, play

    def title(self) -> str:
        return _("Challenges")

    def handle(self, message: Message) -> Step:
        return (
            self._play(self._games[message.number]) if isinstance(message, PickChallenge) else None
        )

    def content(self) -> Child:
        rows = []
        for number, game in enumerate(self._games):
            name = challenger(game.challenge) if game.challenge else _("A friend’s deal")
            about = _("See the result") if game.is_over else _("Continue")
            words = el("span.words", el("b", name), " ", el("small", about))
            art = el("span.art", icon("check" if game.is_over else "next"))
            rows.append(button(PickChallenge, words, art, look=".offer", data_value=number))
        return el("div.stack", rows)
