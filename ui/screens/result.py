"""The end of a round: every tile face up, the ranking, and why."""

from collections.abc import Sequence

from game.round import Round
from game.scoring import LONE_BLANK, Result, counted
from game.tiles import DOUBLE_BLANK, Tile
from ui import narration
from ui.board import arrange
from ui.coach import daily, lesson
from ui.markup import Node, el
from ui.narration import Names
from ui.screens import frame
from ui.screens.parts import Screen, button, icon, named_card, unbroken, unseen_text
from ui.session import Session
from ui.state import State
from ui.text import _, ngettext


def screen(state: State) -> Screen:
    session = state.session
    assert session is not None
    finished = session.finished
    assert finished is not None
    result, names = finished.result, Names(session.seats)
    assert result is not None
    table, teaching = finished.table, session is state.lesson
    board = arrange(table, frame.reach(state))
    why = narration.verdict(finished.remainders, table.rules, result, names)
    rows = [_row(session, finished, result, seat, names) for seat in result.ranking]
    panel = el(
        "section.panel",
        el("h2", narration.headline(result, names), tabindex=-1, aria_describedby="why"),
        el("p.why", el("span.quiet", narration.ending(table, names)), " ", unbroken(why), id="why"),
        teaching and el("p.coach", lesson.advice(session, selected=False, ready=False)),
        _daily(state, session, result),
        el("ol.ranking", rows),
        el(
            "div.afterwards",
            not teaching and el("p", narration.next_leader(table.rules, result, names)),
            button("share", icon("share"), _("Share")),
            state.can_update and button("update", icon("download"), _("Update")),
        ),
        aria_label=_("Result"),
        key="result",
    )
    onward = ("leave-lesson", _("Finish")) if teaching else ("next-round", _("Next round"))
    node = el(
        "main.table.result",
        frame.round_bar(state, session),
        frame.announcer(session, names),
        panel,
        el(
            "div.tools",
            button(*onward, look=".primary", aria_keyshortcuts="N"),
            button("review", _("Review")),
            not teaching and frame.history_buttons(state, session),
            key="tools",
        ),
        frame.felt(table, board),
        key="table",
    )
    return Screen(node, ".panel h2", board, f"result {session.deal_stamp}")


def _pile(look: str, label: str, tiles: Sequence[Tile]) -> Node | None:
    if not tiles:
        return None
    return el(f"div.pile.{look}", el("small", label), el("div", map(named_card, tiles)))


def _row(session: Session, finished: Round, result: Result, seat: int, names: Names) -> Node:
    remainder, total = finished.remainders[seat], result.totals[seat]
    values = [counted(tile, remainder, finished.rules) for tile in remainder]
    wins, place = session.tally.wins[seat], result.ranking.index(seat) + 1
    lone = DOUBLE_BLANK in remainder and LONE_BLANK in values
    won = seat in result.winners
    return el(
        "li" + ".winner" * won,
        el("span.place", str(place), aria_hidden=True),
        el(
            "div.player",
            frame.seat_name(finished.table, seat, names),
            won and unseen_text(_("Winner")),
            el("small", ngettext("{count} round won", "{count} rounds won", wins)),
        ),
        el(
            "div.piles",
            _pile("held", _("Hand"), finished.hands[seat]),
            _pile("gone", _("Discards"), finished.discards[seat]),
        ),
        el(
            "div.total",
            unseen_text(_("Remainder:")),
            el("b", str(total)),
            lone and el("small", _("with 25")),
        ),
        data_seat=seat,
        data_total=total,
        style=f"--n:{place}",
    )


def _daily(state: State, session: Session, own: Result) -> Node | None:
    if not session.marks.daily:
        return None
    expert = state.expert_results.get(session.marks.daily)
    if expert is None:
        return el("p.coach", _("Expert is playing your tiles…"), role="status")
    (place, total), (its_place, its_total) = (
        (result.ranking.index(daily.SEAT) + 1, result.totals[daily.SEAT])
        for result in (own, expert)
    )
    if (place, total) == (its_place, its_total):
        verdict = _("You matched Expert.")
    elif (place, total) < (its_place, its_total):
        verdict = _("You did better than Expert!")
    else:
        verdict = _("Expert did better today.")
    figures = _(
        "From your seat it took place {its_place} with {its_total}; you took place {place} with "
        "{total}.",
        its_place=its_place,
        its_total=its_total,
        place=place,
        total=total,
    )
    practice = session.marks.practice and [" ", _("This round counts as practice.")]
    return el("p.coach", el("b", verdict), " ", figures, practice, role="status", data_daily="")
