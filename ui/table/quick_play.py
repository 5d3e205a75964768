"""Quick play: a second tap on the previewed tile confirms it, and a forced move makes itself."""

from game.seat_state import SeatState
from game.tiles import Move
from ui.loop.messages import Confirm
from ui.storage.settings import PAUSES, Settings
from ui.table.turn import Turn

_TIME_TO_LOOK = 0.6  # Seconds, on top of the pause that a computer takes.


class ConfirmTile(Confirm):
    """A tap on the previewed tile. A drag only ever sends `PickTile`, so it never commits."""


def is_on(settings: Settings, state: SeatState) -> bool:
    return settings.quick and sum(seat.is_person for seat in state.seats) == 1


def forced_move(state: SeatState, turn: Turn) -> Move | None:
    """After Undo or Redo it waits for a tap, or it would at once drop what could be redone."""
    view = turn.view
    if view.has_choice or not view.legal or state.cause == "redo" or "redo" in state.commands:
        return None
    return turn.move or view.legal[0]


def pause(settings: Settings) -> float:
    return PAUSES[settings.speed] + _TIME_TO_LOOK
