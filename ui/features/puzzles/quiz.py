"""The counting quiz: a round plays itself, and stops to ask what its public play shows."""

import json

from game.quiz import RULES, Question, Quiz, quiz
from game.seats import FACES, Seat
from game.setup import GameSetup
from game.view import Missed, Placed, Table
from ui.coach.counts import could_not_play, suit_name, tiles_down
from ui.features.puzzles import screen
from ui.framework.context import Context
from ui.framework.markup import Child, el
from ui.framework.messages import Message
from ui.framework.mode import Mode, Screen, Step
from ui.framework.tasks import Task, after
from ui.storage.bookmarks import Bookmark
from ui.storage.settings import PAUSES
from ui.storage.stored_game import new_id
from ui.table import frame, hand
from ui.table.board import arrange, coloured, seen_ends
from ui.table.client import cue_of
from ui.text import _
from ui.text.names import Names
from ui.text.narration import event_sentence, history, tile_name
from ui.widgets import seats
from ui.widgets.parts import button, icon

_NAMES = Names([Seat("", "medium")] * RULES.seats, FACES)
# Seconds on top of a computer's pause: for a tile, and for the first words or a pass.
_TIME_TO_COUNT, _TIME_TO_READ = 0.7, 2.2


def _asked(question: Question) -> str:
    if question.kind == "holder":
        return _("Who must be holding {tile}?", tile=tile_name(question.tile))
    if question.kind == "void":
        return _("Who has shown that they have no {suit}?", suit=suit_name(question.number))
    return _("How many {suit} are down? A double counts once.", suit=suit_name(question.number))


def _why(question: Question) -> str:
    if question.kind == "down":
        return f"{tiles_down(question.answer, question.number)}."
    name, lit = _NAMES[question.answer], _("The lit tiles were the ends then.")
    if question.kind == "void":
        return f"{could_not_play(name, question.number)} {lit}"
    others = (could_not_play(_NAMES[seat], number) for seat, number in question.lacked)
    return " ".join([*others, _("So {name} has {tile}.", name=name, tile=tile_name(question.tile))])


def _last_move(table: Table) -> str:
    if not table.events:
        return _("Watch: count the tiles, and remember who could not play.")
    if isinstance(last := table.events[-1], Missed):
        return could_not_play(_NAMES[last.seat], *last.ends)
    return event_sentence(last, RULES, _NAMES)


class Counting(Mode):
    is_side_game = True

    def __init__(self, place: str | None, context: Context) -> None:
        seed, moves, given = json.loads(place) if place else (new_id(), 0, [])
        self._tab, self._seed, self._moves = context.tab, int(seed), int(moves)
        self._given = [int(answer) for answer in given]
        self._quiz: Quiz | None = None

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("counting", json.dumps([self._seed, self._moves, self._given]))

    @property
    def setup(self) -> GameSetup:
        return GameSetup(RULES)

    @property
    def title(self) -> str:
        return _("Who has what?")

    def task(self) -> Task | None:
        if self._quiz is None:
            return Task(self, lambda: quiz(self._seed), self._begin)
        if self._question or self._tab.device.visible is False:
            return None
        last = self._quiz.tables[self._moves].events[-1:]
        is_tile = last and isinstance(last[0], Placed)
        seconds = PAUSES[self._tab.settings.speed] + (_TIME_TO_COUNT if is_tile else _TIME_TO_READ)
        return after(seconds, (self, self._moves), self._go_on)

    def handle(self, message: Message) -> Step:
        if not (self._quiz and (question := self._question)):
            return None
        if message.action == "answer" and self._answer is None:
            self._given.append(int(message.value))
            self._tab.sound("win" if self._answer == question.answer else "refuse")
        elif message.action == "confirm" and len(self._given) == len(self._quiz.questions):
            self._seed, self._moves, self._given, self._quiz = new_id(), 0, [], None
        elif message.action == "confirm" and self._answer is not None:
            self._go_on()
        return None

    def screen(self) -> Screen:
        if self._quiz is None:
            return screen.waiting(self._tab, self.title)
        table, question, answer = self._quiz.tables[self._moves], self._question, self._answer
        reach = frame.reach(self._tab)
        board = coloured(arrange(table, reach), table, None, FACES)
        words: Child = _last_move(table)
        if question and answer is None:
            words = [words, " ", el("b", _asked(question))]
        elif question:
            verdict = _("Right!") if answer == question.answer else _("Not that one.")
            words, board = (
                [el("b", verdict), " ", _why(question)],
                board.lighting(table, question.evidence),
            )
        reactions = seats.reactions(table, max(self._moves - 1, 0), _NAMES, 0)
        rights = [each.answer for _moves, each in sorted(self._quiz.questions.items())]
        right = sum(one == other for one, other in zip(self._given, rights, strict=False))
        score = _("{right} of {asked} right", right=right, asked=len(self._given))
        label = _("Another round") if len(self._given) == len(rights) else _("Next")
        onward = button(
            "confirm", label, look=".primary", enabled=answer is not None, aria_keyshortcuts="C N"
        )
        seated = table._replace(turn=None) if question else table  # The turn would seem a clue.
        node = el(
            "main.table.teaching",
            screen.top_bar(self._tab, self.title, bool(self._given) and score),
            seats.around(seated, 0, _NAMES, reactions, lacks=False, discards=(), is_watched=True),
            hand.status(words),
            el("div.hand.answers", question and self._choices(question), key="hand"),
            frame.felt(board, seen_ends(table, reach)),
            el("div.tools", onward, key="tools"),
            frame.side_log(self._tab, history(table, _NAMES)),
            key="table",
        )
        focus = "[data-action=answer]" if answer is None else "[data-action=confirm]"
        position = self._seed, self._moves, answer
        return Screen("puzzle", node, focus, board.drawing(self._seed), position=position)

    @property
    def _question(self) -> Question | None:
        return self._quiz.questions.get(self._moves) if self._quiz else None

    @property
    def _answer(self) -> int | None:
        """The one that was given to the question on the screen."""
        asked = sum(moves <= self._moves for moves in self._quiz.questions) if self._quiz else 0
        return self._given[-1] if self._question and len(self._given) >= asked else None

    def _choices(self, question: Question) -> Child:
        answer, is_count = self._answer, question.kind == "down"
        right = None if answer is None else question.answer
        return [
            button(
                "answer",
                each == right and icon("check"),
                str(each) if is_count else _NAMES[each],
                look=".right" * (each == right),
                enabled=answer is None,
                data_value=each,
                aria_pressed=each == answer,
            )
            for each in range(8 if is_count else RULES.seats)
        ]

    def _begin(self, found: Quiz) -> None:
        self._quiz = found
        asked = sum(moves <= self._moves for moves in found.questions)
        if self._moves not in range(len(found.tables)) or len(self._given) > asked:
            self._moves, self._given = 0, []  # The bookmark is damaged.

    def _go_on(self) -> None:
        assert self._quiz is not None
        self._moves += 1
        self._tab.sound(cue_of(self._quiz.tables[self._moves]))
