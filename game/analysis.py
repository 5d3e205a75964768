"""A finished round's decisions, each judged by what its seat knew then."""

from collections.abc import Sequence
from typing import NamedTuple

from game import ai
from game.ai.appraisals import Appraisals
from game.ai.match_equity import match_chance
from game.seat_state import RevealedRound
from game.tiles import Move
from game.view import View

# A swing in the chance to win that is worth calling luck.
LUCK = 0.15


class Summary(NamedTuple):
    won: bool
    mistakes: int
    unsure: int


class Analysis:
    def __init__(self, finished: RevealedRound, people: Sequence[int], shared: Appraisals) -> None:
        """Only the moves of `people`, who are seats, are judged."""
        self.people, self._shared = people, shared
        self.moves = finished.moves
        self.has_figures = ai.has_reliable_chances(finished.rules)
        self.positions = [finished.after(0)]
        for move in finished.moves:
            self.positions.append(self.positions[-1].play(move))
        events = finished.table.events
        self.decisions = [step for step, event in enumerate(events) if event.seat in people]
        known = {step: shared.known(self.view_at(step)) for step in self.decisions}
        self.appraisals = {step: found for step, found in known.items() if found}

    def view_at(self, step: int) -> View:
        position = self.positions[step]
        return position.view(position.turn or 0)

    def decisions_of(self, seat: int) -> list[int]:
        return [step for step in self.decisions if self.positions[step].turn == seat]

    def _won(self, seat: int) -> bool:
        result = self.positions[-1].result
        return result is not None and seat in result.winners

    def outcome(self, seat: int) -> float:
        """The chance once the round is over, which in a match need not be 0 or 1."""
        final = self.positions[-1]
        if final.scoreboard and final.result:
            return match_chance(final.rules, final.scoreboard, final.result.ranking[0], seat)
        return float(self._won(seat))

    def chance(self, step: int) -> float | None:
        """The chance to win after the move that was made at `step`, once it is known."""
        appraisal = self.appraisals.get(step)
        return appraisal.chances[self.moves[step]] if appraisal else None

    def is_mistake(self, step: int) -> bool:
        return step in self.appraisals and self.appraisals[step].is_mistake(self.moves[step])

    @property
    def mistakes(self) -> list[int]:
        """Their steps, from the one that gave away the most."""

        def cost(step: int) -> float:
            appraisal = self.appraisals[step]
            return appraisal.chances[appraisal.best] - appraisal.chances[self.moves[step]]

        return sorted(filter(self.is_mistake, self.decisions), key=cost, reverse=True)

    @property
    def progress(self) -> float:
        """The share of the decisions that have been appraised."""
        return len(self.appraisals) / len(self.decisions) if self.decisions else 1

    def luck(self, step: int) -> float | None:
        """How the chance changed from this move to the seat's next turn, through no act of its."""
        seat, chance = self.view_at(step).seat, self.chance(step)
        later = [other for other in self.decisions_of(seat) if other > step]
        if chance is None or (later and later[0] not in self.appraisals):
            return None
        after = max(self.appraisals[later[0]].chances.values()) if later else self.outcome(seat)
        return after - chance

    def summary(self, seat: int) -> Summary | None:
        steps = self.decisions_of(seat)
        if any(step not in self.appraisals for step in steps):
            return None
        unsure = sum(self.appraisals[step].verdict(self.moves[step]) == "unsure" for step in steps)
        return Summary(self._won(seat), sum(map(self.is_mistake, steps)), unsure)

    def lost(self, step: int, move: Move) -> float:
        """What `move` gives up of the chance to win the round, in a match too.

        So rounds in and out of a match can be averaged. The best move for the match costs nothing.
        """
        appraisal = self.appraisals[step]
        if appraisal.verdict(move) == "best":
            return 0.0
        if self.positions[step].table.scoreboard is None:
            return max(0.0, appraisal.chances[appraisal.best] - appraisal.chances[move])
        return max(0.0, appraisal.prospects[appraisal.best].wins - appraisal.prospects[move].wins)

    @property
    def next_due(self) -> int | None:
        return next((step for step in self.decisions if step not in self.appraisals), None)

    def appraise(self, step: int) -> ai.Thought[ai.Appraisal]:
        if step not in self.appraisals:
            self.appraisals[step] = yield from self._shared.of(self.view_at(step))
        return self.appraisals[step]
