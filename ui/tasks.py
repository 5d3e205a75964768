"""What the computer should be thinking about, given what is on the screen."""

from collections.abc import Callable

from game import ai
from game.view import View
from ui.actions.moving import make_move
from ui.coach import daily, lesson
from ui.coach.reasons import reason
from ui.narration import Names
from ui.selection import Selection
from ui.session import Session
from ui.settings import PAUSES
from ui.state import State
from ui.thinker import Task

# On a slow phone the search answers with what it has after this many seconds.
TIME_CAP = 1.5
LESSON_PACE = 1.5  # The guided round leaves time to read.

Clock = Callable[[], float]


def wanted(state: State, clock: Clock) -> Task | None:
    session = state.session
    if state.overlay:
        return None
    if state.review:
        return state.review.task()
    if session is None:
        return None
    if view := session.computer_view:
        return _computer_move(state, session, view, clock)
    if state.turn.hinting and session.view:
        return _hint(state, session, session.view, clock)
    date = session.marks.daily
    if session.finished and date and date not in state.expert_results:
        return Task(
            ("daily", date),
            lambda: daily.expert_result(date),
            lambda result: state.expert_results.update({date: result}),
        )
    return None


def _capped(view: View, level: str, seed: int, clock: Clock) -> ai.Thought[ai.Choice]:
    deadline = clock() + TIME_CAP
    return ai.think(view, level, seed, lambda: clock() > deadline)


def _computer_move(state: State, session: Session, view: View, clock: Clock) -> Task:
    def thought() -> ai.Thought[ai.Choice]:
        if session is state.lesson:
            return ai.Choice(lesson.next_move(session))
        if len(view.legal) == 1:
            return ai.Choice(view.legal[0])
        return (yield from _capped(view, session.seats[view.seat].player, session.seed, clock))

    pause = PAUSES[state.settings.speed]
    if session is state.lesson:
        pause *= LESSON_PACE
    return Task(
        ("move", session.stamp),
        thought,
        lambda choice: make_move(state, session, choice.move),
        pause,
    )


def _hint(state: State, session: Session, view: View, clock: Clock) -> Task:
    turn = state.turn

    def show(choice: ai.Choice) -> None:
        session.mark_practice()
        turn.selection = Selection.of(choice.move)
        turn.note = reason(view, choice.move, choice.chances or {}, Names(session.seats))
        turn.hinting, turn.hinted = False, True
        state.effects["focus"] = "[data-tile][aria-pressed=true]"

    return Task(("hint", turn), lambda: _capped(view, "expert", session.seed, clock), show)
