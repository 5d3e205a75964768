"""Two attempts at one deal: the challenger's, and the answer to it."""

from typing import NamedTuple

from game.seat_state import RevealedRound, SeatState
from ui.storage.flags import Challenge


class Standing(NamedTuple):
    """How an attempt went. The lower is the better."""

    place: int
    total: int

    @classmethod
    def of(cls, played: RevealedRound, seat: int) -> "Standing":
        """In team play it is the team's place, and the total of its better partner."""
        result = played.result
        assert result is not None
        if not played.rules.teams:
            return cls(result.place(seat), result.totals[seat])
        total = min(result.totals[each] for each in played.rules.team(seat))
        return cls(1 if seat in result.winners else 2, total)


class Duel(NamedTuple):
    seat: int
    first: Challenge
    second: Challenge

    @classmethod
    def of(cls, state: SeatState, challenge: Challenge | None, *, practice: bool) -> "Duel | None":
        if not (challenge and state.revealed):
            return None
        answer = Challenge(state.seats[state.seat].name, state.revealed, practice)
        return cls(state.seat, challenge, answer)

    @property
    def standings(self) -> list[Standing]:
        return [Standing.of(each.played, self.seat) for each in (self.first, self.second)]

    @property
    def first_difference(self) -> int | None:
        """How many moves the two had in common, unless that is all of them."""
        pairs = enumerate(zip(self.first.played.moves, self.second.played.moves, strict=False))
        return next((step for step, (one, other) in pairs if one != other), None)
