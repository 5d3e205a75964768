"""One puzzle being solved."""

from game import ai
from game.document import RecordError
from game.puzzles import Puzzle, refutation, stages
from game.seat_state import RevealedRound
from game.seats import assign_faces
from game.setup import GameSetup
from game.tiles import Move
from ui.coach.counts import Reason
from ui.coach.reasons import reason
from ui.framework.markup import Child
from ui.storage.stored_game import read_game
from ui.table.hand import thinking
from ui.table.turn import Selection, Turn
from ui.text import _
from ui.text.names import Names
from ui.text.narration import SeenEnds, move_name, percent, verdict


class Attempt:
    """At one of the puzzle's moves, which its `stage` counts from 0."""

    def __init__(self, puzzle: Puzzle, stage: int = 0, *, was_missed: bool) -> None:
        positions = stages(puzzle.record, puzzle.line)
        self.puzzle, self.stage, self.stages = puzzle, stage, len(positions)
        state = read_game(positions[stage]).state
        if not state.view.legal:
            raise RecordError("The file is not a Gaple record.")
        self._posed, self.view = positions[stage], state.view
        # Wherever the solver sits, the same faces sit around them.
        count = len(state.seats)
        faces = assign_faces([(seat - state.seat) % count for seat in range(count)])
        self.names = Names(state.seats, faces)
        self.setup = GameSetup.of(state.table, state.seats, faces)
        self.turn = Turn(self.view)
        self.appraisal: ai.Appraisal | None = None
        self.given: Move | None = None  # The answer, which may be waiting for the appraisal.
        self.gave_up = False
        self.failure: RevealedRound | None = None  # How a wrong answer ends.
        self.was_missed = was_missed  # It was failed or shown before, so it cannot be solved now.

    @property
    def is_settled(self) -> bool:
        """Whether the right move is on the screen."""
        return bool(self.appraisal and (self.gave_up or (self.given and not self.failure)))

    @property
    def goes_on(self) -> bool:
        return self.stage + 1 < self.stages

    def judge(self) -> bool | None:
        """Whether the move was found at the first try, or None if there is nothing to judge yet."""
        appraisal, given = self.appraisal, self.given
        if not (appraisal and (given or self.gave_up)):
            return None
        if given and not self.gave_up and appraisal.is_mistake(given):
            self.failure, self.was_missed = refutation(self._posed, given), True
            return False
        if self.gave_up:
            self.turn.selection, self.failure = Selection.of(appraisal.best), None
            self.was_missed = True
        self.turn.lit = self._reason(appraisal).lit
        return not self.was_missed

    def retry(self) -> None:
        self.turn, self.given, self.failure = Turn(self.view), None, None

    def outcome(self, ends: SeenEnds | None) -> Child:
        appraisal, given = self.appraisal, self.given
        if appraisal is None:
            return thinking(self.turn.hint_progress or 0) if given or self.gave_up else None
        if self.failure and given:
            return self._how_it_fails(self.failure, appraisal.chances[given])
        if not self.is_settled:
            return None
        best = _("The best move: {move}.", move=move_name(appraisal.best, ends))
        if not self.gave_up and given:
            right = appraisal.verdict(given) == "best"
            praise = _("Right! But only the first try counts.") if self.was_missed else _("Right!")
            best = praise if right else " ".join([_("That is better."), best])
        sure = [_("It wins whatever the others hold.")] * appraisal.proved
        return " ".join([best, *sure, self._reason(appraisal).words])

    def _reason(self, appraisal: ai.Appraisal) -> Reason:
        return reason(self.view, appraisal, self.names)

    def _how_it_fails(self, played: RevealedRound, chance: float) -> str:
        result, seat = played.result, self.view.seat
        assert result is not None
        if seat not in result.winners:
            why = verdict(played.remainders, played.rules, result, self.names)
        elif ai.has_reliable_chances(played.rules):
            odds = percent(chance)
            why = _("It was lucky here, but its chance to win is only {chance}.", chance=odds)
        else:
            why = _("It was only lucky here.")
        own = _("Your pips left come to {total}.", total=result.totals[seat])
        return " ".join([_("Not that one."), own, why])
