"""A round's ending, staged on the table as it was in play."""

from itertools import accumulate

from game.scoring import Result, counted
from game.seat_state import SeatState
from ui.framework.markup import Node, el
from ui.framework.mode import Screen
from ui.framework.tab import Tab
from ui.table import frame, hand
from ui.table.board import arrange, coloured, seen_ends
from ui.table.options import TableOptions
from ui.table.staging import Staging
from ui.text import _, narration, ngettext
from ui.text.endings import called_out
from ui.text.names import Names
from ui.widgets import seats
from ui.widgets.parts import bare_button, button, card

_GLAD_UP_TO, _GLUM_FROM = 6, 13  # Pips. A face reacts to its own total, whoever wins.


def screen(
    tab: Tab, state: SeatState, game: int, options: TableOptions, staging: Staging
) -> Screen:
    table, result, names = state.table, staging.finished.result, Names(state.seats, state.faces)
    assert result is not None
    reach, told = frame.reach(tab), narration.history(table, names)
    board = coloured(arrange(table, reach), table, None, names.faces)
    reacting = staging.counted if tab.settings.reactions else []
    moods = {seat: seats.Reaction(0, "", _mood(staging, result, seat)) for seat in reacting}
    # The line is left in view until the call is over.
    facing = range(len(state.seats)) if staging.step else [staging.bottom]
    piles = {seat: _pile(staging, result, seat) for seat in facing}
    own_pile = piles.pop(staging.bottom)
    aids = not staging.step and hand.aids(tab.settings, None, None)
    looks = {"counting": staging.step, "decided": staging.names_winner, "with-aids": aids}
    words = el("span", _("Tap to skip"))
    node = el(
        "main.table.ending" + frame.classes(looks | frame.looks(tab, table)),
        # This button lies over everything, and comes first so that it has the shortcuts.
        bare_button("button.skip", "skip-ending", words, aria_keyshortcuts="N C", key="skip"),
        frame.table_bar(tab, state, options),
        seats.around(table, staging.bottom, names, moods, lacks=False, discards=(), below=piles),
        frame.announcer(state, told),
        hand.status(_commentary(staging, result, names)),
        el("div.own-pile", own_pile, key="own-pile"),
        frame.felt(board, seen_ends(table, reach)),
        _banner(staging, result, names),
        aids,
        el("div.tools", key="tools"),
        frame.side_log(tab, told),
        _hooks(state, result, options),
        key="table",
    )
    key = frame.deal_key(state, game)
    position = "ending", key, table.events
    return Screen("result", node, ".skip", board.drawing(key), position=position)


def _mood(staging: Staging, result: Result, seat: int) -> seats.Mood:
    total = result.totals[seat]
    is_glad = seat in result.winners if staging.names_winner else total <= _GLAD_UP_TO
    return "glad" if is_glad else "glum" if total >= _GLUM_FROM else "calm"


def _pile(staging: Staging, result: Result, seat: int) -> Node:
    """The seat's hand and then its discards, with their sum once they are turned."""
    finished, is_turned = staging.finished, seat in staging.turned
    held, tiles = finished.hands[seat], finished.remainders[seat]
    shown = [
        card(*tile, ".gone" * (tile not in held))
        if is_turned or (seat == staging.bottom and tile in held)
        else el("span.tile.back", key=number)
        for number, tile in enumerate([*held, *finished.discards[seat]])
    ]
    values = (counted(tile, tiles, finished.rules) for tile in [*held, *finished.discards[seat]])
    sums = "\n".join(map(str, accumulate(values, initial=0)))
    total = el("b.sum", el("span", str(result.totals[seat])), el("span.counter", data_sums=sums))
    has_won = staging.names_winner and seat in result.winners
    stands_by = bool(staging.step and staging.duellists) and seat not in staging.duellists
    return el(
        "div.shown" + ".won" * has_won + ".bystander" * stands_by,
        shown,
        bool(staging.step) and not held and el("span.stamp", called_out(finished)),
        is_turned and total,
        has_won and seats.confetti(),
        style=f"--tiles-left:{len(tiles)}",
        aria_hidden=True,
    )


def _commentary(staging: Staging, result: Result, names: Names) -> str:
    if staging.announces_duel:
        one, other = (names[seat] for seat in staging.duellists)
        return _("Duel: {one} against {other}", one=one, other=other)
    if staging.names_winner and result.decider == "tied duel":
        return _("In a tied duel, the player who blocked loses.")
    if staging.names_winner and result.decider == "duel":
        return _("Of those two, the fewer pips left wins.")
    if staging.names_winner:
        return _("The fewest pips left wins.")
    if not staging.turned:
        return narration.ending(staging.finished.table, names)
    seat = staging.turned[-1]
    total, name = result.totals[seat], names[seat]
    return ngettext("{name}: {count} pip left", "{name}: {count} pips left", total, name=name)


def _banner(staging: Staging, result: Result, names: Names) -> Node | None:
    """While the hands are counted there is none: the call lies with the seat that went out."""
    if staging.names_winner:
        return el("p.call.winner", narration.headline(result, names), key="winner")
    if staging.announces_duel:
        return el("p.call.duel", _("Duel!"), key="duel")
    return None if staging.step else el("p.call", called_out(staging.finished), key="call")


def _hooks(state: SeatState, result: Result, options: TableOptions) -> Node:
    """The result's page hooks are there from the start, unseen and unheard."""
    scores = state.sheet.scoreboard.scores if state.sheet else ()
    return el(
        "div",
        [el("span", data_seat=seat, data_total=result.totals[seat]) for seat in result.ranking],
        [el("span", data_seat=seat, data_score=score) for seat, score in enumerate(scores)],
        options.onward,
        button("review", _("Review")),
        options.history and frame.history_buttons(state),
        hidden=True,
        key="hooks",
    )
