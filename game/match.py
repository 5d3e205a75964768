"""A game of many rounds: the one place that owns undo, redo and restart."""

from collections.abc import Iterable, Sequence

from game.deal import Deal, random_deal
from game.round import Round
from game.rules import Rules
from game.scoreboard import Scoreboard
from game.seats import FACES, Seat
from game.tiles import Move


class Match:
    """The round in play, the moves that redo would put back, and the rounds before."""

    def __init__(
        self,
        seats: Sequence[Seat],
        current: Round,
        *,
        earlier: Iterable[Round] = (),
        undone: Iterable[Move] = (),
        seed: int = 0,
        scoreboard: Scoreboard | None = None,
        faces: Sequence[int] = FACES,
    ) -> None:
        """`scoreboard` gives `current` the scores before it. `earlier` is never added up."""
        if scoreboard:
            current = current._replace(table=current.table._replace(scoreboard=scoreboard))
        self.seats = tuple(seats)
        self.faces = tuple(faces)  # By seat, followed by the unused ones. See game/regulars.py.
        self.round = current
        self.earlier = list(earlier)
        self.undone = tuple(undone)
        self.seed = seed  # For the computer players; it has no bearing on any deal.

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def scoreboard(self) -> Scoreboard | None:
        """The scores over the finished rounds. None if the rounds stand alone, with no target."""
        return self.round.scoreboard

    @property
    def winners(self) -> tuple[int, ...] | None:
        return self.round.match_winners

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def can_undo(self) -> bool:
        return any(self.seats[event.seat].is_person for event in self.round.table.events)

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    @property
    def has_play(self) -> bool:
        """Whether a person has moved in this round, even if that was undone."""
        return self.can_undo or self.can_redo

    def play(self, move: Move) -> None:
        self.round = self.round.play(move)
        self.undone = ()

    def undo(self) -> None:
        """Go back to just before a person's last move in this round, if there is one."""
        events = self.round.table.events
        theirs = [n for n, event in enumerate(events) if self.seats[event.seat].is_person]
        if theirs:
            self.undone = self.round.moves[theirs[-1] :] + self.undone
            self.round = self.round.after(theirs[-1])

    def redo(self) -> None:
        """Put back one undone move and the computers' recorded replies to it."""
        while self.undone:
            self.round = self.round.play(self.undone[0])
            self.undone = self.undone[1:]
            if self.round.turn in self.people:
                break

    def restart(self) -> None:
        self.round = self.round.after(0)
        self.undone = ()

    def next_round(self, deal: Deal | None = None) -> None:
        """Deal again, or use the tiles of `deal`. The last round's best individual leads."""
        result = self.round.result
        if result is None:
            raise ValueError("the round is not over")
        if self.winners:
            raise ValueError("the match is over")
        deal = (deal or random_deal(self.rules))._replace(leader=result.ranking[0])
        self.earlier.append(self.round)
        self.round = Round.start(self.rules, deal, scoreboard=self.scoreboard)
        self.undone = ()
