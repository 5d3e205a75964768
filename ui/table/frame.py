"""What surrounds every round: the top bar, the felt and the log."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.seat_state import SeatState
from game.setup import GameSetup
from game.tiles import Side
from game.view import Table
from ui.framework.markup import Child, Node, el
from ui.framework.tab import Tab
from ui.table.board import Board, Ghost
from ui.table.layout import REACH
from ui.table.options import TableOptions
from ui.text import _, ngettext
from ui.text.narration import SeenEnds, end_name, ends_sentence
from ui.text.terms import goal_name
from ui.widgets.bar import commands
from ui.widgets.parts import bare_button, icon, icon_button, unseen_text

_TALL_FROM = (740, 820)  # Heights in pixels.


def reach(tab: Tab) -> float:
    """On a tall phone the rows are shorter, so the tiles are larger."""
    shape, height = tab.device.shape, tab.device.height
    return REACH[shape] - sum(shape == "phone" and height >= least for least in _TALL_FROM)


def reach_beside_panel(tab: Tab) -> float:
    """On an upright screen a panel leaves the table a strip, which long rows suit."""
    return REACH["strip" if tab.device.shape in ("phone", "tablet") else "phone"]


def classes(wanted: Mapping[str, object]) -> str:
    """The classes whose values are true, as ".one.other" for the name of an element."""
    return "".join(f".{name}" for name, applies in wanted.items() if applies)


def looks(tab: Tab, table: Table) -> dict[str, object]:
    """The classes that reserve room all through a round, so that the table does not jump."""
    rules = table.rules
    return {
        "with-lacks": tab.settings.lacks,
        "long-deal": rules.hand_size > 7 or rules.draw,
        "with-goal": table.scoreboard,
    }


def zoom_buttons() -> Node:
    zooms = (
        ("out", _("Zoom out"), "-"),
        ("in", _("Zoom in"), "+ ="),
        ("fit", _("Show the whole table"), "0"),
    )
    tool = partial(bare_button, "button.btn.tool", None)
    buttons = [
        tool(icon(name), data_camera=name, aria_label=label, title=label, aria_keyshortcuts=key)
        for name, label, key in zooms
    ]
    return el("div.zoom", buttons)


def bar(title: str, *buttons: Child, exit: Node | None = None, below: Child = None) -> Node:
    heading = el("div.heading", el("h1", title, tabindex=-1), below and el("p", below))
    return el("div.bar" + ".aside" * bool(exit), exit, heading, zoom_buttons(), buttons, key="bar")


def table_bar(tab: Tab, state: SeatState, options: TableOptions) -> Node:
    goal = GameSetup.of(state.table, state.seats, state.faces).goal
    buttons = commands(tab, can_restart="restart" in state.commands)
    below = options.subtitle
    if goal:
        sheet = unseen_text(_("Score sheet"), ": ")
        below = bare_button("button.goal", "sheet", sheet, goal_name(*goal))
    return bar(options.title, buttons, exit=options.exit, below=below)


def deal_key(state: SeatState, game: int) -> str:
    """The render key of the tiles and the table: a new deal is animated, and a new move is not."""
    return f"{game}.{state.dealt_at}"


def _end_key(ghost: Ghost, board: Board, ends: SeenEnds) -> str:
    """L and R go by where the ends lie on the screen, and not by the record's sides."""
    if len(board.ghosts) > 1:
        return "L" if ghost is min(board.ghosts, key=lambda each: each.spot.x) else "R"
    return "L" if ends.places[ghost.side == "R"] in ("left", "upper") else "R"


def felt(
    board: Board, ends: SeenEnds | None, *, choosing: bool = False, pointed: Side | None = None
) -> Node:
    """The canvas, with a real button over each end where the selected tile fits."""
    buttons = [
        el(
            "button.end" + ".pointed" * (ghost.side == pointed),
            type="button",
            key=ghost.side,
            data_end=ghost.side,
            aria_pressed=ghost.chosen,
            aria_keyshortcuts=_end_key(ghost, board, ends),
            aria_label=end_name(ghost.side, ends),
        )
        for ghost in board.ghosts
        if ghost.side and ends and choosing
    ]
    count = len(board.spots)
    size = count and ngettext("{count} tile on the table.", "{count} tiles on the table.", count)
    label = f"{size or ''} {ends_sentence(ends)}".strip()
    canvas = el("canvas", role="img", aria_label=label, tabindex=0, key="canvas")
    return el("div.felt", el("div.viewport", canvas, buttons), key="felt")


def log(sentences: Sequence[str]) -> Node:
    """Newest first, so that the latest move never needs scrolling to."""
    entries = [el("li", words, key=number) for number, words in enumerate(sentences)]
    if not entries:
        return el("p.quiet", _("No moves yet."))
    return el("ol.log", entries[::-1], reversed=True)


def side_log(tab: Tab, sentences: Sequence[str]) -> Node | None:
    if tab.device.shape != "desktop":
        return None
    title = _("Moves")
    content = el("h2", title), log(sentences)
    return el("section.side", content, aria_label=title, tabindex=0, key="side")


def announcer(state: SeatState, sentences: Sequence[str]) -> Node:
    """A screen reader speaks each sentence as it is added. They hold public facts only."""
    if state.cause == "undo":
        sentences = [_("Move undone.")]
    elif state.cause != "deal":
        sentences = sentences[state.moves_before - len(state.table.events) :]
    latest = enumerate(sentences[-len(state.seats) :])
    spoken = [el("p", words, key=f"{state.version}/{number}") for number, words in latest]
    return el("div.sr", spoken, aria_live="polite", key="announcer")


def history_buttons(state: SeatState) -> list[Node]:
    return [
        icon_button("undo", "undo", _("Undo"), "U", enabled="undo" in state.commands),
        icon_button("redo", "redo", _("Redo"), "Y", enabled="redo" in state.commands),
    ]
