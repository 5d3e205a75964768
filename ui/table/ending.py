"""The steps by which a round ends: the call, each hand turned and counted, and then the winner."""

from game.seat_state import RevealedRound
from ui.loop.messages import Message

# In seconds. The hands share theirs, so that an ending is as long at every table.
_CALL, _HANDS, _REACTIONS, _WINNER = 0.9, 2.0, 0.4, 1.1


class SkipEnding(Message): ...


class Ending:
    def __init__(self, finished: RevealedRound, bottom: int) -> None:
        """`bottom` is the seat that was at the bottom in play, where it stays."""
        count, last = finished.rules.seats, finished.table.events[-1].seat
        self.finished, self.bottom, self.step = finished, bottom, 0
        # Clockwise from the last move, so that the order says nothing about who won.
        self._order = [(last + step) % count for step in range(count)]
        self._seconds = [_CALL, *[_HANDS / count] * count, _REACTIONS, _WINNER]

    @property
    def seconds(self) -> float:
        """How long this step lasts."""
        return self._seconds[self.step]

    @property
    def turned(self) -> list[int]:
        """The seats whose tiles are face up. The last may still be counting."""
        return self._order[: self.step]

    @property
    def counted(self) -> list[int]:
        return self._order[: max(self.step - 1, 0)]

    @property
    def names_winner(self) -> bool:
        """This is the last step."""
        return self.step == len(self._seconds) - 1
