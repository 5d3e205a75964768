"""The street: which matches are open, and starting, continuing or giving up one."""

from functools import partial

from game.ladder import RUNGS, Rung
from game.setup import GameSetup
from ui.features.ladder import screen
from ui.features.ladder.match import RungMatch
from ui.features.ladder.matches import Matches, new_match
from ui.features.ladder.screen import GiveUp, SitDown, Stop, UseTable
from ui.loop.messages import Message
from ui.page.context import AppContext
from ui.page.mode import Mode, Screen, Step
from ui.page.question import Question
from ui.profile.skill import skill_of
from ui.storage.bookmarks import Bookmark
from ui.text import _


def start(message: Message, context: AppContext) -> Step:
    return Street(context)


def resume(place: str, context: AppContext) -> Mode | None:
    if not place:
        return Street(context)
    game = Matches(context.store).read(RUNGS[place])
    return RungMatch(RUNGS[place], game, context) if game else None


class Street(Mode):
    is_side_game = True

    def __init__(self, context: AppContext) -> None:
        self._context, self._matches = context, Matches(context.store)
        self._won_before = {*context.profile.facts.rungs}  # When the last match began.
        self._person = context.last_table().first_person

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("ladder", "")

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
            game = self._matches.waiting(rung) if self._can_play(rung) else None
            is_won = rung.id in facts.rungs
            stops.append(
                Stop(
                    rung,
                    "won" if is_won else "open" if rung == self._next else "locked",
                    waiting=game.state.covered() if game and game.has_play else None,
                    is_new=is_won and rung.id not in self._won_before,
                )
            )
        return screen.street(self._context.page, self.title, stops, skill_of(facts))

    def handle(self, message: Message) -> Step:
        context = self._context
        match message:
            case SitDown(rung=rung) if self._can_play(rung):
                self._won_before = {*context.profile.facts.rungs}
                game = self._matches.waiting(rung) or new_match(rung.setup(*self._person))
                return RungMatch(rung, game, context)
            case GiveUp(rung=rung):
                words = _("It counts as lost. You can try again at once.")
                return Question(
                    _("Give up this match?"), words, _("Give up"), partial(self._give_up, rung)
                )
            case UseTable(rung=rung) if rung.id in context.profile.facts.rungs:
                in_use = context.page.settings.cloth == rung.id
                context.page.set("cloth", "" if in_use else rung.id)
        return None

    @property
    def _next(self) -> Rung | None:
        won = self._context.profile.facts.rungs
        return next((rung for rung in RUNGS.values() if rung.id not in won), None)

    def _can_play(self, rung: Rung) -> bool:
        return rung.id in self._context.profile.facts.rungs or rung == self._next

    def _give_up(self, rung: Rung) -> None:
        if game := self._matches.waiting(rung):
            self._context.scorekeeper.note_replaced(game)
            self._matches.write(rung, None)
