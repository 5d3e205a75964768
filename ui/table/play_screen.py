"""A round in play, with the hand shown or covered."""

from game.seat_state import SeatState
from game.tiles import PASS
from game.view import Table
from ui.loop.messages import Confirm, Hint, Reveal
from ui.page.mode import Screen
from ui.page.page import Page
from ui.table import frame, hand
from ui.table.board import arrange, coloured, seen_ends
from ui.table.options import TableOptions
from ui.table.turn import Turn
from ui.text import _
from ui.text.names import Names
from ui.text.narration import SeenEnds, history, move_name, since_last_turn, turn_sentence
from ui.widgets import seats
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button, icon, icon_button, unseen_text


def screen(
    page: Page,
    state: SeatState,
    game: int,
    options: TableOptions,
    turn: Turn | None,
    *,
    shared: bool,
    quick: bool,
) -> Screen:
    """Without a `turn` the hand is covered."""
    table, names, lacks = state.table, Names(state.seats, state.faces), page.settings.lacks
    if turn:
        board, move = hand.board(page, turn, names), turn.move
    else:
        board = coloured(arrange(table, frame.reach(page)), table, state.seat, names.faces)
        move = PASS if PASS in state.commands else None
    legal, told = turn.view.legal if turn else [], history(table, names)
    ends, key = seen_ends(table, frame.reach(page)), frame.deal_key(state, game)
    reacts = page.settings.reactions and state.cause != "deal"
    reactions = seats.reactions(table, state.moves_before, names) if reacts else {}
    players = seats.around(
        table,
        state.seat,
        names,
        {**reactions, **options.bubbles},
        lacks=bool(turn and lacks),
        discards=state.view.discards,
        marks=options.marks,
    )
    can_hint = bool(turn and legal and turn.hint_progress is None and not turn.hinted)
    aids, advice = hand.aids(page.settings, turn, ends), options.advice
    looks = {"teaching": advice, "covered": not turn, "with-aids": aids}
    node = el(
        "main.table" + frame.classes(looks | frame.looks(page, table)),
        frame.table_bar(page, state, options),
        players,
        frame.announcer(state, told),
        _status(turn, advice, names, told, ends, shared=shared) if turn else hand.status(None),
        hand.tiles(turn, key, quick=quick) if turn else _cover(state, names, told),
        frame.felt(board, ends, choosing=True, pointed=turn.pointed_end if turn else None),
        aids,
        el(
            "div.tools",
            _next_button(table) if options.awaits else hand.confirm_button(move, table),
            options.tools,
            options.hints and icon_button(Hint, "hint", _("Hint"), "H", enabled=can_hint),
            options.history and frame.history_buttons(state),
            key="tools",
        ),
        frame.side_log(page, told),
        key="table",
    )
    focus = hand.FIRST_PLAYABLE if legal and legal[0].tile else ".hand"
    focus = "[data-action=confirm]" if options.awaits else focus
    return Screen(
        "play" if turn else "handoff",
        node,
        focus if turn else ".cover h2",
        board.drawing(key),
        private=shared and turn is not None,
        position=_position(state, key),
        preview=(move, options.awaits, len(table.events)),
    )


def _position(state: SeatState, key: str) -> object:
    """The play up to a person's last move. A computer's move changes no tap's meaning."""
    events = state.table.events
    by_people = (n for n, event in enumerate(events, 1) if state.seats[event.seat].is_person)
    return key, state.number, state.seat, events[: max(by_people, default=0)]


def _next_button(table: Table) -> Node:
    key = f"next {len(table.events)}"
    return button(Confirm, _("Next"), look=".primary", aria_keyshortcuts="C N", key=key)


def _status(
    turn: Turn,
    advice: Child,
    names: Names,
    told: list[str],
    ends: SeenEnds | None,
    *,
    shared: bool,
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
        words = (
            hand.prompt(turn, ends) if turn.view.legal else turn_sentence(table.turn or 0, names)
        )
        recent = told[-1:] if turn.is_untouched else None
    return hand.status(words, recent, hinted=turn.hinted)


def _cover(state: SeatState, names: Names, told: list[str]) -> Node:
    table, holder = state.table, state.seat
    ready = table.turn == holder
    title = turn_sentence(table.turn or 0, names)
    after = _("Hand over the device.") if ready else _("Then {name}.", name=names[holder])
    if PASS in state.commands:
        # Whoever has just moved is still holding the device, so this is not said to "you".
        title = _("{name} has no tile that fits.", name=names[holder])
        after = _("Anyone can press Pass.")
    recap = " ".join(since_last_turn(table, holder, told)) or _("No moves yet.")
    return el(
        "div.cover",
        seats.face(names.faces[table.turn or 0]),
        el("h2", el("span", title), " ", el("small", after), tabindex=-1, aria_live="polite"),
        button(
            Reveal,
            icon("eye"),
            _("Reveal"),
            look=".primary",
            enabled=ready,
            aria_keyshortcuts="V",
        ),
        el("p", recap, tabindex=0),
        key="cover",
    )
