"""The street, from the guard post to the city final."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.ladder import RUNGS, Rung
from game.regulars import REGULARS
from game.seat_state import SeatState
from ui.features.ladder import places
from ui.framework.markup import Child, Node, el
from ui.framework.mode import Screen
from ui.framework.tab import Tab
from ui.skill.level import Skill
from ui.skill.panel import skill_panel
from ui.text import _
from ui.text.regulars import habit
from ui.text.terms import goal_name, rules_summary
from ui.widgets import bar, seats
from ui.widgets.cloths import cloth_style
from ui.widgets.parts import bare_button, button, captioned, card, icon, unseen_text


class Stop(NamedTuple):
    """A rung, as it stands for this person."""

    rung: Rung
    state: Literal["won", "open", "locked"]
    waiting: SeatState | None  # Its unfinished match.
    is_new: bool = False  # It has just been won.


def street(tab: Tab, title: str, stops: Sequence[Stop], skill: Skill | int) -> Screen:
    is_champion = all(stop.state == "won" for stop in stops)
    rows = [_row(stop, number, tab.settings.cloth) for number, stop in enumerate(stops, 1)]
    column = "div.stops.rated" if isinstance(skill, Skill) else "div.stops"
    top = bar.over_page(tab, el("h1", title, tabindex=-1), _("Leave"))
    content = el(column, is_champion and _ending(), skill_panel(skill), el("ol", rows))
    node = el("main.form.street", top, el("div.scroll", content), key="street")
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

    faces = [seats.face(REGULARS[each].face) for each in stop.rung.regulars]
    words = captioned(places.name_of(stop.rung.id), about)
    company = stop.state != "open" and el("span.faces", faces)
    return el("span.top", places.picture(stop.rung.id), words, company)


def _go_on(waiting: SeatState) -> str:
    return _("Continue round {number}", number=waiting.number)


def _open(stop: Stop) -> Node:
    rung, people = stop.rung, []
    for seat, each in enumerate(rung.regulars, 1):
        partner = seat in rung.rules.team(0) and [el("b", _("Your partner:")), " "]
        about = el("span", partner, habit(each), " ")
        people.append(el("span.regular", seats.face(REGULARS[each].face), about))
    return bare_button(
        "button.stop",
        "sit-down",
        _heading(stop, goal_name(*rung.goal)),
        el("span.idea", places.idea_of(rung.id), " "),
        el("small", rules_summary(rung.rules), " "),
        people,
        el("span.btn.primary", _go_on(stop.waiting) if stop.waiting else _("Sit down")),
        data_value=rung.id,
        data_rung=rung.id,
        data_state=stop.state,
    )


def _won(stop: Stop, cloth: str) -> list[Child]:
    rung = stop.rung.id
    sample = el("span.sample", card(2, 5), el("span.tile.back"), style=cloth_style(rung))
    use = _("Table in use") if cloth == rung else _("Use this table")
    again = _go_on(stop.waiting) if stop.waiting else _("Play again")
    choose = button("use-table", sample, use, data_value=rung, aria_pressed=cloth == rung)
    return [
        _heading(stop, _("Won")),
        el("small", f"{goal_name(*stop.rung.goal)} · {rules_summary(stop.rung.rules)}"),
        stop.is_new and el("p", _("You have won this table and its tile backs, for any game.")),
        el("div.choices", choose, button("sit-down", again, data_value=rung)),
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
        stop.waiting
        and button("give-up", _("Give up this match"), look=".plain", data_value=rung.id),
        data_in_view=stop.state == "open",
        key=rung.id,
    )
