"""A round in play, with the hand shown or covered."""

from typing import NamedTuple

from game.seat_state import SeatState
from game.tiles import PASS
from game.view import Table
from ui.framework.markup import Child, Node, el
from ui.framework.mode import Screen
from ui.framework.tab import Tab
from ui.table import frame, hand
from ui.table.board import arrange, coloured, seen_ends
from ui.table.options import TableOptions
from ui.table.turn import Turn
from ui.text import _
from ui.text.names import Names
from ui.text.narration import SeenEnds, history, move_name, since_last_turn, turn_sentence
from ui.widgets import seats
from ui.widgets.parts import button, icon, icon_button, unseen_text


class Holding(NamedTuple):
    """Who has the device."""

    seats: tuple[int, ...]
    is_shared: bool
    is_quick: bool


def can_reveal(state: SeatState, seats: tuple[int, ...]) -> bool:
    """Someone who has just got the device back to themselves need not wait for their turn."""
    return state.table.turn == state.seat or len(seats) == 1


def screen(
    tab: Tab,
    state: SeatState,
    game: int,
    options: TableOptions,
    turn: Turn | None,
    holding: Holding,
) -> Screen:
    """Without a `turn` the hand is covered, or nobody here has one."""
    own, shared, quick = holding
    table, names, lacks = state.table, Names(state.seats, state.faces), tab.settings.lacks
    if turn:
        board, move = hand.board(tab, turn, names), turn.move
    else:
        board = coloured(arrange(table, frame.reach(tab)), table, state.seat, names.faces)
        move = PASS if PASS in state.commands and not options.is_sent else None
    legal, told = turn.view.legal if turn else [], history(table, names)
    ends, key = seen_ends(table, frame.reach(tab)), frame.deal_key(state, game)
    reacts = tab.settings.reactions and state.cause != "deal"
    reactions = seats.reactions(table, state.moves_before, names, state.number) if reacts else {}
    players = seats.around(
        table,
        state.seat,
        names,
        {**reactions, **options.bubbles},
        lacks=bool(turn and lacks),
        discards=state.view.discards,
        marks=options.marks,
        is_watched=not own,
    )
    can_hint = bool(turn and legal and turn.hint_progress is None and not turn.hinted)
    aids, advice = bool(own) and hand.aids(tab.settings, turn, ends), options.advice
    looks = {"teaching": advice, "covered": own and not turn, "watched": not own, "with-aids": aids}
    looks |= {"with-history": options.history, "longest-hand": len(state.view.hand) > 14}
    hand_or_cover: Child
    if turn:
        status = _status(turn, advice, names, told, ends, shared=shared)
        hand_or_cover = hand.tiles(turn, key, quick=quick)
    else:
        status = hand.status(
            None if own else [told[-1:], " ", turn_sentence(table.turn or 0, names)]
        )
        hand_or_cover = bool(own) and _cover(state, told, own, is_sent=options.is_sent)
    main = _next_button(table) if options.awaits else bool(own) and hand.confirm_button(move, table)
    hint = options.hints and icon_button("hint", "hint", _("Hint"), "H", enabled=can_hint)
    undo_and_redo = options.history and frame.history_buttons(state)
    node = el(
        "main.table" + frame.classes(looks | frame.looks(tab, table)),
        frame.table_bar(tab, state, options),
        players,
        frame.announcer(state, told),
        status,
        hand_or_cover,
        frame.felt(board, ends, choosing=True, pointed=turn.pointed_end if turn else None),
        aids,
        el("div.tools", main, options.tools, hint, undo_and_redo, key="tools"),
        frame.side_log(tab, told),
        key="table",
    )
    focus = hand.FIRST_PLAYABLE if legal and legal[0].tile else ".hand"
    focus = "[data-action=confirm]" if options.awaits else focus
    return Screen(
        "handoff" if own and not turn else "play",
        node,
        focus if turn else ".cover h2" if own else "h1",
        board.drawing(key),
        private=shared and turn is not None,
        position=_position(state, key, own),
        preview=(move, options.awaits, len(table.events)),
    )


def _position(state: SeatState, key: str, own: tuple[int, ...]) -> object:
    """The play up to the last move on this device. Another seat's changes no tap's meaning."""
    events = state.table.events
    by_people = (n for n, event in enumerate(events, 1) if event.seat in own)
    return key, state.number, state.seat, own, events[: max(by_people, default=0)]


def _next_button(table: Table) -> Node:
    key = f"next {len(table.events)}"
    return button("confirm", _("Next"), look=".primary", aria_keyshortcuts="C N", key=key)


def _status(
    turn: Turn, advice: Child, names: Names, told: list[str], ends: SeenEnds | None, *, shared: bool
) -> Node:
    table, note = turn.view.table, turn.note and turn.note()
    words: Child
    recent = None
    if turn.hint_progress is not None:
        words = hand.thinking(turn.hint_progress)
    elif turn.hinted and turn.move:
        # With others listening, the tile is left for the focus to name.
        said = hand.prompt(turn, ends) if shared else move_name(turn.move, ends)
        words = [unseen_text(said, " "), note]
    elif note:
        words = note
    elif advice:
        words = advice
    else:
        waiting = turn_sentence(table.turn or 0, names)
        words = hand.prompt(turn, ends) if turn.view.legal else waiting
        recent = told[-1:] if turn.is_untouched else None
    return hand.status(words, recent, hinted=turn.hinted)


def _cover(state: SeatState, told: list[str], own: tuple[int, ...], *, is_sent: bool) -> Node:
    table, holder, names = state.table, state.seat, Names(state.seats, state.faces)
    ready = table.turn == holder
    title = turn_sentence(table.turn or 0, names)
    after = _("Hand over the device.") if ready else _("Then {name}.", name=names[holder])
    must_pass = PASS in state.commands
    if is_sent:
        title, after = _("Your move is saved."), ""
    elif len(own) == 1:
        title, after = _("{name}’s tiles", name=names[holder]), _("Hand over the device.")
    elif must_pass:
        # Whoever has just moved is still holding the device, so this is not said to "you".
        title = _("{name} has no tile that fits.", name=names[holder])
        after = _("Anyone can press Pass.")
    recap = " ".join(since_last_turn(table, holder, told) or told[-1:]) or _("No moves yet.")
    look, enabled = "" if must_pass else ".primary", can_reveal(state, own) and not is_sent
    label = icon("eye"), _("Reveal")
    return el(
        "div.cover",
        seats.face(names.faces[holder if len(own) == 1 else table.turn or 0]),
        el("h2", el("span", title), " ", el("small", after), tabindex=-1, aria_live="polite"),
        button("reveal", label, look=look, enabled=enabled, aria_keyshortcuts="V"),
        el("p", recap, tabindex=0),
        key="cover",
    )
