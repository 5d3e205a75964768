"""What goes with the hand on the screen, and is dropped when that hand or position goes."""

from collections.abc import Callable, Sequence
from functools import partial

from game.tiles import Move, Side, Tile
from game.view import View
from ui.loop.effects import Cue
from ui.loop.messages import Escape, Message, PickEnd, PickMove, PickTile
from ui.table.selection import Selection, refusal
from ui.text import _

Note = Callable[[], str | None]  # Put into words when shown, in the language of that moment.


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
        match message:
            case PickTile(tile=tile):
                return self._pick_tile(tile)
            case PickEnd(side=side):
                return self._pick_end(side)
            case PickMove(move=move) if move.tile:
                cue = self._pick_tile(move.tile)
                if move.side and self.selection.tile == move.tile:
                    return self._pick_end(move.side) or cue
                return cue
            case Escape() if self.note or not self.is_untouched:
                return self.select(self._given)
        return None

    def select(self, selection: Selection) -> Cue:
        if selection != self.selection or not self.hinted:
            self.selection, self.note = selection, None
            self.hint_progress, self.hinted = None, False
        return "select"

    def note_hint_progress(self, share: float) -> None:
        self.hint_progress = share

    def show_hint(self, move: Move, reason: Note) -> None:
        self.selection, self.note = Selection.of(move), reason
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
