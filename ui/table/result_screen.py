"""The end of a round: every tile face up, the ranking, and why."""

from collections.abc import Sequence

from game.scoring import LONE_BLANK, Result, counted
from game.seat_state import RevealedRound, SeatState
from game.tiles import DOUBLE_BLANK, Tile
from ui.framework.markup import Child, Node, el
from ui.framework.messages import Action
from ui.framework.mode import Screen
from ui.framework.tab import Tab
from ui.storage.marks import RoundNotes
from ui.table import frame
from ui.table.board import arrange, coloured, seen_ends
from ui.table.options import TableOptions
from ui.text import _, narration, ngettext
from ui.text.endings import called_out, duel_explained, explained
from ui.text.names import Names
from ui.text.scorings import WORDS
from ui.widgets import seats
from ui.widgets.parts import button, icon, icon_button, named_card, unseen_text


def onward_button(action: Action, label: str) -> Node:
    return button(action, label, look=".primary", aria_keyshortcuts="N")


def _how_it_counts(notes: RoundNotes) -> Node | None:
    counts = notes.counts
    words = {
        "practice": _("This round counts as practice."),
        "again": _("This was practice: you have played these tiles before."),
    }.get(counts)
    return el("span", words, " ", data_counts=counts) if words else None


def screen(
    tab: Tab, state: SeatState, game: int, options: TableOptions, notes: RoundNotes
) -> Screen:
    finished, result, names = state.revealed, state.result, Names(state.seats, state.faces)
    assert finished is not None
    assert result is not None
    table, sheet, reach = finished.table, state.sheet, frame.reach_beside_panel(tab)
    board = coloured(arrange(table, reach), table, None, names.faces)
    felt, shape = frame.felt(board, seen_ends(table, reach)), tab.device.shape
    is_called = bool(all(table.held) or finished.ending)
    stamp = is_called and [el("span.stamp", called_out(finished)), " "]
    why = narration.verdict(finished.remainders, table.rules, result, names)
    if finished.ending:
        why += " " + (duel_explained if result.duellists else explained)(finished.ending)
    elif sheet and sheet.lines:
        gain = sheet.lines[-1].gains[result.ranking[0]]
        why += " " + WORDS[sheet.scoreboard.scoring].why(gain)
    own = state.seat if sum(seat.is_person for seat in state.seats) == 1 else None
    wins = state.wins if state.number > 1 else [0] * len(state.seats)
    rows = [_row(finished, result, s, names, wins[s], own) for s in result.ranking]
    verdict = el(
        "div.verdict",
        seats.cheer(result.winners, names, reacts=tab.settings.reactions),
        el("h2", stamp, narration.headline(result, names), tabindex=-1, aria_describedby="why"),
        el("p.why", el("span.quiet", narration.ending(table, names)), " ", why, id="why"),
    )
    sheet_button = sheet and button("sheet", _("Score sheet"))
    next_up = el("div.next-up", el("p", _how_it_counts(notes), options.next_up), sheet_button)
    # A phone on its side has the words beside the hands. An upright one has the line after them.
    words, ranking = [verdict, options.remarks], el("ol.ranking", rows)
    beside = shape == "landscape" and el("div.beside", words, next_up, felt, tabindex=0)
    panel = el(
        "section.panel",
        ranking if beside else [words, ranking, next_up],
        shape == "phone" and felt,
        aria_label=_("Result"),
        tabindex=0,
        key="result",
    )
    update = tab.can_update(playing=True) and button("update", icon("download"), _("Update"))
    # Under Quick play the last tap may be on a tile, so Next round keeps off the hand's place.
    node = el(
        "main.table.result" + ".quick" * tab.settings.quick,
        frame.table_bar(tab, state, options),
        frame.announcer(state, narration.history(table, names)),
        beside,
        panel,
        el("div.afterwards", update, options.onward, key="afterwards"),
        # The round's last tap was in this row, so nothing here leaves the result for good.
        el(
            "div.tools",
            button("review", _("Review")),
            icon_button("share", "share", _("Share")),
            options.tools,
            options.history and frame.history_buttons(state),
            key="tools",
        ),
        shape in ("tablet", "desktop") and felt,
        key="table",
    )
    key = f"result {frame.deal_key(state, game)}"
    return Screen("result", node, ".verdict h2", board.drawing(key), position=(key, table.events))


def _pile(look: str, label: str, tiles: Sequence[Tile]) -> Node | None:
    if not tiles:
        return None
    return el(f"div.pile.{look}", el("small", label), el("div", map(named_card, tiles)))


def _standing(finished: RevealedRound, seat: int, wins: int) -> Child:
    """The rounds that a seat has won or, in a match, its score and how near the target that is."""
    scoreboard = finished.scoreboard
    if scoreboard is None:
        rounds = ngettext("{count} round won", "{count} rounds won", wins)
        return wins > 0 and el("small", rounds)
    share = min(scoreboard.scores[seat] / scoreboard.target, 1)
    track = el("span.track", style=f"--share:{share:.2f}")
    return [el("span.points", seats.score_words(scoreboard, seat)), track]


def _row(
    finished: RevealedRound, result: Result, seat: int, names: Names, wins: int, own: int | None
) -> Node:
    remainder, total = finished.remainders[seat], result.totals[seat]
    values = [counted(tile, remainder, finished.rules) for tile in remainder]
    lone = DOUBLE_BLANK in remainder and LONE_BLANK in values
    won, scoreboard = seat in result.winners, finished.scoreboard
    # Partners share a score. It is in the person's own row, or else in the better partner's.
    team = finished.rules.team(seat)
    scorer = own if own in team else min(team, key=result.ranking.index)
    held = _pile("held", _("Hand"), finished.hands[seat])
    gone = _pile("gone", _("Discards"), finished.discards[seat])
    return el(
        "li" + ".winner" * won + ".own" * (seat == own),
        seats.face(names.faces[seat]),
        el(
            "div.player",
            seats.seat_name(finished.table, seat, names),
            won and unseen_text(_("Winner")),
            (seat == scorer or not scoreboard) and _standing(finished, seat, wins),
        ),
        el("div.piles", held, gone),
        el(
            "div.total",
            el("b", str(total)),
            " ",
            el("small", ngettext("pip left", "pips left", total)),
            seat in (result.duellists or ()) and el("small.in-duel", _("Duel")),
            lone and el("small", _("with 25")),
        ),
        data_seat=seat,
        data_total=total,
        data_score=scoreboard and scoreboard.scores[seat],
    )
