"""The steps by which a round ends: the call, each hand turned and counted, and then the winner."""

from game.seat_state import RevealedRound

# In seconds. The hands share theirs, so that an ending is as long at every table.
_CALL, _HANDS, _REACTIONS, _WINNER = 0.9, 2.0, 0.4, 1.1
# A duel is announced, and its two hands take longer than the two that decide nothing.
_DUEL, _DUELLIST, _BYSTANDER = 1.2, 0.9, 0.3


class Staging:
    def __init__(self, finished: RevealedRound, bottom: int) -> None:
        """`bottom` is the seat that was at the bottom in play, where it stays."""
        count, last = finished.rules.seats, finished.table.events[-1].seat
        self.finished, self.bottom, self.step = finished, bottom, 0
        # Clockwise from the last move, so that the order says nothing about who won. That puts the
        # two hands of a duel first.
        self._order = [(last + step) % count for step in range(count)]
        self.duellists = finished.table.duellists or ()
        if self.duellists:
            calls = [_CALL, _DUEL]
            hands = [_DUELLIST if seat in self.duellists else _BYSTANDER for seat in self._order]
        else:
            calls, hands = [_CALL], [_HANDS / count] * count
        self._calls = len(calls)  # The steps before the first hand is turned.
        self._seconds = [*calls, *hands, _REACTIONS, _WINNER]

    @property
    def seconds(self) -> float:
        """How long this step lasts."""
        return self._seconds[self.step]

    @property
    def turned(self) -> list[int]:
        """The seats whose tiles are face up. The last may still be counting."""
        return self._order[: max(self.step + 1 - self._calls, 0)]

    @property
    def counted(self) -> list[int]:
        return self._order[: max(self.step - self._calls, 0)]

    @property
    def announces_duel(self) -> bool:
        return bool(self.duellists) and self.step == self._calls - 1

    @property
    def names_winner(self) -> bool:
        """This is the last step."""
        return self.step == len(self._seconds) - 1
