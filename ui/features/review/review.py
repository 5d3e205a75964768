"""Where a person is in a review: the step, whose tiles show, and any second try."""

from game.analysis import Analysis
from game.seat_state import RevealedRound
from game.tiles import Move
from ui.coach.counts import Reason
from ui.coach.reasons import reason
from ui.text.names import Names


class Review:
    def __init__(self, analysis: Analysis, names: Names) -> None:
        self.analysis, self.names = analysis, names
        self.step = self.analysis.decisions[0] if self.analysis.decisions else 0
        self.eyes: int | None = None  # The seat whose view is shown; None opens every hand.
        self.trying = False
        self.attempt: Move | None = None
        self.preview: Move | None = None
        self.disclosed: set[int] = set()  # Mistakes whose better move has been shown or found.

    @property
    def position(self) -> RevealedRound:
        return self.analysis.positions[self.step]

    @property
    def played(self) -> Move | None:
        return self.analysis.moves[self.step] if self.step < len(self.analysis.moves) else None

    @property
    def reason(self) -> Reason | None:
        """Why another move was better at this step, once that may be said."""
        analysis, step = self.analysis, self.step
        if step not in self.disclosed or not self.sees(self.position.turn or 0):
            return None
        return reason(analysis.view_at(step), analysis.appraisals[step], self.names, self.played)

    def sees(self, seat: int) -> bool:
        if self.trying:
            return seat == self.position.turn
        return self.eyes in (None, seat) or self.played is None

    @property
    def subject(self) -> int:
        """The person whose decisions are graphed."""
        analysis = self.analysis
        if self.eyes is not None and self.eyes in analysis.people:
            return self.eyes
        past = [step for step in analysis.decisions if step <= self.step] or analysis.decisions[:1]
        return analysis.view_at(past[-1]).seat if past else analysis.people[0]

    def go_to(self, step: int) -> None:
        self.step = max(0, min(step, len(self.analysis.moves)))
        self.trying, self.attempt, self.preview = False, None, None

    def ask(self, step: int) -> None:
        """Put the decision at `step` on the table again, for a second try."""
        self.go_to(step)
        self.trying = True

    def disclose(self) -> None:
        self.go_to(self.step)
        self.disclosed.add(self.step)
        self.preview = self.analysis.appraisals[self.step].best

    def judge(self, move: Move) -> None:
        """Take a second try at this decision. The round itself stays as it was played."""
        self.attempt = move
        if not self.analysis.appraisals[self.step].is_mistake(move):
            self.disclosed.add(self.step)
            self.trying, self.preview = False, move
