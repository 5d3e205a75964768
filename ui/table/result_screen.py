"""The end of a round: every tile face up, the ranking, and why."""

from collections.abc import Sequence

from game.scoring import LONE_BLANK, Result, counted
from game.seat_state import RevealedRound, SeatState
from game.tiles import DOUBLE_BLANK, Tile
from ui.loop.messages import Message, OpenReview, Share, Update
from ui.page.mode import Screen
from ui.page.page import Page
from ui.storage.flags import RoundNotes
from ui.table import frame, quick_play
from ui.table.board import arrange, coloured, seen_ends
from ui.table.calls import call
from ui.table.options import TableOptions
from ui.text import _, narration, ngettext
from ui.text.endings import explained
from ui.text.names import Names
from ui.widgets import seats
from ui.widgets.markup import Node, el
from ui.widgets.parts import button, icon, icon_button, named_card, unseen_text
from ui.widgets.sheet import score_sheet


def onward_button(action: type[Message], label: str) -> Node:
    return button(action, label, look=".primary", aria_keyshortcuts="N")


def _how_it_counts(notes: RoundNotes) -> Node | None:
    counts = notes.counts
    words = {
        "practice": _("This round counts as practice."),
        "again": _("This was practice: you have played these tiles before."),
    }.get(counts)
    return el("span", words, " ", data_counts=counts) if words else None


def screen(
    page: Page, state: SeatState, game: int, options: TableOptions, notes: RoundNotes
) -> Screen:
    finished, result, names = state.revealed, state.result, Names(state.seats, state.faces)
    assert finished is not None
    assert result is not None
    table, sheet, reach = finished.table, state.sheet, frame.reach_beside_panel(page)
    board = coloured(arrange(table, reach), table, None, names.faces)
    # A phone has no room for the line as well as the hands, so there it comes last.
    felt, shape = frame.felt(board, seen_ends(table, reach)), page.device.shape
    felt_last = shape == "phone" or (shape == "landscape" and bool(sheet or options.remarks))
    scores = sheet and score_sheet(sheet, names)
    beside = felt_last and shape == "landscape"
    stamp = bool(all(table.held) or finished.ending) and [el("span.stamp", call(finished)), " "]
    why = narration.verdict(finished.remainders, table.rules, result, names)
    why += f" {explained(finished.ending)}" if finished.ending else ""
    wins, own = state.wins, state.seat if sum(seat.is_person for seat in state.seats) == 1 else None
    rows = [_row(finished, result, s, names, wins[s], is_own=s == own) for s in result.ranking]
    verdict = el(
        "div.verdict",
        seats.cheer(result.winners, names, reacts=page.settings.reactions),
        el("h2", stamp, narration.headline(result, names), tabindex=-1, aria_describedby="why"),
        el("p.why", el("span.quiet", narration.ending(table, names)), " ", why, id="why"),
    )
    panel = el(
        "section.panel",
        verdict,
        not beside and options.remarks,
        el("ol.ranking", rows),
        not beside and scores,
        felt_last and felt,
        aria_label=_("Result"),
        tabindex=0,
        key="result",
    )
    # Under Quick play the last tap may be on a tile, so Next round keeps off the hand's place.
    looks = {
        "in-match": sheet,
        "felt-last": felt_last,
        "quick": quick_play.is_on(page.settings, state),
    }
    node = el(
        "main.table.result" + frame.classes(looks),
        frame.table_bar(page, state, options),
        frame.announcer(state, narration.history(table, names)),
        panel,
        el(
            "div.afterwards",
            el("p", _how_it_counts(notes), options.next_up),
            page.can_update(playing=True) and button(Update, icon("download"), _("Update")),
            options.onward,
            key="afterwards",
        ),
        # The round's last tap was in this row, so nothing here leaves the result for good.
        el(
            "div.tools",
            button(OpenReview, _("Review")),
            icon_button(Share, "share", _("Share")),
            options.tools,
            options.history and frame.history_buttons(state),
            key="tools",
        ),
        beside and el("div.beside", options.remarks, scores, tabindex=0),
        not felt_last and felt,
        key="table",
    )
    key = f"result {frame.deal_key(state, game)}"
    return Screen("result", node, ".panel h2", board.drawing(key), position=(key, table.events))


def _pile(look: str, label: str, tiles: Sequence[Tile]) -> Node | None:
    if not tiles:
        return None
    return el(f"div.pile.{look}", el("small", label), el("div", map(named_card, tiles)))


def _row(
    finished: RevealedRound, result: Result, seat: int, names: Names, wins: int, *, is_own: bool
) -> Node:
    remainder, total = finished.remainders[seat], result.totals[seat]
    values = [counted(tile, remainder, finished.rules) for tile in remainder]
    lone = DOUBLE_BLANK in remainder and LONE_BLANK in values
    won, scoreboard = seat in result.winners, finished.scoreboard
    rounds = ngettext("{count} round won", "{count} rounds won", wins)
    return el(
        "li" + ".winner" * won + ".own" * is_own,
        seats.face(names.faces[seat]),
        el(
            "div.player",
            seats.seat_name(finished.table, seat, names),
            won and unseen_text(_("Winner")),
            el("small", seats.score_words(scoreboard, seat) if scoreboard else rounds),
        ),
        el(
            "div.piles",
            _pile("held", _("Hand"), finished.hands[seat]),
            _pile("gone", _("Discards"), finished.discards[seat]),
        ),
        el(
            "div.total",
            el("b", str(total)),
            " ",
            el("small", ngettext("pip left", "pips left", total)),
            lone and el("small", _("with 25")),
        ),
        data_seat=seat,
        data_total=total,
    )
