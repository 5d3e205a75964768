"""What a game starts from: the rules, the match if there is one, and who sits where."""

from collections.abc import Sequence
from typing import NamedTuple

from game.regulars import REGULARS
from game.rules import Rules
from game.scoreboard import Scoreboard, ScoringSystem, system_named
from game.seats import FACES, HUMAN, Seat, assign_faces, default_seats, player_id
from game.view import Table


class Goal(NamedTuple):
    scoring: str
    target: int

    @property
    def system(self) -> ScoringSystem:
        return system_named(self.scoring)


class GameSetup(NamedTuple):
    rules: Rules = Rules()
    goal: Goal | None = None
    seats: tuple[Seat, ...] = default_seats(Rules().seats)
    faces: tuple[int, ...] = FACES  # By seat, followed by the unused ones.

    @classmethod
    def of(cls, table: Table, seats: tuple[Seat, ...], faces: tuple[int, ...]) -> "GameSetup":
        scores = table.scoreboard
        return cls(table.rules, scores and Goal(scores.scoring, scores.target), seats, faces)

    @classmethod
    def against(
        cls, regulars: Sequence[str], rules: Rules, goal: Goal | None, name: str = "", face: int = 0
    ) -> "GameSetup":
        """One person, who has `name` and `face`, in seat 0, and then `regulars`."""
        others = [REGULARS[each] for each in regulars]
        seats = (Seat(name, HUMAN), *(Seat("", regular.level) for regular in others))
        return cls(rules, goal, seats, assign_faces([face, *(r.face for r in others)], seats))

    @property
    def scoreboard(self) -> Scoreboard | None:
        return self.goal and Scoreboard.start(self.rules, *self.goal)

    @property
    def first_person(self) -> tuple[str, int]:
        """The name and face, or a blank one at a table of computers."""
        sitting = zip(self.seats, self.faces, strict=False)
        return next(((seat.name, face) for seat, face in sitting if seat.is_person), ("", 0))

    @property
    def people(self) -> int:
        return sum(seat.is_person for seat in self.seats)

    @property
    def is_classic(self) -> bool:
        """Whether it is the default game, whatever the names and faces."""
        players, usual = ([*map(player_id, each.seats, each.faces)] for each in (self, GameSetup()))
        return (self.rules, self.goal, players) == (Rules(), None, usual)
