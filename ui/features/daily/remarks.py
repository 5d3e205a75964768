"""What the daily deal adds to a result: how `expert` fared, and a result to share."""

from game.scoring import Result
from game.seat_state import SeatState
from game.view import Placed
from ui.loop.messages import Copy, Message, Send, ShowCalendar
from ui.page.page import Device
from ui.text import _
from ui.text.narration import place_name
from ui.text.terms import streak_words
from ui.widgets.markup import Node, el
from ui.widgets.parts import button, icon_button


class PlayAgain(Message): ...


def buttons(device: Device, state: SeatState, day: str, streak: int, *, practice: bool) -> Node:
    text = f"Gaple {day}\n{_shared_result(state, streak, practice=practice)}\n{device.address}"
    return el(
        "div.pair.daily",
        button(Send if device.can_share else Copy, _("Share result"), data_value=text),
        button(PlayAgain, _("Play again, for practice")),
        icon_button(ShowCalendar, "daily", _("Calendar")),
    )


def _standing(result: Result | None, seat: int) -> tuple[int, int]:
    assert result is not None
    return result.place(seat), result.totals[seat]


def _shared_result(state: SeatState, streak: int, *, practice: bool) -> str:
    """A square for each turn, light if a tile was placed. It gives no tile away."""
    own = [event for event in state.table.events if event.seat == state.seat]
    squares = "".join("🟨" if isinstance(event, Placed) else "⬛" for event in own)
    place, total = _standing(state.result, state.seat)
    facts = [_("Came {place} · Pips left: {total}", place=place_name(place), total=total)]
    facts += [_("practice")] * practice + [streak_words(streak)] * (streak > 1)
    return f"{squares}{' ⭐' * (place == 1)}\n{' · '.join(facts)}"


def comparison(state: SeatState, expert: Result | None) -> Node:
    if expert is None:
        return el("p.coach", _("Expert is playing your tiles…"), role="status")
    own, its = _standing(state.result, state.seat), _standing(expert, state.seat)
    if own == its:
        verdict = _("You did as well as Expert.")
    elif own < its:
        verdict = _("You did better than Expert!")
    else:
        verdict = _("Expert did better today.")
    if own[0] == its[0]:
        figures = _(
            "With your tiles, Expert also came {place}. Pips left: Expert {its_total}, "
            "you {total}.",
            place=place_name(own[0]),
            its_total=its[1],
            total=own[1],
        )
    else:
        figures = _(
            "With your tiles, Expert came {its_place}. You came {place}.",
            its_place=place_name(its[0]),
            place=place_name(own[0]),
        )
    return el("p.coach", el("b", verdict), " ", figures, role="status", data_daily="")
