"""The street: which matches are open, and starting, playing or giving up one."""

from functools import partial

from game.ladder import RUNGS, Rung
from game.setup import GameSetup
from ui.features.ladder import screen
from ui.features.ladder.places import name_of
from ui.features.ladder.screen import Stop
from ui.framework.context import Context
from ui.framework.effects import ReloadRounds
from ui.framework.markup import Node
from ui.framework.messages import Message
from ui.framework.mode import Mode, Screen, Step
from ui.skill.level import skill_of
from ui.storage import keys, last_table
from ui.storage.bookmarks import Bookmark
from ui.storage.marks import Policy
from ui.storage.stored_game import StoredGame, new_game
from ui.table.client import TableClient
from ui.table.local_game import LocalGame
from ui.table.options import TableOptions
from ui.table.rounds import Rounds
from ui.text import _
from ui.widgets.parts import button, icon_button
from ui.widgets.question import Question


def resume(place: str, context: Context) -> Mode | None:
    if not place:
        return Street(None, context)
    game = context.games.load(keys.LADDER + place)
    return RungMatch(RUNGS[place], game, context) if game else None


class Street(Mode):
    is_side_game = True
    bookmark = Bookmark("ladder", "")

    def __init__(self, _value: None, context: Context) -> None:
        self._context = context
        self._won_before = {*context.profile.facts.rungs}  # When the last match began.
        self._person = last_table.person(context.store, context.tab.settings)

    @property
    def setup(self) -> GameSetup:
        return (self._next or [*RUNGS.values()][-1]).setup(*self._person)

    @property
    def title(self) -> str:
        return _("The neighbourhood")

    def replaces(self, other: Mode) -> bool:
        return isinstance(other, Street | RungMatch)

    def screen(self) -> Screen:
        facts, stops = self._context.profile.facts, []
        for rung in RUNGS.values():
            game = waiting_match(rung, self._context) if self._can_play(rung) else None
            waiting = game.state.covered() if game and game.has_play else None
            if rung.id in facts.rungs:
                stops.append(Stop(rung, "won", waiting, is_new=rung.id not in self._won_before))
            else:
                stops.append(Stop(rung, "open" if rung == self._next else "locked", waiting))
        return screen.street(self._context.tab, self.title, stops, skill_of(facts))

    def handle(self, message: Message) -> Step:
        context = self._context
        rung = RUNGS.get(message.value) if isinstance(message.value, str) else None
        match message.action:
            case _ if rung is None:
                pass
            case "sit-down" if self._can_play(rung):
                self._won_before = {*context.profile.facts.rungs}
                return RungMatch(rung, next_match(rung, context), context)
            case "give-up":
                words = _("It counts as lost. You can try again at once.")
                give_up = partial(self._give_up, rung)
                return Question(_("Give up this match?"), words, _("Give up"), give_up)
            case "use-table" if rung.id in context.profile.facts.rungs:
                in_use = context.tab.settings.cloth == rung.id
                context.tab.set("cloth", "" if in_use else rung.id)
        return None

    @property
    def _next(self) -> Rung | None:
        won = self._context.profile.facts.rungs
        return next((rung for rung in RUNGS.values() if rung.id not in won), None)

    def _can_play(self, rung: Rung) -> bool:
        return rung.id in self._context.profile.facts.rungs or rung == self._next

    def _give_up(self, rung: Rung) -> None:
        if game := waiting_match(rung, self._context):
            self._context.scorekeeper.note_given_up(game)
            self._context.games.delete(keys.LADDER + rung.id)


def waiting_match(rung: Rung, context: Context) -> StoredGame | None:
    """The match that was left unfinished, if any."""
    game = context.games.load(keys.LADDER + rung.id)
    return game if game and not game.host.match.winners else None


def next_match(rung: Rung, context: Context) -> StoredGame:
    """The one that waits, or else a new one."""
    setup = rung.setup(*last_table.person(context.store, context.tab.settings))
    policy = Policy(undo=False, hints=False, rung=rung.id)
    return waiting_match(rung, context) or new_game(setup, keys.LADDER + rung.id, policy)


class RungMatch(Rounds):
    """A match of the ladder, at its place's table. It has no hint, undo or restart."""

    is_side_game = True
    game: StoredGame

    def __init__(self, rung: Rung, game: StoredGame, context: Context) -> None:
        self._rung, self._context = rung, context
        self._has_prize = rung.id in context.profile.facts.rungs
        super().__init__(self._take(game), context.tab)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("ladder", self._rung.id)

    @property
    def title(self) -> str:
        return name_of(self._rung.id)

    def options(self) -> TableOptions:
        leave = icon_button("leave", "previous", _("Back to the street"))
        return super().options()._replace(exit=leave)

    def screen(self) -> Screen:
        return super().screen()._replace(cloth=self._rung.id)

    def finale_button(self) -> Node:
        if self._is_won:
            words = _("Back to the street") if self._has_prize else _("See your prize")
            return button("leave", words, look=".primary")
        return button("rung-again", _("Try again"), look=".primary")

    def handle(self, message: Message) -> Step:
        if message.action == "rung-again" and self.state.match_is_over:
            return RungMatch(self._rung, next_match(self._rung, self._context), self._context)
        return super().handle(message)

    def storage_changed(self) -> None:
        """Another tab may have played on, or given up. A finished match stays on the screen."""
        context, game = self._context, self.game
        if context.games.is_contested(game) and not self.state.match_is_over:
            context.store.withdraw(keys.rounds_of(game.id))
            context.tab.emit(ReloadRounds())
            stored = context.games.load(keys.LADDER + self._rung.id)
            self.table = self._take(stored or next_match(self._rung, context))

    @property
    def _is_won(self) -> bool:
        state = self.state
        return bool(state.revealed and state.seat in (state.revealed.match_winners or ()))

    def _take(self, game: StoredGame) -> TableClient:
        self.game = game
        return TableClient(LocalGame(game, self._context), self._context.tab)
