"""The revealed hand and all that goes with it: the prompt, Confirm and the counting aids."""

from collections.abc import Sequence

from game.tiles import DRAW, PASS, Move, Tile, ends_after
from game.view import Table
from ui.framework.markup import Child, Node, el
from ui.framework.tab import Tab
from ui.storage.settings import Settings
from ui.table.board import Board, arrange, coloured
from ui.table.frame import classes, reach
from ui.table.turn import Turn
from ui.text import _
from ui.text.names import Names
from ui.text.narration import SeenEnds, ends_sentence, move_name, tile_name
from ui.text.terms import first_opening
from ui.widgets.parts import button, card, minis, progress_bar, unseen_text

FIRST_PLAYABLE = "[data-tile][data-playable]"


def board(tab: Tab, turn: Turn, names: Names) -> Board:
    view = turn.view
    plain = arrange(view.table, reach(tab), turn.selection.offered(view), turn.move)
    return coloured(plain, view.table, view.seat, names.faces).lighting(view.table, turn.lit)


def _arrival(tile: Tile, place: int, drawn: Sequence[Tile]) -> int:
    """When a tile is seen to come. However many there are, they take no longer than seven."""
    return 7 * (drawn.index(tile) + 1) // max(len(drawn), 2) if tile in drawn else min(place, 7)


def tiles(turn: Turn, deal: object, *, quick: bool = False) -> Node:
    """`deal` keys the tiles, so that a new deal is animated and a new move is not."""
    view, selection, pointed = turn.view, turn.selection, turn.scripted and turn.scripted.tile
    legal = view.legal
    playable = {move.tile for move in legal}
    # One key goes round the tiles that can be played, as a long hand has too few digits.
    in_order = [tile for tile in view.hand if tile in playable]
    later = [tile for tile in in_order if selection.tile and tile > selection.tile]
    following = next(iter(later or in_order), None)
    confirming = quick and turn.move and turn.move.tile
    buttons = []
    for number, tile in enumerate(view.hand, 1):
        name, unfit = tile_name(tile), bool(legal) and tile not in playable
        looks = {"unfit": unfit, "pointed": tile == pointed, "drawn": tile in turn.drawn}
        keys = [str(number)] * (number <= 9) + ["T"] * (tile == following)
        buttons.append(
            el(
                "button.pick" + classes(looks),
                card(*tile),
                type="button",
                key=f"{deal}/{tile}",
                # `--held` is on each tile: on their parent, a move would style them all twice.
                style=f"--n:{_arrival(tile, number, turn.drawn)};--held:{len(view.hand)}",
                data_tile=str(tile),
                data_action="confirm-tile" if tile == confirming else None,
                data_playable="" if tile in playable else None,
                aria_label=_("{tile}, does not fit", tile=name) if unfit else name,
                aria_pressed=tile == selection.tile,
                aria_keyshortcuts=" ".join(keys) or None,
            )
        )
    look = ".discarding" if legal and legal[0].kind == "discard" else ""
    look += ".long" * (len(view.hand) > 8)
    label = _("Your hand")
    return el(f"div.hand{look}", buttons, role="group", aria_label=label, tabindex=-1, key="hand")


def status(words: Child, recent: Child = None, *, hinted: bool = False) -> Node:
    """It stays in the page while empty: a screen reader speaks only what changes in it."""
    line = el("span", el("span.recent", recent, aria_hidden=True), el("span", words, role="status"))
    return el("p.status" + ".hinted" * hinted, line, key="status")


def thinking(share: float) -> Child:
    return [_("Thinking…"), " ", progress_bar(share, _("Thinking…"))]


def _preview(move: Move | None, ends: SeenEnds | None) -> str:
    if move and move.kind == "discard":
        return _("It goes face down, and its pips still count.")
    if after := move and ends_after(ends and ends.numbers, move):
        left, right = ends.in_order(after) if ends else after
        return _("The ends will be {left} and {right}.", left=left, right=right)
    return _("It fits both ends. Choose one on the table.")


def prompt(turn: Turn, ends: SeenEnds | None) -> Child:
    """What to do next, on the viewer's turn. It is read aloud, so it names no tile in the hand."""
    view, move, spoken_ends = turn.view, turn.move, unseen_text(" ", ends_sentence(ends))
    if move == PASS:
        return [_("No tile fits, so you must pass."), spoken_ends]
    if move == DRAW:
        return [_("No tile fits, so you must take more."), spoken_ends]
    if ends is None and view.table.leader is None:
        return [_("Your turn."), " ", first_opening(view.table.rules)]
    if turn.selection.tile:
        given = turn.is_untouched and [_("Your turn."), spoken_ends, " "]
        return [given, _preview(move, ends)]
    if ends is None and view.table.rules.opening == "any":
        return _("Your turn. Open the table with any tile.")
    if ends is None:
        return _("Your turn. Open the table with a double.")
    if view.legal[0].kind == "discard":
        return [_("Nothing fits. Pick a tile to discard."), spoken_ends]
    return [_("Your turn. Pick a tile."), spoken_ends]


def confirm_button(move: Move | None, table: Table) -> Node:
    """Each position has a button of its own, so that a double tap cannot make two moves."""
    ends = table.ends
    label = _("Confirm")
    if move == PASS:
        label = _("Pass")
    elif move == DRAW:
        label = _("Draw")
    elif move and move.kind == "discard":
        label = _("Discard")
    elif move and ends:
        label = _("Place on {number}", number=ends[move.kind == "R"])
    elif move:
        label = _("Place")
    return button(
        "confirm",
        label,
        move and move.tile and unseen_text(": ", tile_name(move.tile)),
        look=".primary",
        enabled=move is not None,
        aria_keyshortcuts="C",
        key=len(table.events),
    )


def aids(settings: Settings, turn: Turn | None, ends: SeenEnds | None) -> Node | None:
    """The counting aids keep their room under the cover, so that the table does not jump."""
    if not (settings.unseen or settings.positions):
        return None
    view, chosen = (turn.view, turn.move) if turn else (None, None)
    unseen = view and [el("h2", _("Tiles you have not seen")), el("div.minis", minis(view.unseen))]
    positions = view and [
        button("position", move_name(move, ends), data_value=str(move), aria_pressed=move == chosen)
        for move in view.legal
        if move.tile
    ]
    moves = el("div.positions", positions, role="group", aria_label=_("Moves you can make"))
    shown = settings.unseen and el("div.unseen", unseen), settings.positions and moves
    return el("div.aids", shown, key="aids")
