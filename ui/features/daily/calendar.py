"""A month of daily deals, with the place that each took."""

from datetime import date

from game.daily import shifted
from ui.loop.messages import Message, OpenDay
from ui.page.mode import Dialog, Step
from ui.page.page import Page
from ui.profile.figures import longest_streak, streak
from ui.profile.stored import StoredProfile
from ui.text import _
from ui.text.narration import place_name
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button, icon_button


class TurnMonth(Message, action="month"):
    def __init__(self, value: str) -> None:
        self.forward = int(value) > 0


def _month_name(day: str) -> str:
    months = _(
        "January February March April May June July August September October November December"
    )
    return f"{months.split()[int(day[5:7]) - 1]} {day[:4]}"


class Calendar(Dialog):
    name = "calendar"

    def __init__(self, profile: StoredProfile, page: Page) -> None:
        self._profile, self._page = profile, page
        self._first = f"{self._today[:8]}01"

    @property
    def _today(self) -> str:
        return self._page.device.today

    def title(self) -> str:
        return _("Daily deal")

    def handle(self, message: Message) -> Step:
        if isinstance(message, TurnMonth):
            first = f"{shifted(self._first, 31 if message.forward else -1)[:8]}01"
            self._first = first if first <= self._today else self._first
        return None

    def content(self) -> Child:
        facts, first = self._profile.facts, self._first
        runs = (
            (streak(facts, self._today), _("Days in a row")),
            (longest_streak(facts), _("Your longest run")),
        )
        days = [day for n in range(31) if (day := shifted(first, n))[:7] == first[:7]]
        return [
            el("ul.tally", [el("li", el("b", str(run)), el("span", name)) for run, name in runs]),
            el(
                "div.months",
                icon_button(TurnMonth, "previous", _("Earlier"), value=-1),
                el("h3", _month_name(first), aria_live="polite"),
                icon_button(TurnMonth, "next", _("Later"), enabled=days[-1] < self._today, value=1),
            ),
            el(
                "div.calendar",
                [el("small", name, aria_hidden=True) for name in _("Mo Tu We Th Fr Sa Su").split()],
                [el("span")] * date.fromisoformat(first).weekday(),
                map(self._day, days),
            ),
            el("p.quiet", _("A day that you missed can be played as practice.")),
        ]

    def _day(self, day: str) -> Node:
        place, number = self._profile.facts.days.get(day), str(int(day[8:]))
        label = f"{number} {_month_name(day)}"
        if place:
            label = _("{day}: you came {place}", day=label, place=place_name(place))
        return button(
            OpenDay,
            number,
            look=".played" * bool(place) + ".won" * (place == 1),
            enabled=day <= self._today,
            data_value=day,
            aria_label=label,
            aria_current="date" if day == self._today else None,
        )
