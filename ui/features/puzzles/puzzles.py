"""Which puzzle comes next, and what its answer means for the person's progress."""

import json
from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import NamedTuple

from game import ai, puzzles
from game.document import Document, RecordError
from game.puzzles import THEMES, Pack, Puzzle, key_of
from game.setup import GameSetup
from ui.features.puzzles import screen
from ui.features.puzzles.attempt import Attempt
from ui.features.puzzles.screen import Progress
from ui.features.puzzles.themes import OWN, RUN, theme_picker
from ui.framework.context import Context
from ui.framework.effects import Fetch
from ui.framework.messages import Message
from ui.framework.mode import Done, Mode, Screen, Step
from ui.framework.tab import Notice
from ui.framework.tasks import Task
from ui.profile.figures import can_solve, due_mistakes
from ui.storage.bookmarks import Bookmark
from ui.text import _
from ui.widgets.question import Question

_IN_A_ROW = 5  # Of one theme, unless the person chose it.
_LONGEST_RUN = 100_000


class _Place(NamedTuple):
    """A bookmark. Between puzzles it has none."""

    posed: Document | None = None
    theme: str = OWN
    was_missed: bool = False
    is_theme_chosen: bool = False
    line: tuple[str, ...] = ()
    stage: int = 0
    run: int | None = None


def open_puzzles(theme: str | None, context: Context) -> Step:
    return Puzzles(context, theme=theme if theme in THEMES else None)


def resume(text: str, context: Context) -> Mode:
    posed, theme, missed, chosen, line, stage, run = _Place(*json.loads(text) or ())
    if theme not in (*THEMES, OWN) or stage < 0 or (run or 0) not in range(_LONGEST_RUN):
        raise ValueError("the bookmark is damaged")
    if posed is None:
        return Puzzles(context, run=run)
    puzzle = Puzzle(posed, (), theme, line=tuple(line), key=key_of(posed))
    was_missed = bool(missed) or (run is None and _was_missed(puzzle, context))
    attempt = Attempt(puzzle, stage, was_missed=was_missed)
    return Puzzles(context, attempt, theme if chosen else None, run)


def _was_missed(puzzle: Puzzle, context: Context) -> bool:
    return not can_solve(context.profile.facts, puzzle.key, context.tab.device.today)


class Puzzles(Mode):
    is_side_game = True

    def __init__(
        self,
        context: Context,
        attempt: Attempt | None = None,
        theme: str | None = None,
        run: int | None = None,
    ) -> None:
        self._context, self._tab, self._profile = context, context.tab, context.profile
        self._pack = Pack()
        self._attempt = attempt
        self._theme = theme  # That the person chose.
        self._run = run  # In a run, how many it has solved.
        self._passed: list[int] = []  # Those seen since it opened, which go to the back.
        self._tab.emit(Fetch(self._tab.ticket(self._receive), puzzles.PATH.name))

    @property
    def bookmark(self) -> Bookmark:
        now = self._attempt
        if now and (now.goes_on or not now.is_settled):
            puzzle, stage = now.puzzle, now.stage + now.is_settled
            asked = puzzle.record, puzzle.theme, now.was_missed, bool(self._theme), puzzle.line
            place = _Place(*asked, stage, self._run)
        else:
            place = _Place(run=self._run and (0 if self._run_is_over else self._run))
        return Bookmark("puzzle", json.dumps(place))

    @property
    def setup(self) -> GameSetup:
        return self._attempt.setup if self._attempt else GameSetup()

    @property
    def title(self) -> str:
        return _("Puzzles")

    @property
    def cost_of_leaving(self) -> str | None:
        return _("That ends your run.") if self._run and not self._run_is_over else None

    def storage_changed(self) -> None:
        if (attempt := self._attempt) and not attempt.is_settled and self._run is None:
            attempt.was_missed |= _was_missed(attempt.puzzle, self._context)

    def screen(self) -> Screen:
        attempt = self._attempt
        if attempt is None:
            return screen.waiting(self._tab, self.title)
        return screen.solving(self._tab, attempt, self._progress(attempt), len(self._passed))

    def task(self) -> Task | None:
        attempt = self._attempt
        if attempt is None or attempt.appraisal:
            return None

        def keep(appraisal: ai.Appraisal) -> None:
            attempt.appraisal = appraisal
            self._judge(attempt)

        appraise = partial(self._tab.appraisals.of, attempt.view, attempt.turn.note_hint_progress)
        return Task(attempt, appraise, keep, shows_progress=True)

    def handle(self, message: Message) -> Step:
        attempt = self._attempt
        match message.action:
            case "themes":
                return theme_picker(self._pack, self._profile.facts, len(self._due()), self._choose)
            case _ if attempt is None:
                pass
            case "confirm" if self._run_is_over and (attempt.is_settled or attempt.failure):
                self._next()
            case "confirm" if attempt.is_settled and attempt.goes_on:
                was_missed = attempt.was_missed
                self._attempt = Attempt(attempt.puzzle, attempt.stage + 1, was_missed=was_missed)
            case "confirm" if attempt.is_settled:
                self._next()
            case "confirm" if attempt.failure:
                attempt.retry()
            case "hint" if not (attempt.is_settled or attempt.was_missed):
                words = _("It will not count as solved. You can try it again in two days.")
                words = words if self._run is None else _("That ends your run.")
                give_up = partial(self._give_up, attempt)
                return Question(_("Show the answer?"), words, _("Show me"), give_up)
            case "hint" if not attempt.is_settled:
                self._give_up(attempt)
            case _ if attempt.given or attempt.gave_up:
                pass
            case "confirm" if attempt.turn.move:
                attempt.given = attempt.turn.move
                self._judge(attempt)
            case _ if cue := attempt.turn.handle(message):
                self._tab.sound(cue)
        return None

    def _receive(self, text: str | None) -> Step:
        # A host or a captive network can answer with a page of its own.
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            self._pack = Pack.loads(text or "")
        if self._attempt is None:
            self._next()
        if self._attempt:
            return None
        return Done(Notice(_("The puzzles could not be downloaded. Check your internet.")), self)

    def _give_up(self, attempt: Attempt) -> None:
        attempt.gave_up = True
        self._judge(attempt)

    def _judge(self, attempt: Attempt) -> None:
        solved = attempt.judge()
        if solved is None:
            return
        right = attempt.is_settled and not attempt.gave_up
        self._tab.sound("win" if right else "refuse" if attempt.failure else "select")
        if solved and attempt.goes_on:
            return
        with self._profile.editing() as facts:
            if not (solved and _was_missed(attempt.puzzle, self._context)):
                facts.note_answer(attempt.puzzle.record, self._tab.device.today, solved=solved)
            if solved and self._run is not None:
                self._run += 1
                facts.best_run = max(facts.best_run, self._run)

    @property
    def _run_is_over(self) -> bool:
        return self._run is not None and self._attempt is not None and self._attempt.was_missed

    def _progress(self, attempt: Attempt) -> Progress:
        facts = self._profile.facts
        if self._run is None:
            solved, size = self._pack.score(attempt.puzzle.theme, facts.solved)
            return Progress(self.title, f"{solved}/{size}" if size else None, not solved)
        ending = _("The run is over. Your best is {best}.", best=facts.best_run)
        words = _("{run} in a row", run=self._run)
        return Progress(_("Puzzle run"), words, ending=ending if self._run_is_over else None)

    def _due(self) -> list[Puzzle]:
        due = due_mistakes(self._profile.facts, self._tab.device.today)
        return [Puzzle(record, (), OWN, key=key) for key, record in due.items()]

    def _choose(self, theme: str) -> None:
        if theme == RUN and self._run is not None and not self._run_is_over:
            return
        self._theme, self._run = (None, 0) if theme == RUN else (theme, None)
        self._next()

    def _candidates(self) -> list[Puzzle]:
        """Mistakes first, then the theme that is furthest behind. Solved ones come round again."""
        facts, pack, theme = self._profile.facts, self._pack, self._theme
        if self._run is not None and pack.puzzles:
            seen = {*self._passed, *facts.solved, *facts.missed}
            return [pack.next_in_run(self._run, seen, SystemRandom())]
        if theme in THEMES:
            return pack.of(theme, but=facts.solved) or pack.of(theme)
        order = sorted(THEMES, key=lambda theme: pack.score(theme, facts.solved)[0] // _IN_A_ROW)
        left = (puzzle for theme in order for puzzle in pack.of(theme, but=facts.solved))
        return [*self._due(), *left] or [*pack.puzzles]

    def _next(self) -> None:
        if self._run_is_over:
            self._run = 0
        passed = {key: number for number, key in enumerate(self._passed, 1)}

        def order(puzzle: Puzzle) -> tuple[int, bool]:
            return passed.get(puzzle.key, 0), _was_missed(puzzle, self._context)

        for puzzle in sorted(self._candidates(), key=order):
            # A mistake from a restored backup could be anything.
            with suppress(RecordError):
                self._attempt = Attempt(puzzle, was_missed=order(puzzle)[1] and self._run is None)
                self._passed.append(puzzle.key)
                self._tab.sound("deal")
                return
