"""Choosing a move and making it. Only `confirm` ever commits one."""

from game.notation import parse_move, parse_tile
from game.tiles import Move, Side
from ui.coach import lesson
from ui.selection import Selection, refusal
from ui.session import Session
from ui.state import Actions, State
from ui.text import _


def _select(state: State, selection: Selection) -> None:
    turn = state.turn
    if selection != turn.selection or not turn.hinted:
        turn.selection, turn.note, turn.hinting, turn.hinted = selection, None, False, False
    if state.review:
        state.review.attempt = None
    state.sound("select")


def _scripted(state: State) -> Move | None:
    return lesson.next_move(state.lesson) if state.lesson and not state.review else None


def _refuse(state: State, why: str) -> None:
    _select(state, Selection())
    state.turn.note = why
    state.sound("refuse")


def tile(state: State, name: str) -> None:
    view, picked = state.view, parse_tile(name)
    if view is None or picked not in view.hand:
        return
    scripted = _scripted(state)
    if why := refusal(view, picked):
        _refuse(state, why)
    elif scripted and picked != scripted.tile:
        _refuse(state, _("That would be allowed, but for now pick the tile with the arrow."))
    elif picked != state.turn.selection.tile:
        _select(state, Selection(picked))


def end(state: State, side: Side) -> None:
    view, selection = state.view, state.turn.selection
    if view is None or Move(side, selection.tile) not in view.legal:
        return
    scripted = _scripted(state)
    if scripted and side != scripted.side:
        state.turn.note = _("That would be allowed, but for now choose the other end.")
    elif selection.move(view) != Move(side, selection.tile):
        _select(state, selection._replace(side=side))


def position(state: State, name: str) -> None:
    move = parse_move(name)
    if move.tile:
        tile(state, str(move.tile))
    if move.side and state.turn.selection.tile == move.tile:
        end(state, move.side)


def deselect(state: State, _value: object) -> None:
    if state.turn.selection.tile or state.turn.note:
        _select(state, Selection())


def make_move(state: State, session: Session, move: Move) -> None:
    session.play(move)
    result = session.finished and session.finished.result
    if result:
        state.sound("win" if any(session.seats[s].is_person for s in result.winners) else "end")
    else:
        state.sound(move.kind if move.kind in ("discard", "pass") else "place")


def confirm(state: State, _value: object) -> None:
    move = state.view and state.turn.selection.move(state.view)
    if not move or state.overlay:
        return
    state.notice = None
    if state.review:
        state.review.judge(move)
        state.turn.selection = Selection()
    elif state.session:
        make_move(state, state.session, move)


def hint(state: State, _value: object) -> None:
    if state.stage != "play" or not (state.session and state.view and state.view.legal):
        return
    if scripted := _scripted(state):
        _select(state, Selection.of(scripted))
    else:
        state.turn.hinting = True


def reveal(state: State, _value: object) -> None:
    if state.session and not state.overlay:
        state.session.reveal()


ACTIONS: Actions = {
    "tile": tile,
    "end": end,
    "position": position,
    "deselect": deselect,
    "confirm": confirm,
    "hint": hint,
    "reveal": reveal,
}
