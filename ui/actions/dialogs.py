"""Opening and closing dialogs, and the settings in them."""

from collections.abc import Callable
from typing import Any

from ui import text
from ui.actions.games import resume
from ui.settings import SETTINGS
from ui.state import Actions, Notice, State
from ui.text import _


def _opener(name: str) -> Callable[[State, Any], None]:
    def open_dialog(state: State, _value: object) -> None:
        state.dialog, state.notice = name, None

    return open_dialog


def close(state: State, _value: object) -> None:
    """One step back: the Close button, Escape and the browser's Back."""
    if state.fault:
        recover(state, None)
    elif state.clash:
        return
    elif state.dialog:
        state.dialog = state.question.back if state.dialog == "ask" and state.question else None
        state.question = state.notice = None
    elif state.review and state.review.trying:
        state.review.go_to(state.review.step)
    elif state.review:
        state.review = None
    else:
        resume(state, None)


def yes(state: State, _value: object) -> None:
    question = state.question
    if state.dialog == "ask" and question:
        close(state, None)
        question.then()


def recover(state: State, _value: object) -> None:
    """Drop everything but the game itself, which a fault cannot leave half changed."""
    state.fault = state.dialog = state.review = state.lesson = state.turn.owner = None
    if state.game:
        state.game.cover()


def dismiss(state: State, _value: object) -> None:
    state.notice = None


def copied(state: State, worked: bool) -> None:
    if worked:
        state.notice = Notice(_("Link copied."), "brief")
    else:
        state.notice = Notice(_("The link could not be copied. Select it and copy it yourself."))


def change_setting(state: State, change: dict[str, Any]) -> None:
    state.settings = state.settings.having(change["name"], change["value"])
    state.shelf.write(SETTINGS, state.settings.dumps())
    if change["name"] == "language":
        text.use(state.language)
        state.turn.note, state.turn.hinted, state.notice = None, False, None


ACTIONS: Actions = {
    **{
        name: _opener(name)
        for name in ("menu", "rules", "settings", "log", "lifetime", "share", "install-steps")
    },
    "close": close,
    "yes": yes,
    "recover": recover,
    "dismiss": dismiss,
    "copied": copied,
    "setting": change_setting,
}
