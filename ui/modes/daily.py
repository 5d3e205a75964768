"""The daily deal, and how `expert` fares with it."""

from typing import Self

from game import ai
from game.rules import Rules
from game.scoring import Result
from game.seats import default_seats
from game.view import Placed
from ui.loop.messages import Copy, Message, Send
from ui.loop.thinker import Task
from ui.modes.mode import Door, Services, Step
from ui.modes.table.side import SideDeal
from ui.modes.table.trim import Trim
from ui.overlays.calendar import OpenDay, ShowCalendar, streak_words
from ui.storage import dailies, keys, saves
from ui.table.marks import Marks
from ui.table.session import Session
from ui.text import _
from ui.widgets.markup import Node, el
from ui.widgets.parts import button, icon_button

# One seed for every day: a computer's randomness must not derive from the deal's.
_SEED = 1
_SEAT = 0


class OpenDaily(Message, action="daily"): ...


class PlayAgain(Message): ...


def _deal(date: str) -> Session:
    """The game for `date`, written as YYYY-MM-DD."""
    rules = Rules()
    session = Session.seeded(rules, default_seats(rules.seats), f"gaple daily {date}", _SEED)
    session.marks = Marks(daily=date)
    return session


def _expert_result(date: str) -> ai.Thought[Result]:
    """Play the day's deal with `expert` in the person's seat, with no time cap."""
    session = _deal(date)
    while view := session.computer_view or session.view:
        level = "expert" if view.seat == _SEAT else session.seats[view.seat].player
        choice = yield from ai.think(view, level, _SEED, chances=False)
        session.play(choice.move)
    assert session.result is not None
    return session.result


class Daily(SideDeal):
    """A first go that was begun on its day is stored, to go on from or to show again."""

    kind = "daily"

    def __init__(self, session: Session, services: Services) -> None:
        self._shelf, self._date = services.shelf, session.marks.daily or ""
        begun = bool(self._shelf.text(keys.DAILY + self._date))
        self._is_late = self._date < services.page.device.today and not begun
        if self._is_late:
            session.mark_practice()
        self._expert: Result | None = None
        super().__init__(session, services)

    @classmethod
    def door(cls, services: Services) -> Door:
        streak = services.ledger.lifetime.progress.streak(services.page.device.today)
        about = streak_words(streak) if streak else _("The same tiles for everyone")
        return Door(OpenDaily, "daily", _("Daily deal"), about)

    @classmethod
    def opened_by(cls, message: Message, services: Services) -> Self | None:
        today = services.page.device.today
        day = message.day if isinstance(message, OpenDay) else today
        if not isinstance(message, OpenDaily | OpenDay) or day > today:
            return None
        return cls(dailies.load(services.shelf, day) or _deal(day), services)

    @classmethod
    def resumed(cls, place: str, services: Services) -> Self:
        daily = cls(saves.loads(place), services)
        daily._catch_up()
        return daily

    def stored_elsewhere(self, key: str) -> None:
        if key == keys.DAILY + self._date:
            self._catch_up()

    def _catch_up(self) -> None:
        """There is one first go, whichever tab it is played in."""
        if self.session.is_first_go and (stored := dailies.load(self._shelf, self._date)):
            self.session = stored
            self._changed()

    def save(self) -> None:
        if self.session.is_first_go and not self._is_late:
            dailies.save(self._shelf, self._date, self.session)

    def handle(self, message: Message) -> Step:
        if isinstance(message, PlayAgain) and self.session.finished:
            return self._restart()
        return super().handle(message)

    def _count(self) -> None:
        super()._count()
        result, days = self.session.result, self._ledger.lifetime.progress.days
        if result and not self._is_late and self._date not in days:
            with self._ledger.progress() as progress:
                progress.days[self._date] = result.place(_SEAT)

    def task(self) -> Task | None:
        if not self.session.finished or self._expert:
            return super().task()

        def keep(result: Result) -> None:
            self._expert = result

        return Task(self, lambda: _expert_result(self._date), keep)

    def trim(self) -> Trim:
        device, result = self._page.device, self.session.result
        other_day = self._date if self._date != device.today else None
        trim = self._trim(_("Daily deal"))._replace(subtitle=other_day)
        if result is None:
            return trim
        streak = self._ledger.lifetime.progress.streak(device.today)
        told = _told(self.session, result, streak, practice=trim.counts != "real")
        buttons = [
            button(
                Send if device.can_share else Copy,
                _("Share result"),
                data_value=f"{told}\n{device.address}",
            ),
            button(PlayAgain, _("Play it again, as practice")),
            icon_button(ShowCalendar, "daily", _("Calendar")),
        ]
        remarks = [_comparison(result, self._expert), el("div.pair.daily", buttons)]
        return trim._replace(
            remarks=remarks, next_up=f"{streak_words(streak)}." if streak else None
        )


def _told(session: Session, result: Result, streak: int, *, practice: bool) -> str:
    """A square for each turn, light if a tile was placed. It gives no tile away."""
    own = [event for event in session.table.events if event.seat == _SEAT]
    squares = "".join("🟨" if isinstance(event, Placed) else "⬛" for event in own)
    place = result.place(_SEAT)
    facts = [_("Rank {place}, remainder {total}", place=place, total=result.totals[_SEAT])]
    facts += [_("practice")] * practice + [streak_words(streak)] * (streak > 1)
    return f"Gaple {session.marks.daily}\n{squares}{' ⭐' * (place == 1)}\n{' · '.join(facts)}"


def _comparison(own: Result, expert: Result | None) -> Node:
    if expert is None:
        return el("p.coach", _("Expert is playing your tiles…"), role="status")
    place, total = own.place(_SEAT), own.totals[_SEAT]
    its_place, its_total = expert.place(_SEAT), expert.totals[_SEAT]
    if (place, total) == (its_place, its_total):
        verdict = _("You matched Expert.")
    elif (place, total) < (its_place, its_total):
        verdict = _("You did better than Expert!")
    else:
        verdict = _("Expert did better today.")
    figures = _(
        "From your seat it took place {its_place} with {its_total}; you took place {place} with "
        "{total}.",
        its_place=its_place,
        its_total=its_total,
        place=place,
        total=total,
    )
    return el("p.coach", el("b", verdict), " ", figures, role="status", data_daily="")
