"""The daily deal, and its result beside `expert`'s."""

from game import ai
from game.scoring import Result
from ui.features.daily import remarks
from ui.features.daily.calendar import Calendar
from ui.features.daily.remarks import PlayAgain
from ui.loop.messages import Message, OpenDay, ShowCalendar
from ui.loop.thinker import Task
from ui.page.context import AppContext
from ui.page.mode import Mode, Step
from ui.profile.figures import streak
from ui.storage import saves
from ui.storage.bookmarks import Bookmark
from ui.storage.hosted_game import HostedGame, daily_game
from ui.table.options import TableOptions
from ui.table.side_deal import SideDeal
from ui.text import _
from ui.text.narration import place_name
from ui.text.terms import streak_words


def start(message: Message, context: AppContext) -> Step:
    if isinstance(message, ShowCalendar):
        return Calendar(context.profile, context.page)
    today = context.page.device.today
    day = message.day if isinstance(message, OpenDay) else today
    if day > today:
        return None
    return Daily(context.dailies.first_attempt(day) or daily_game(day), context)


def resume(place: str, context: AppContext) -> Mode:
    daily = Daily(saves.loads(place), context)
    daily.storage_changed()
    return daily


def _expert_result(day: str) -> ai.Thought[Result]:
    """Play the day's deal with `expert` in the person's seat."""
    host = daily_game(day).host
    while (seat := (state := host.state(0)).table.turn) is not None:
        if seat == state.seat:
            move = (yield from ai.think(state.view, "expert", host.match.seed, chances=False)).move
        else:
            move = yield from host.think(seat)
        host.submit(seat, host.version, move)
    assert state.result is not None
    return state.result


class Daily(SideDeal):
    def __init__(self, game: HostedGame, context: AppContext) -> None:
        super().__init__(game, context)
        self._day = game.flags.daily or ""
        self._expert: Result | None = None

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("daily", saves.dumps(self.game))

    def storage_changed(self) -> None:
        if not self.game.flags.first:
            self.follow(self.context.dailies.first_attempt(self._day))

    def save(self) -> None:
        super().save()
        self.context.dailies.save(self._day, self.game)

    def handle(self, message: Message) -> Step:
        if isinstance(message, PlayAgain) and self.game.is_over:
            self.table.submit("restart")
        return super().handle(message)

    def task(self) -> Task | None:
        if not self.game.is_over or self._expert or self.table.is_ending:
            return super().task()
        return Task(self, lambda: _expert_result(self._day), self._set_expert)

    def options(self) -> TableOptions:
        device, facts, state = self.context.page.device, self.context.profile.facts, self.state
        other_day = self._day if self._day != device.today else None
        options = self.titled(_("Daily deal"))._replace(subtitle=other_day)
        if state.revealed is None:
            # An older release stored only the place of a day that is long past.
            place = not (state.round_has_play or self._day in facts.dailies) and facts.days.get(
                self._day
            )
            if not place:
                return options
            words = _(
                "You have played these tiles before, and came {place}.", place=place_name(place)
            )
            return options._replace(advice=words)
        days, practice = streak(facts, device.today), self.table.link.notes().counts != "real"
        return options._replace(
            remarks=[
                remarks.comparison(state, self._expert),
                remarks.buttons(device, state, self._day, days, practice=practice),
            ],
            next_up=f"{streak_words(days)}." if days else None,
        )

    def _set_expert(self, result: Result) -> None:
        self._expert = result
