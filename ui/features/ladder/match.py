"""A match of the ladder, at its place's table. It has no hint, undo or restart."""

from game.ladder import Rung
from ui.features.ladder.matches import Matches, new_match, text_of
from ui.features.ladder.places import name_and_idea
from ui.loop.messages import Hint, Leave, Message
from ui.page.context import AppContext
from ui.page.mode import Screen, Step
from ui.storage.bookmarks import Bookmark
from ui.storage.hosted_game import HostedGame
from ui.table.client import TableClient
from ui.table.local_link import LocalLink
from ui.table.options import TableOptions
from ui.table.rounds import Rounds
from ui.text import _
from ui.widgets.markup import Node
from ui.widgets.parts import button, icon_button


class TryAgain(Message, action="rung-again"): ...


class RungMatch(Rounds):
    is_side_game = True
    game: HostedGame
    _saved: int | None  # The version that is in storage.

    def __init__(self, rung: Rung, game: HostedGame, context: AppContext) -> None:
        self._rung, self._context, self._matches = rung, context, Matches(context.store)
        self._has_prize = rung.id in context.profile.facts.rungs
        super().__init__(self._take(game), context.page)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("ladder", self._rung.id)

    @property
    def title(self) -> str:
        return name_and_idea(self._rung.id)[0]

    def options(self) -> TableOptions:
        leave = icon_button(Leave, "previous", _("Back to the street"))
        return super().options()._replace(exit=leave, history=False, hints=False)

    def screen(self) -> Screen:
        return super().screen()._replace(cloth=self._rung.id)

    def finale_button(self) -> Node:
        if self._is_won:
            words = _("Back to the street") if self._has_prize else _("See your prize")
            return button(Leave, words, look=".primary")
        return button(TryAgain, _("Try again"), look=".primary")

    def handle(self, message: Message) -> Step:
        if isinstance(message, TryAgain) and self.state.match_is_over:
            game = self._matches.waiting(self._rung) or new_match(self.setup)
            return RungMatch(self._rung, game, self._context)
        return None if isinstance(message, Hint) else super().handle(message)

    def save(self) -> None:
        """A tab that has changed nothing writes nothing, so that it cannot disturb another."""
        if self._saved == self.game.host.version:
            return
        has_just_ended = self._saved is not None and self.game.is_over
        self._saved = self.game.host.version
        self._matches.write(self._rung, self.game)
        if has_just_ended:
            self._context.keep_past(self.game)
        if self._is_won:
            with self._context.profile.editing() as facts:
                facts.rungs.add(self._rung.id)

    def storage_changed(self) -> None:
        """Another tab may have played on, or given up. A finished match stays on the screen."""
        if self.state.match_is_over:
            return
        stored = self._matches.read(self._rung) or new_match(self.setup)
        if text_of(stored) != text_of(self.game):
            self.table = self._take(stored)

    @property
    def _is_won(self) -> bool:
        state = self.state
        return bool(state.revealed and state.seat in (state.revealed.match_winners or ()))

    def _take(self, game: HostedGame) -> TableClient:
        self.game, self._saved = game, None
        return TableClient(LocalLink(game, self._context), self._context.page)
