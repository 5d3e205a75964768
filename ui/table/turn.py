"""What goes with the hand on the screen, and is dropped when that hand or position goes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.notation import parse_move, parse_tile
from game.tiles import Move, Side, Tile
from game.view import Placed, Table, View
from ui.framework.effects import Cue
from ui.framework.messages import Message
from ui.text import _
from ui.text.terms import first_opening

Note = Callable[[], str | None]  # Put into words when shown, in the language of that moment.


class Selection(NamedTuple):
    """The move being put together. It lives outside the history and only ever previews."""

    tile: Tile | None = None
    side: Side | None = None

    @classmethod
    def of(cls, move: Move) -> "Selection":
        return cls(move.tile, move.side)

    @classmethod
    def at_first(cls, view: View) -> "Selection":
        """If only one tile fits, it is selected for the person."""
        tiles = {move.tile for move in view.legal}
        return cls(tiles.pop()) if len(tiles) == 1 else cls()

    def offered(self, view: View) -> list[Move]:
        """The legal moves of the selected tile."""
        return [move for move in view.legal if self.tile and move.tile == self.tile]

    def move(self, view: View) -> Move | None:
        """What Confirm would do now."""
        legal, ends = view.legal, view.table.ends
        if legal and legal[0].tile is None:
            return legal[0]
        offered = self.offered(view)
        if len(offered) == 1:
            return offered[0]
        side = self.side or (_shorter_arm(view.table) if ends and ends[0] == ends[1] else None)
        return next((move for move in offered if move.side == side), None)


def _shorter_arm(table: Table) -> Side:
    """Playing on the shorter arm keeps the line compact."""
    sides = [event.side for event in table.events if isinstance(event, Placed)]
    return "L" if sides.count("L") < sides.count("R") else "R"


def refusal(view: View, tile: Tile) -> str | None:
    """Why `tile` cannot be selected, if it cannot. Read aloud, it names no tile in the hand."""
    table = view.table
    if any(move.tile == tile for move in view.legal):
        return None
    if table.turn != view.seat:
        return _("Wait for your turn.")
    if table.ends is None:
        if table.leader is None:
            return first_opening(table.rules)
        return _("Only a double can open the table.")
    left, right = table.ends
    if left == right:
        return _("That tile does not fit: it has no {number}.", number=left)
    return _("That tile does not fit: it has no {left} or {right}.", left=left, right=right)


class Turn:
    def __init__(
        self, view: View, scripted: Move | None = None, drawn: Sequence[Tile] = ()
    ) -> None:
        """With a `scripted` move no other can be chosen, and the learner picks even that."""
        self.view, self.scripted, self.drawn = view, scripted, drawn
        self._given = Selection() if scripted else Selection.at_first(view)
        self.selection = self._given
        self.note: Note | None = None  # Why a tile was refused, or the hint's reason.
        self.hint_progress: float | None = None  # From 0 to 1, while a hint is worked out.
        self.hinted = False
        self.lit: Sequence[Tile] = ()  # The tiles of the line that the hint's reason speaks of.

    @property
    def move(self) -> Move | None:
        """What Confirm would do now."""
        move = self.selection.move(self.view)
        return move and (self.scripted or move)

    @property
    def pointed_end(self) -> Side | None:
        return self.scripted.side if self.scripted and not self.move else None

    @property
    def is_untouched(self) -> bool:
        return self.selection == self._given

    def handle(self, message: Message) -> Cue | None:
        """Follow a choice of tile or end, and say how it sounds. Nothing here commits a move."""
        match message.action:
            case "tile":
                return self._pick_tile(parse_tile(message.value))
            case "end":
                return self._pick_end(message.value)
            case "position" if (move := parse_move(message.value)).tile:
                cue = self._pick_tile(move.tile)
                if move.side and self.selection.tile == move.tile:
                    return self._pick_end(move.side) or cue
                return cue
            case "escape" if self.note or not self.is_untouched:
                return self.select(self._given)
        return None

    def dropped(self, tile: str, side: Side | None) -> Move | None:
        """The legal move that puts `tile` at that end. An empty table has no side."""
        move = Move(side or "open", parse_tile(tile))
        return move if move in self.view.legal else None

    def select(self, selection: Selection) -> Cue:
        if selection != self.selection or not self.hinted:
            self.selection, self.note, self.lit = selection, None, ()
            self.hint_progress, self.hinted = None, False
        return "select"

    def note_hint_progress(self, share: float) -> None:
        self.hint_progress = share

    def show_hint(self, move: Move, reason: Note, lit: Sequence[Tile]) -> None:
        self.selection, self.note, self.lit = Selection.of(move), reason, lit
        self.hint_progress, self.hinted = None, True

    def _refuse(self, why: Note) -> Cue:
        self.select(self._given)
        self.note = why
        return "refuse"

    def _pick_tile(self, tile: Tile) -> Cue | None:
        if tile not in self.view.hand:
            return None
        if refusal(self.view, tile):
            return self._refuse(partial(refusal, self.view, tile))
        if self.scripted and tile != self.scripted.tile:
            return self._refuse(
                lambda: _("That would be allowed, but for now pick the tile with the arrow.")
            )
        return self.select(Selection(tile)) if tile != self.selection.tile else None

    def _pick_end(self, side: Side) -> Cue | None:
        move = Move(side, self.selection.tile)
        if move not in self.view.legal:
            return None
        if self.scripted and side != self.scripted.side:
            self.note = lambda: _("That would be allowed, but for now choose the other end.")
        elif move != self.move:
            return self.select(Selection.of(move))
        return None
