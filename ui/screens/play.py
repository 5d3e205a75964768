"""A round in play, with the hand shown or covered."""

from game.view import View
from ui.board import arrange
from ui.coach import lesson
from ui.markup import Child, Node, el
from ui.narration import Names, history, move_name, since_last_turn, turn_sentence
from ui.screens import frame, hand
from ui.screens.parts import Screen, button, icon, icon_button, unbroken, unseen_text
from ui.session import Session
from ui.state import State
from ui.text import _


def screen(state: State) -> Screen:
    session = state.session
    assert session is not None
    table, view, names = session.table, session.view, Names(session.seats)
    selection, teaching = state.turn.selection, session is state.lesson
    board = hand.board(state, view) if view else arrange(table, frame.reach(state))
    my_turn = bool(view and view.legal)
    pointed = lesson.next_move(session).tile if teaching and my_turn else None
    own = frame.seat_chip(table, session.holder, names, discards=view.discards if view else ())
    can_hint = my_turn and not (state.turn.hinting or state.turn.hinted)
    node = el(
        "main.table" + ".teaching" * teaching + ".with-lacks" * state.settings.lacks,
        frame.round_bar(state, session),
        frame.other_seats(table, session.holder, names, lacks=bool(view and state.settings.lacks)),
        el("ul.me", frame.chair(table, session.holder, own, "bottom"), key="me"),
        frame.announcer(session, names),
        _status(state, session, view, names) if view else hand.status(None),
        hand.tiles(view, selection, session.deal_stamp, pointed)
        if view
        else _cover(session, names),
        frame.felt(table, board, choosing=True),
        hand.aids(state, view),
        el(
            "div.tools",
            hand.confirm_button(view, selection),
            icon_button("hint", "hint", _("Hint"), "H", enabled=can_hint),
            frame.history_buttons(state, session),
            key="tools",
        ),
        frame.side_log(state, table, names),
        key="table",
    )
    home = ".hand" if view else ".cover h2"
    if view and my_turn:
        home = hand.FIRST_PLAYABLE if view.legal[0].tile else ".hand"
    return Screen(node, home, board, session.deal_stamp)


def _status(state: State, session: Session, view: View, names: Names) -> Node:
    turn, table = state.turn, view.table
    words: Child
    recent = None
    if turn.hinting:
        words = _("Thinking…")
    elif turn.hinted and (move := turn.selection.move(view)):
        # With others listening, the tile is left for the focus to name.
        said = hand.prompt(view, turn.selection) if session.shared else move_name(move, table.ends)
        words = [unseen_text(said, " "), turn.note]
    elif turn.note:
        words = turn.note
    elif session is state.lesson:
        ready = turn.selection.move(view) is not None
        words = unbroken(lesson.advice(session, selected=bool(turn.selection.tile), ready=ready))
    else:
        words = (
            hand.prompt(view, turn.selection)
            if view.legal
            else turn_sentence(table.turn or 0, names)
        )
        recent = None if turn.selection.tile else history(table, names)[-1:]
    return hand.status(words, recent, hinted=turn.hinted)


def _cover(session: Session, names: Names) -> Node:
    table, holder = session.table, session.holder
    ready = table.turn == holder
    title = turn_sentence(table.turn or 0, names)
    after = _("Pass the device.") if ready else _("Then {name}.", name=names[holder])
    recap = " ".join(since_last_turn(table, holder, names)) or _("No moves yet.")
    return el(
        "div.cover",
        el("h2", el("span", title), " ", el("small", after), tabindex=-1, aria_live="polite"),
        button(
            "reveal",
            icon("eye"),
            _("Reveal"),
            look=".primary",
            enabled=ready,
            aria_keyshortcuts="V",
        ),
        el("p", unbroken(recap), tabindex=0),
        key="cover",
    )
