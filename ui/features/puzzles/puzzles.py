"""Which puzzle comes next, and what its answer means for the person's progress."""

import json
from contextlib import suppress
from functools import partial

from game import ai, puzzles
from game.document import Document, RecordError
from game.puzzles import THEMES, Puzzle, key_of
from game.setup import GameSetup
from ui.features.puzzles import screen
from ui.features.puzzles.attempt import Attempt
from ui.features.puzzles.themes import OWN, theme_picker, unsolved
from ui.framework.context import Context
from ui.framework.effects import Fetch
from ui.framework.messages import Message
from ui.framework.mode import Done, Mode, Screen, Step
from ui.framework.tab import Notice
from ui.framework.tasks import Task
from ui.storage.bookmarks import Bookmark
from ui.text import _
from ui.widgets.question import Question

_IN_A_ROW = 5  # Of one theme, unless the person chose it.


def open_puzzles(theme: str | None, context: Context) -> Step:
    return Puzzles(context, theme=theme if theme in THEMES else None)


def resume(place: str, context: Context) -> Mode:
    match json.loads(place):
        case [dict(posed), str(theme), int(missed), bool(chosen)] if theme in (*THEMES, OWN):
            was_missed = bool(missed) or _was_missed(posed, context)
            attempt = Attempt(posed, theme, was_missed=was_missed)
            return Puzzles(context, attempt, theme if chosen else None)
        case None:
            return Puzzles(context)
    raise ValueError("the bookmark is damaged")


def _was_missed(posed: Document, context: Context) -> bool:
    return not context.profile.facts.can_solve(posed, context.tab.device.today)


class Puzzles(Mode):
    is_side_game = True

    def __init__(
        self, context: Context, attempt: Attempt | None = None, theme: str | None = None
    ) -> None:
        self._context, self._tab, self._profile = context, context.tab, context.profile
        self._pack: list[Puzzle] = []
        self._attempt = attempt
        self._theme = theme  # That the person chose.
        self._passed: list[int] = []  # Those seen since it opened, which go to the back.
        self._tab.emit(Fetch(self._tab.ticket(self._receive), puzzles.PATH.name))

    @property
    def bookmark(self) -> Bookmark:
        now, place = self._attempt, None
        if now and not now.is_settled:
            place = [now.posed, now.theme, int(now.was_missed), bool(self._theme)]
        return Bookmark("puzzle", json.dumps(place))

    @property
    def setup(self) -> GameSetup:
        return self._attempt.setup if self._attempt else GameSetup()

    @property
    def title(self) -> str:
        return _("Puzzles")

    def storage_changed(self) -> None:
        if (attempt := self._attempt) and not attempt.is_settled:
            attempt.was_missed |= _was_missed(attempt.posed, self._context)

    def screen(self) -> Screen:
        attempt = self._attempt
        if attempt is None:
            return screen.waiting(self._tab)
        size = sum(puzzle.theme == attempt.theme for puzzle in self._pack)
        left = unsolved(self._pack, attempt.theme, self._profile.facts)
        return screen.solving(self._tab, attempt, size - len(left), size, len(self._passed))

    def task(self) -> Task | None:
        attempt = self._attempt
        if attempt is None or attempt.appraisal:
            return None

        def keep(appraisal: ai.Appraisal) -> None:
            attempt.appraisal = appraisal
            self._judge(attempt)

        appraise = partial(ai.appraise, attempt.view, progress=attempt.turn.note_hint_progress)
        return Task(attempt, appraise, keep, shows_progress=True)

    def handle(self, message: Message) -> Step:
        attempt = self._attempt
        match message.action:
            case "themes":
                return theme_picker(self._pack, self._profile.facts, len(self._due()), self._choose)
            case _ if attempt is None:
                pass
            case "confirm" if attempt.is_settled:
                self._next()
            case "confirm" if attempt.failure:
                attempt.retry()
            case "hint" if not (attempt.is_settled or attempt.was_missed):
                words = _("It will not count as solved. You can try it again in two days.")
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
        with suppress(ValueError, TypeError, LookupError):
            self._pack = [*puzzles.read(text or "")]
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
        with self._profile.editing() as facts:
            facts.note_answer(attempt.posed, self._tab.device.today, solved=solved)

    def _due(self) -> list[Puzzle]:
        due = self._profile.facts.due(self._tab.device.today)
        return [Puzzle(record, (), OWN) for record in due]

    def _choose(self, theme: str) -> None:
        self._theme = theme
        self._next()

    def _candidates(self) -> list[Puzzle]:
        """Mistakes first, then the theme that is furthest behind. Solved ones come round again."""
        facts, pack, theme = self._profile.facts, self._pack, self._theme
        if theme in THEMES:
            return unsolved(pack, theme, facts) or [p for p in pack if p.theme == theme]
        left = {theme: unsolved(pack, theme, facts) for theme in THEMES}
        done = {theme: sum(p.theme == theme for p in pack) - len(left[theme]) for theme in THEMES}
        order = sorted(THEMES, key=lambda theme: done[theme] // _IN_A_ROW)
        return [*self._due(), *(puzzle for theme in order for puzzle in left[theme])] or pack

    def _next(self) -> None:
        passed = {key: number for number, key in enumerate(self._passed, 1)}

        def order(puzzle: Puzzle) -> tuple[int, bool]:
            return passed.get(key_of(puzzle.record), 0), _was_missed(puzzle.record, self._context)

        for puzzle in sorted(self._candidates(), key=order):
            # A mistake from a restored backup could be anything.
            with suppress(RecordError):
                self._attempt = Attempt(puzzle.record, puzzle.theme, was_missed=order(puzzle)[1])
                self._passed.append(key_of(puzzle.record))
                self._tab.sound("deal")
                return
