"""Beginning games and rounds, and going back and forth in them."""

from typing import Any

from ui.draft import Draft
from ui.session import Session
from ui.state import Actions, State
from ui.text import _


def _real_game(state: State) -> Session | None:
    return state.game if state.session is state.game and not state.review else None


def replace_game(state: State, game: Session, title: str, *, always_ask: bool = False) -> None:
    """Switch to `game`, asking first if play would be thrown away."""
    if state.game and (always_ask or state.game.has_play):
        words = _("The game in progress will be lost, unless you export it first.")
        state.ask(title, words, _("Replace game"), lambda: state.adopt(game))
    else:
        state.adopt(game)


def edit_draft(state: State, change: dict[str, Any]) -> None:
    if state.draft:
        state.draft.change(change["name"], change["value"])


def start(state: State, _value: object) -> None:
    if state.stage == "setup" and state.draft and state.draft.has_person:
        state.adopt(Session.begin(state.draft.rules, state.draft.seats))


def new_game(state: State, _value: object) -> None:
    game = state.game

    def show_setup() -> None:
        state.draft = Draft(game.table.rules, game.seats) if game else Draft()
        state.lesson = state.review = state.dialog = None
        if game:
            game.cover()

    # After a fault the table may be past showing, even behind a question.
    faulted, state.fault = state.fault, None
    if game and game.has_play and not faulted:
        words = _("The game in progress will be lost, unless you export it first.")
        state.ask(_("Start a new game?"), words, _("New game"), show_setup)
    else:
        show_setup()


def resume(state: State, _value: object) -> None:
    if state.game:
        state.draft = None


def restart(state: State, _value: object) -> None:
    game = _real_game(state)
    if game is None:
        return

    def again() -> None:
        game.restart()
        state.dialog = None
        state.sound("deal")

    if game.round_has_play:
        words = _("The same tiles are dealt again, and this round’s moves are lost.")
        state.ask(_("Restart this round?"), words, _("Restart"), again)
    else:
        again()


def next_round(state: State, _value: object) -> None:
    if (game := _real_game(state)) and game.finished:
        game.next_round()
        state.notice = None
        state.sound("deal")


def undo(state: State, _value: object) -> None:
    if game := _real_game(state):
        game.undo()


def redo(state: State, _value: object) -> None:
    if game := _real_game(state):
        game.redo()


ACTIONS: Actions = {
    "draft": edit_draft,
    "start": start,
    "new-game": new_game,
    "resume": resume,
    "restart": restart,
    "next-round": next_round,
    "undo": undo,
    "redo": redo,
}
