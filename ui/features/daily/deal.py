"""The daily deal, and its result beside `expert`'s."""

from game import ai
from game.seat_state import RevealedRound, SeatState
from game.view import Placed
from ui.framework.context import Context
from ui.framework.markup import Node, el
from ui.framework.messages import Message
from ui.framework.mode import Mode, Step
from ui.framework.tasks import Task
from ui.profile.figures import streak
from ui.storage import keys, saves
from ui.storage.bookmarks import Bookmark
from ui.storage.stored_game import StoredGame, daily_game
from ui.table.comparison import Placing
from ui.table.options import TableOptions
from ui.table.result_screen import onward_button
from ui.table.side_deal import SideDeal, first_attempt
from ui.text import _
from ui.text.narration import place_name
from ui.text.terms import day_name, streak_words
from ui.widgets.parts import bare_button, button, icon_button


def open_today(unfinished: str | None, context: Context) -> Step:
    """Home names yesterday instead, if that day's deal was left half played."""
    game = daily_game(unfinished or context.tab.device.today)
    return Daily(game, context, follows_date=not unfinished)


def open_day(day: str, context: Context) -> Step:
    today = context.tab.device.today
    return Daily(daily_game(day), context, follows_date=day == today) if day <= today else None


def resume_today(place: str, context: Context) -> Mode:
    return resume_day(place, context, follows_date=True)


def resume_day(place: str, context: Context, *, follows_date: bool = False) -> Mode:
    game = saves.loads(place, keys.DAILY)
    day = game.marks.day or ""
    # The record may have been erased since.
    is_gone = day not in context.profile.facts.dailies and not context.store.text(keys.DAILY + day)
    game = daily_game(day) if is_gone else game.copy(keys.DAILY + day)
    return Daily(game, context, follows_date=follows_date)


def _expert_result(day: str) -> ai.Thought[RevealedRound]:
    """Play the day's deal with `expert` in the person's seat."""
    host = daily_game(day).host
    while (seat := (state := host.state(0)).table.turn) is not None:
        if seat == state.seat:
            move = (yield from ai.think(state.view, "expert", host.match.seed, chances=False)).move
        else:
            move = yield from host.think(seat)
        host.submit(seat, host.version, move)
    assert state.revealed is not None
    return state.revealed


class Daily(SideDeal):
    def __init__(self, game: StoredGame, context: Context, *, follows_date: bool) -> None:
        """One that `follows_date` gives way to the next day's, until a move is made in it."""
        super().__init__(game, context)
        self._follows_date = follows_date
        self._expert: RevealedRound | None = None

    @property
    def _day(self) -> str:
        return self.game.marks.day or ""

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("daily" if self._follows_date else "day", saves.dumps(self.game))

    def sync(self) -> None:
        today = self.context.tab.device.today
        is_begun = self.game.has_play or self.game.marks.first
        if self._follows_date and self._day < today and not is_begun:
            self.switch_to(first_attempt(daily_game(today), self.context))
        super().sync()

    def handle(self, message: Message) -> Step:
        if message.action == "play-again" and self.game.is_over:
            self.table.submit("restart")
        step = super().handle(message)
        if isinstance(step, Message) and step.action == "share-round":
            return step._replace(value=step.value._replace(daily_result=self._result_in_words()))
        return step

    def _result_in_words(self) -> str:
        device, practice = self.context.tab.device, self.table.game.notes().is_practice
        days = streak(self.context.profile.facts, device.today)
        result = _shared_result(self.state, days, practice=practice)
        return f"Gaple {self._day}\n{result}\n{device.address}"

    def task(self) -> Task | None:
        if not self.game.is_over or self._expert or self.table.is_staging:
            return super().task()
        return Task(self, lambda: _expert_result(self._day), self._set_expert)

    def options(self) -> TableOptions:
        device, facts, state = self.context.tab.device, self.context.profile.facts, self.state
        label = _("Calendar") if self._day == device.today else day_name(self._day)
        calendar = bare_button("button.goal", "calendar", label)
        options = self.titled(_("Daily deal"))._replace(subtitle=calendar)
        if state.revealed is None:
            # The profile may have only the place of a day that is long past.
            place = facts.days.get(self._day)
            if not place or state.round_has_play or self._day in facts.dailies:
                return options
            came = place_name(place)
            words = _("You have played these tiles before, and came {place}.", place=came)
            return options._replace(advice=words)
        days = streak(facts, device.today)
        if self._day != device.today and device.today not in facts.dailies:
            leave = icon_button("leave", "previous", _("Leave"))
            options = options._replace(onward=onward_button("daily", _("Today’s deal")), exit=leave)
        again = button("play-again", _("Play again, for practice"))
        buttons = el("div.pair.daily", again, button("calendar", _("Calendar")))
        remarks = [_beside_expert(state, self._expert), buttons]
        return options._replace(remarks=remarks, next_up=f"{streak_words(days)}." if days else None)

    def _set_expert(self, result: RevealedRound) -> None:
        self._expert = result


def _shared_result(state: SeatState, streak: int, *, practice: bool) -> str:
    """A square for each turn, light if a tile was placed. It gives no tile away."""
    own = [event for event in state.table.events if event.seat == state.seat]
    squares = "".join("🟨" if isinstance(event, Placed) else "⬛" for event in own)
    assert state.revealed is not None
    placing = Placing.of(state.revealed, state.seat)
    facts = [placing.words]
    facts += [_("practice")] * practice + [streak_words(streak)] * (streak > 1)
    return f"{squares}{' ⭐' * (placing.place == 1)}\n{' · '.join(facts)}"


def _beside_expert(state: SeatState, expert: RevealedRound | None) -> Node:
    if expert is None:
        return el("p.coach", _("Expert is playing your tiles…"), role="status")
    assert state.revealed is not None
    own, its = Placing.of(state.revealed, state.seat), Placing.of(expert, state.seat)
    if own == its:
        verdict = _("You did as well as Expert.")
    elif own < its:
        verdict = _("You did better than Expert!")
    else:
        verdict = _("Expert did better this time.")
    if own.place == its.place:
        figures = _(
            "With your tiles, Expert also came {place}. Pips left: Expert {its_total}, "
            "you {total}.",
            place=place_name(own.place),
            its_total=its.total,
            total=own.total,
        )
    else:
        figures = _(
            "With your tiles, Expert came {its_place}. You came {place}.",
            its_place=place_name(its.place),
            place=place_name(own.place),
        )
    return el("p.coach", el("b", verdict), " ", figures, role="status", data_daily="")
