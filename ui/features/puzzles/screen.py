"""A puzzle on the table: the question, a wrong answer played out, or the reason."""

from typing import NamedTuple

from game.seat_state import RevealedRound
from game.tiles import Move
from ui.features.puzzles.attempt import Attempt
from ui.features.puzzles.themes import OWN, theme_lesson, theme_name
from ui.framework.markup import Child, Node, el
from ui.framework.mode import Screen
from ui.framework.tab import Tab
from ui.table import frame, hand
from ui.table.board import Board, arrange, seen_ends
from ui.table.turn import Turn
from ui.text import _
from ui.text.names import Names
from ui.text.narration import history, since_last_turn
from ui.text.terms import goal_name
from ui.widgets import bar, seats
from ui.widgets.parts import button, icon_button, minis


class Progress(NamedTuple):
    title: str
    words: str | None
    is_new: bool = False  # None of this theme is solved yet, so the question has its lesson.
    ending: str | None = None  # What is said of a run that has just ended.


def top_bar(tab: Tab, title: str, below: Child = None) -> Node:
    leave = icon_button("leave", "previous", _("Leave"))
    return frame.bar(title, el("div.commands", bar.help_and_menu(tab)), exit=leave, below=below)


def waiting(tab: Tab, title: str) -> Screen:
    top = bar.over_page(tab, el("h1", title, tabindex=-1), _("Leave"))
    return Screen("waiting", el("main.form", top, el("div.go", el("p", _("Starting…")))))


def _rules(attempt: Attempt) -> str:
    """Those that the answer can turn on. Puzzles differ in them."""
    table, names = attempt.view.table, attempt.names
    rules, seat = table.rules, attempt.view.seat
    partners = [names[other] for other in rules.team(seat) if other != seat]
    if rules.draw:
        stuck = _("Stuck players take more tiles.")
    else:
        stuck = _("Stuck players discard.") if rules.discard else _("Stuck players pass.")
    sentences = [stuck, *(_("{name} is your partner.", name=name) for name in partners)]
    sentences += [_("Double blank is 25") + "."] * rules.blank25
    if goal := attempt.setup.goal:
        sentences.append(f"{goal_name(*goal)}.")
    return " ".join(sentences)


def _question(attempt: Attempt, *, with_lesson: bool) -> Child:
    theme, table = attempt.puzzle.theme, attempt.view.table
    name, lesson = theme_name(theme), theme_lesson(theme)
    is_discard = attempt.view.legal[0].kind == "discard"
    asked = _("Which tile should you discard?") if is_discard else _("What is your best move?")
    intro: Child = [name, ": ", with_lesson and el("span.theme-lesson", lesson)]
    if theme == OWN:
        intro = lesson
    elif attempt.stage:
        intro = " ".join(since_last_turn(table, attempt.view.seat, history(table, attempt.names)))
    if attempt.stages > 1:
        step = _("Move {number} of {moves}.", number=attempt.stage + 1, moves=attempt.stages)
        intro = [intro, " ", step]
    return [intro, " ", el("b", asked), " ", el("span.in-force", _rules(attempt))]


def _pips_left(played: RevealedRound, names: Names) -> Node:
    result = played.result
    assert result is not None
    rows = []
    for seat in result.ranking:
        name, tiles = seats.seat_name(played.table, seat, names), minis(played.remainders[seat])
        rows.append(
            el("li.chair", name, el("span.minis", tiles), el("b", str(result.totals[seat])))
        )
    return el("div.aids", el("ul.hands", rows, aria_label=_("Pips left")), key="aids")


def _board(tab: Tab, attempt: Attempt) -> Board:
    names, failure = attempt.names, attempt.failure
    if failure is None:
        return hand.board(tab, attempt.turn, names)
    start = len(attempt.view.table.events)
    moves = zip(failure.table.events[start:], failure.moves[start:], strict=True)
    recent = [names.faces[event.seat] for event, move in moves if move.side]
    return arrange(failure.table, frame.reach(tab))._replace(recent=recent)


def _main_button(attempt: Attempt, move: Move | None, *, ends_run: bool) -> Node:
    if not (attempt.is_settled or attempt.failure):
        return hand.confirm_button(move, attempt.view.table)
    onward = _("Next move") if attempt.goes_on else _("Next puzzle")
    label = _("New run") if ends_run else _("Try again") if attempt.failure else onward
    return button("confirm", label, look=".primary", aria_keyshortcuts="C N", key=label)


def solving(tab: Tab, attempt: Attempt, progress: Progress, number: int) -> Screen:
    """`number` tells this puzzle from the one before."""
    names, failure = attempt.names, attempt.failure
    turn = Turn(failure.view(attempt.view.seat)) if failure else attempt.turn
    view, board = turn.view, _board(tab, attempt)
    ends = seen_ends(view.table, frame.reach(tab))
    outcome = attempt.outcome(ends)
    words = (
        outcome or (turn.note and turn.note()) or _question(attempt, with_lesson=progress.is_new)
    )
    aids = _pips_left(failure, names) if failure else hand.aids(tab.settings, turn, ends)
    key = f"puzzle {number}"
    node = el(
        "main.table.teaching.puzzle.with-lacks" + ".with-aids" * bool(aids),
        top_bar(tab, progress.title, progress.words),
        seats.around(view.table, view.seat, names, {}, lacks=not failure, discards=view.discards),
        hand.status([progress.ending and [el("b", progress.ending), " "], words]),
        hand.tiles(turn, key),
        frame.felt(board, ends, choosing=not outcome),
        aids,
        el(
            "div.tools",
            _main_button(attempt, None if outcome else turn.move, ends_run=bool(progress.ending)),
            button("hint", _("Show me"), enabled=not attempt.is_settled, aria_keyshortcuts="H"),
            button("themes", _("More")),
            key="tools",
        ),
        frame.side_log(tab, history(view.table, names)),
        key="table",
    )
    focus = "[data-action=confirm]" if attempt.is_settled or failure else hand.FIRST_PLAYABLE
    position = key, view, attempt.is_settled
    return Screen("puzzle", node, focus, board.drawing(key), position=position, preview=turn.move)
