"""A round's ending, staged on the table as it was in play."""

from itertools import accumulate

from game.scoring import Result, counted
from game.seat_state import SeatState
from ui.loop.messages import OpenReview
from ui.page.mode import Screen
from ui.page.page import Page
from ui.table import frame, hand
from ui.table.board import arrange, coloured, seen_ends
from ui.table.calls import call
from ui.table.ending import Ending, SkipEnding
from ui.table.options import TableOptions
from ui.text import _, narration, ngettext
from ui.text.names import Names
from ui.widgets import seats
from ui.widgets.markup import Node, el
from ui.widgets.parts import button, card

_GLAD_UP_TO, _GLUM_FROM = 6, 13  # Pips. A face reacts to its own total, whoever wins.


def screen(
    page: Page, state: SeatState, game: int, options: TableOptions, ending: Ending
) -> Screen:
    table, result, names = state.table, ending.finished.result, Names(state.seats, state.faces)
    assert result is not None
    reach, told = frame.reach(page), narration.history(table, names)
    board = coloured(arrange(table, reach), table, None, names.faces)
    reacting = ending.counted if page.settings.reactions else []
    moods = {seat: seats.Reaction(0, "", _mood(ending, result, seat)) for seat in reacting}
    # The line is left in view until the call is over.
    facing = range(len(state.seats)) if ending.step else [ending.bottom]
    piles = {seat: _pile(ending, result, seat) for seat in facing}
    own_pile = piles.pop(ending.bottom)
    aids = not ending.step and hand.aids(page.settings, None, None)
    looks = {"counting": ending.step, "decided": ending.names_winner, "with-aids": aids}
    node = el(
        "main.table.ending" + frame.classes(looks | frame.looks(page, table)),
        # It lies over everything, and comes first so that it has the shortcuts.
        el(
            "button.skip",
            el("span", _("Tap to skip")),
            type="button",
            data_action=SkipEnding.action,
            aria_keyshortcuts="N C",
            key="skip",
        ),
        frame.table_bar(page, state, options),
        seats.around(table, ending.bottom, names, moods, lacks=False, discards=(), below=piles),
        frame.announcer(state, told),
        hand.status(_commentary(ending, result, names)),
        el("div.own-pile", own_pile, key="own-pile"),
        frame.felt(board, seen_ends(table, reach)),
        _banner(ending, result, names),
        aids,
        el("div.tools", key="tools"),
        frame.side_log(page, told),
        _hooks(state, result, options),
        key="table",
    )
    key = frame.deal_key(state, game)
    return Screen(
        "result", node, ".skip", board.drawing(key), position=("ending", key, table.events)
    )


def _mood(ending: Ending, result: Result, seat: int) -> seats.Mood:
    total = result.totals[seat]
    is_glad = seat in result.winners if ending.names_winner else total <= _GLAD_UP_TO
    return "glad" if is_glad else "glum" if total >= _GLUM_FROM else "calm"


def _pile(ending: Ending, result: Result, seat: int) -> Node:
    """The seat's hand and then its discards, with their sum once they are turned."""
    finished, is_turned = ending.finished, seat in ending.turned
    held, tiles = finished.hands[seat], finished.remainders[seat]
    shown = [
        card(*tile, ".gone" * (tile not in held))
        if is_turned or (seat == ending.bottom and tile in held)
        else el("span.tile.back", key=number)
        for number, tile in enumerate([*held, *finished.discards[seat]])
    ]
    values = (counted(tile, tiles, finished.rules) for tile in [*held, *finished.discards[seat]])
    sums = "\n".join(map(str, accumulate(values, initial=0)))
    total = el("b.sum", el("span", str(result.totals[seat])), el("span.counter", data_sums=sums))
    has_won = ending.names_winner and seat in result.winners
    return el(
        "div.shown" + ".won" * has_won,
        shown,
        is_turned and total,
        has_won and seats.confetti(),
        style=f"--tiles-left:{len(tiles)}",
        aria_hidden=True,
    )


def _commentary(ending: Ending, result: Result, names: Names) -> str:
    if ending.names_winner:
        return _("The fewest pips left wins.")
    if not ending.turned:
        return narration.ending(ending.finished.table, names)
    seat = ending.turned[-1]
    total, name = result.totals[seat], names[seat]
    return ngettext("{name}: {count} pip left", "{name}: {count} pips left", total, name=name)


def _banner(ending: Ending, result: Result, names: Names) -> Node:
    if ending.names_winner:
        return el("p.call.winner", narration.headline(result, names), key="winner")
    return el("p.call", call(ending.finished), key="call")


def _hooks(state: SeatState, result: Result, options: TableOptions) -> Node:
    """The result's page hooks are there from the start, unseen and unheard."""
    scores = state.sheet.scoreboard.scores if state.sheet else ()
    return el(
        "div",
        [el("span", data_seat=seat, data_total=result.totals[seat]) for seat in result.ranking],
        [el("span", data_seat=seat, data_score=score) for seat, score in enumerate(scores)],
        options.onward,
        button(OpenReview, _("Review")),
        options.history and frame.history_buttons(state),
        hidden=True,
        key="hooks",
    )
