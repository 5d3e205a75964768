"""The review, the guided round, the daily deal and shared links."""

from typing import Any

from game.document import RecordError
from game.notation import parse_move
from ui.actions.games import replace_game
from ui.coach import daily, lesson, links, spoilers
from ui.coach.review import Review
from ui.narration import numbered
from ui.state import Actions, Notice, State, explain
from ui.text import _


def _show(state: State, review: Review) -> None:
    state.review = review
    state.dialog = state.notice = None
    if state.game:
        state.game.cover()


def review(state: State, _value: object) -> None:
    if state.session and state.session.finished:
        _show(state, Review(state.session.finished, state.session.seats))


def step(state: State, number: str) -> None:
    if state.review:
        state.review.go_to(int(number))


def step_by(state: State, count: str) -> None:
    if state.review:
        state.review.go_to(state.review.step + int(count))


def eyes(state: State, change: dict[str, Any]) -> None:
    if state.review:
        state.review.eyes = int(change["value"]) if change["value"] else None
        state.review.preview = None


def retry(state: State, _value: object) -> None:
    if state.review and state.review.step in state.review.appraisals:
        state.review.go_to(state.review.step)
        state.review.trying = True


def disclose(state: State, _value: object) -> None:
    review = state.review
    if review and review.step in review.appraisals:
        review.go_to(review.step)
        review.disclosed.add(review.step)
        review.preview = review.appraisals[review.step].best


def preview(state: State, name: str) -> None:
    if state.review and parse_move(name) in state.review.position.legal:
        state.review.preview = parse_move(name)


def learn(state: State, _value: object) -> None:
    state.lesson = lesson.begin()
    state.dialog = state.review = state.notice = None
    if state.game:
        state.game.cover()
    state.sound("deal")


def leave_lesson(state: State, _value: object) -> None:
    state.lesson = state.dialog = None


def daily_deal(state: State, _value: object) -> None:
    if state.game and state.game.marks.daily == state.device.today:
        state.draft = state.lesson = state.dialog = None
    else:
        replace_game(state, daily.begin(state.device.today), _("Play the daily deal?"))


def open_link(state: State, fragment: str) -> None:
    try:
        link = links.read(fragment)
    except RecordError as error:
        state.notice = Notice(explain(error))
        return
    if link and link.finished:
        # The sender is not "you".
        seats = [
            seat._replace(name=seat.name or numbered(number)) if seat.is_person else seat
            for number, seat in enumerate(link.seats)
        ]
        spoilers.spoil(state.shelf, link)
        _show(state, Review(link.finished, seats, fragment))
    elif link:
        replace_game(state, link, _("Play the shared deal?"), always_ask=True)


ACTIONS: Actions = {
    "review": review,
    "step": step,
    "step-by": step_by,
    "eyes": eyes,
    "try": retry,
    "disclose": disclose,
    "preview": preview,
    "learn": learn,
    "leave-lesson": leave_lesson,
    "daily": daily_deal,
    "link": open_link,
}
