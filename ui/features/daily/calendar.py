"""A month of daily deals, with the place that each took."""

from datetime import date

from game.daily import shifted
from ui.framework.context import Context
from ui.framework.markup import Child, Node, el
from ui.framework.messages import Message
from ui.framework.mode import Dialog, Step
from ui.profile.figures import longest_streak, streak, unfinished_day
from ui.text import _
from ui.text.narration import place_name
from ui.text.terms import day_name, month_name
from ui.widgets.parts import button, icon_button


class Calendar(Dialog):
    name = "calendar"

    def __init__(self, _value: None, context: Context) -> None:
        self._profile, self._tab = context.profile, context.tab
        self._first = f"{self._today[:8]}01"

    @property
    def _today(self) -> str:
        return self._tab.device.today

    def title(self) -> str:
        return _("Daily deal")

    def handle(self, message: Message) -> Step:
        if message.action == "month":
            first = f"{shifted(self._first, 31 if int(message.value) > 0 else -1)[:8]}01"
            self._first = first if first <= self._today else self._first
        return None

    def content(self) -> Child:
        facts, first = self._profile.facts, self._first
        runs = (
            (streak(facts, self._today), _("Days in a row")),
            (longest_streak(facts), _("Your longest run")),
        )
        days = [day for n in range(31) if (day := shifted(first, n))[:7] == first[:7]]
        yesterday = unfinished_day(facts, self._today)
        finish = _("Finish yesterday’s deal, and it still counts")
        earlier = icon_button("month", "previous", _("Earlier"), value=-1)
        later = icon_button("month", "next", _("Later"), enabled=days[-1] < self._today, value=1)
        heads = [el("small", name, aria_hidden=True) for name in _("Mo Tu We Th Fr Sa Su").split()]
        blanks = [el("span")] * date.fromisoformat(first).weekday()
        return [
            yesterday and button("day", finish, look=".primary", data_value=yesterday),
            el("ul.tally", [el("li", el("b", str(run)), el("span", name)) for run, name in runs]),
            el("div.months", earlier, el("h3", month_name(first), aria_live="polite"), later),
            el("div.calendar", heads, blanks, map(self._day, days)),
            el("p.quiet", _("A day that you missed can be played as practice.")),
        ]

    def _day(self, day: str) -> Node:
        place, number = self._profile.facts.days.get(day), str(int(day[8:]))
        label = day_name(day)
        if place:
            label = _("{day}: you came {place}", day=label, place=place_name(place))
        return button(
            "day",
            number,
            place is not None and el("small", place_name(place)),
            look=".played" * bool(place) + ".won" * (place == 1),
            enabled=day <= self._today,
            data_value=day,
            aria_label=label,
            aria_current="date" if day == self._today else None,
        )
