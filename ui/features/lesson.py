"""The guided round: a set deal on the real table, with every move scripted."""

from game.notation import parse_move
from game.view import Table
from ui.framework.context import Context
from ui.framework.markup import el
from ui.framework.messages import Message
from ui.framework.mode import Step
from ui.framework.tasks import Task
from ui.storage.bookmarks import Bookmark
from ui.storage.marks import Policy
from ui.storage.stored_game import Header, StoredGame, read_game
from ui.table.client import TableClient
from ui.table.local_game import LocalGame
from ui.table.options import TableOptions
from ui.table.result_screen import onward_button
from ui.table.table_mode import TableMode
from ui.table.turn import Selection
from ui.text import _
from ui.widgets.parts import icon_button

HANDS = (
    "0-5 1-1 1-2 1-4 1-5 2-5 4-4",
    "0-0 0-2 0-3 0-6 3-3 5-5 6-6",
    "0-1 1-6 2-2 2-3 2-4 3-4 3-6",
    "0-4 1-3 2-6 3-5 4-5 4-6 5-6",
)
# The learner sits at seat 0, so makes every fourth move. Seat 1 goes out and loses, 22 to 5.
MOVES = (
    *("0-0", "0-1L", "1-3L", "0-5R"),
    *("3-3L", "3-6L", "2-6L", "2-5R"),
    *("0-2R", "2-4L", "4-6L", "x1-1"),
    *("0-6L", "x2-2", "0-4R", "4-4R"),
    *("0-3L", "3-4L", "4-5R", "1-5R"),
    *("x5-5", "1-6R", "5-6R", "1-4L"),
    "x6-6",
)
_SCRIPT = tuple(map(parse_move, MOVES))


class Lesson(TableMode):
    is_side_game = True

    def __init__(self, moves: str | None, context: Context) -> None:
        """`moves` is how many have been made, as its bookmark has it."""
        dealt = {"hands": [hand.split() for hand in HANDS], "moves": list(MOVES[: int(moves or 0)])}
        record = {"format": "gaple", "version": 1, "rules": {}, "rounds": [dealt]}
        header = Header(0, Policy(undo=False, counts=False))
        game = StoredGame(read_game(record).host.match, header, script=_SCRIPT)
        self.game, self._tab = game, context.tab
        self._read = -1  # After how many moves Next was last pressed.
        super().__init__(TableClient(LocalGame(game, context), context.tab, _SCRIPT))

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("lesson", str(len(self.state.table.events)))

    @property
    def _awaits(self) -> bool:
        """At the start, and after each of the learner's moves, the others wait for Next."""
        events = self.state.table.events
        return (not events or events[-1].seat == self.state.seat) and self._read != len(events)

    def task(self) -> Task | None:
        return None if self._awaits and not self.table.is_staging else super().task()

    def handle(self, message: Message) -> Step:
        match message.action:
            case "confirm" if self._awaits:
                self._read = len(self.state.table.events)
            case "hint":
                if (turn := self.table.turn) and turn.scripted:
                    self._tab.sound(turn.select(Selection.of(turn.scripted)))
            case _:
                return super().handle(message)
        return None

    def options(self) -> TableOptions:
        state, turn = self.state, self.table.turn
        selected, ready = (bool(turn.selection.tile), bool(turn.move)) if turn else (False, False)
        words = advice(state.table, selected=selected, ready=ready)
        options = TableOptions(_("Lesson"), onward_button("leave", _("Finish")))
        if state.revealed:
            return options._replace(remarks=el("p.coach", words))
        leave = icon_button("leave", "previous", _("Leave the lesson"))
        return options._replace(exit=leave, advice=words, awaits=self._awaits)


def advice(table: Table, *, selected: bool, ready: bool) -> str:
    """What the coach says now. `ready` means that the scripted move awaits only Confirm."""
    turns = sum(event.seat == 0 for event in table.events)
    if table.turn is None:
        return _(
            "Sari ran out of tiles first, yet you win! Her discards count against her, and you "
            "have the fewest pips left."
        )
    if table.turn != 0:
        return (
            _(
                "The dots on a tile are called pips. Try to be left with the fewest. The double "
                "blank goes first."
            ),
            _("Well placed. The white circles show the numbers at the two open ends."),
            _("The end you choose decides what the next player must match."),
            _("Your discard stays face down, and its 2 pips count against you at the end."),
            _("The round ends when someone runs out of tiles, or when nobody can play."),
            _("The others must discard too when they can’t play. Look under their names."),
            _("Sari has one tile left. Will finishing first be enough?"),
        )[turns]
    if ready and turns == 0:
        return _("The tile is not played yet. Press the yellow button to confirm.")
    if ready and turns == 1:
        return _("Its 5 touches the 5 on the table, and its 2 becomes the end. Now confirm.")
    if selected and turns == 1:
        return _(
            "It fits both ends. Each circle shows what that end would become. Tap the one with the "
            "arrow."
        )
    return (
        _("Touching numbers must match. One end is a blank, so pick your 0–5."),
        _("The ends are 2 and 5. Pick your 2–5."),
        _(
            "You have no 6 or blank, so you must discard. Its pips still count, so pick the small "
            "double 1."
        ),
        _("A double lies crosswise and fits only one number. Place your double 4 while you can."),
        _("Big tiles cost the most if you are left with them. Place your 1–5."),
        _("One more: place your 1–4 and keep the smaller tile."),
    )[turns]
