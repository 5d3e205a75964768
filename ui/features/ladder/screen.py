"""The street, from the guard post to the city final."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.ladder import RUNGS, Rung
from game.regulars import REGULARS
from game.seat_state import SeatState
from ui.coach.skill_panel import skill_panel
from ui.features.ladder import places
from ui.loop.messages import Leave, Message
from ui.page import bar
from ui.page.mode import Screen
from ui.page.page import Page
from ui.profile.skill import Skill
from ui.text import _
from ui.text.regulars import habit
from ui.text.terms import goal_name, rules_summary
from ui.widgets import seats
from ui.widgets.cloths import cloth_style
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button, card, icon, icon_button, unseen_text


class RungMessage(Message):
    def __init__(self, value: str) -> None:
        self.rung = RUNGS[value]


class SitDown(RungMessage): ...


class GiveUp(RungMessage): ...


class UseTable(RungMessage): ...


class Stop(NamedTuple):
    """A rung, as it stands for this person."""

    rung: Rung
    state: Literal["won", "open", "locked"]
    waiting: SeatState | None  # Its unfinished match.
    is_new: bool  # It has just been won.


def street(page: Page, title: str, stops: Sequence[Stop], skill: Skill | int) -> Screen:
    is_champion = all(stop.state == "won" for stop in stops)
    rows = [_row(stop, number, page.settings.cloth) for number, stop in enumerate(stops, 1)]
    column = "div.stops.rated" if isinstance(skill, Skill) else "div.stops"
    node = el(
        "main.form.street",
        el(
            "div.bar",
            icon_button(Leave, "previous", _("Leave")),
            el("h1", title, tabindex=-1),
            el("div.commands", bar.help_and_menu(page)),
        ),
        el("div.scroll", el(column, is_champion and _ending(), skill_panel(skill), el("ol", rows))),
        key="street",
    )
    has_prize = any(stop.is_new for stop in stops)
    focus = ".champion h2" if is_champion else ".prize button" if has_prize else "[data-state=open]"
    return Screen("ladder", node, focus)


def _ending() -> Node:
    crowd = [seats.face(regular.face, "glad") for regular in REGULARS.values()]
    return el(
        "section.champion",
        el("div.winners", seats.confetti(), places.picture([*RUNGS][-1]), aria_hidden=True),
        el("h2", _("You are the city champion!"), tabindex=-1),
        el("p", _("The whole street has come to cheer. There is always a chair for you here.")),
        el("div.crowd", crowd),
    )


def _heading(stop: Stop, *about: Child) -> Node:
    name = el("b", places.name_and_idea(stop.rung.id)[0])
    faces = [seats.face(REGULARS[each].face) for each in stop.rung.regulars]
    return el(
        "span.top",
        places.picture(stop.rung.id),
        el("span.words", name, " ", el("small", about)),
        stop.state != "open" and el("span.faces", faces),
    )


def _go_on(waiting: SeatState) -> str:
    return _("Continue round {number}", number=waiting.number)


def _open(stop: Stop) -> Node:
    rung = stop.rung
    people = [
        el(
            "span.regular",
            seats.face(REGULARS[each].face),
            el(
                "span",
                seat in rung.rules.team(0) and [el("b", _("Your partner:")), " "],
                habit(each),
                " ",
            ),
        )
        for seat, each in enumerate(rung.regulars, 1)
    ]
    return el(
        "button.stop",
        _heading(stop, goal_name(*rung.goal)),
        el("span.idea", places.name_and_idea(rung.id)[1], " "),
        el("small", rules_summary(rung.rules), " "),
        people,
        el("span.btn.primary", _go_on(stop.waiting) if stop.waiting else _("Sit down")),
        type="button",
        data_action=SitDown.action,
        data_value=rung.id,
        data_rung=rung.id,
        data_state=stop.state,
    )


def _won(stop: Stop, cloth: str) -> list[Child]:
    rung = stop.rung.id
    sample = el("span.sample", card(2, 5), el("span.tile.back"), style=cloth_style(rung))
    use = _("Table in use") if cloth == rung else _("Use this table")
    again = _go_on(stop.waiting) if stop.waiting else _("Play again")
    return [
        _heading(stop, _("Won")),
        el("small", f"{goal_name(*stop.rung.goal)} · {rules_summary(stop.rung.rules)}"),
        stop.is_new and el("p", _("You have won this table and its tile backs, for any game.")),
        el(
            "div.choices",
            button(UseTable, sample, use, data_value=rung, aria_pressed=cloth == rung),
            button(SitDown, again, data_value=rung),
        ),
    ]


def _row(stop: Stop, number: int, cloth: str) -> Node:
    rung = stop.rung
    if stop.state == "open":
        content = _open(stop)
    else:
        locked = _heading(stop, goal_name(*rung.goal), unseen_text(". ", _("Not open yet")))
        inner = _won(stop, cloth) if stop.state == "won" else locked
        look = "div.stop" + ".prize" * stop.is_new
        content = el(look, inner, data_rung=rung.id, data_state=stop.state)
    return el(
        f"li.{stop.state}",
        el("span.step", icon("check") if stop.state == "won" else str(number), aria_hidden=True),
        content,
        stop.waiting and button(GiveUp, _("Give up this match"), look=".plain", data_value=rung.id),
        data_in_view=stop.state == "open",
        key=rung.id,
    )
