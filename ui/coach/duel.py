"""Two goes at one deal, side by side."""

from typing import NamedTuple

from ui.table.session import Finished, Session


class Go(NamedTuple):
    name: str  # Empty if none was given.
    played: Finished
    practice: bool

    def standing(self, seat: int) -> tuple[bool, int, int]:
        """Whether the seat lost, its place and its total: the lower is the better."""
        result = self.played.result
        assert result is not None
        return seat not in result.winners, result.place(seat), result.totals[seat]


class Duel(NamedTuple):
    seat: int
    first: Go  # The challenger's.
    second: Go

    @classmethod
    def of(cls, session: Session, *, practice: bool) -> "Duel | None":
        if not (session.challenge and session.finished):
            return None
        (challenge, played), seat = session.challenge, session.holder
        own = Go(session.seats[seat].name, session.finished, practice)
        return cls(seat, Go(challenge.name, played, challenge.practice), own)

    @property
    def parting(self) -> int | None:
        """How many moves the two had in common, unless that is all of them."""
        pairs = enumerate(zip(self.first.played.moves, self.second.played.moves, strict=False))
        return next((step for step, (one, other) in pairs if one != other), None)
