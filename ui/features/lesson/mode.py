"""The guided round: a set deal on the real table, with every move scripted."""

from game.host import Host
from game.notation import parse_move
from game.tiles import Move
from game.view import View
from ui.features.lesson.script import HANDS, MOVES, advice
from ui.loop.messages import Confirm, Hint, Leave, Message
from ui.loop.thinker import Task
from ui.page.context import AppContext
from ui.page.mode import Mode, Step
from ui.storage.bookmarks import Bookmark
from ui.storage.hosted_game import HostedGame
from ui.table.client import TableClient
from ui.table.local_link import LocalLink
from ui.table.mode import TableMode
from ui.table.options import TableOptions
from ui.table.result_screen import onward_button
from ui.table.selection import Selection
from ui.text import _
from ui.widgets.markup import el
from ui.widgets.parts import icon_button

_SCRIPT = tuple(map(parse_move, MOVES))


def start(message: Message, context: AppContext) -> Step:
    return Lesson(0, context)


def resume(place: str, context: AppContext) -> Mode:
    return Lesson(int(place), context)


def _scripted(view: View) -> Move:
    return _SCRIPT[len(view.table.events)]


class Lesson(TableMode):
    is_side_game = True

    def __init__(self, moves: int, context: AppContext) -> None:
        dealt = {"hands": [hand.split() for hand in HANDS], "moves": list(MOVES[:moves])}
        game = HostedGame.read({"format": "gaple", "version": 1, "rules": {}, "rounds": [dealt]})
        game.id, game.host = 0, Host(game.host.match, script=_SCRIPT, rewinds=False)
        self.game, self._page = game, context.page
        self._read = -1  # After how many moves Next was last pressed.
        super().__init__(
            TableClient(LocalLink(game, context, counts=False), context.page, _scripted)
        )

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("lesson", str(len(self.state.table.events)))

    @property
    def _awaits(self) -> bool:
        """At the start, and after each of the learner's moves, the others wait for Next."""
        events = self.state.table.events
        return (not events or events[-1].seat == self.state.seat) and self._read != len(events)

    def task(self) -> Task | None:
        return None if self._awaits and not self.table.is_ending else super().task()

    def handle(self, message: Message) -> Step:
        match message:
            case Confirm() if self._awaits:
                self._read = len(self.state.table.events)
            case Hint():
                if (turn := self.table.turn) and turn.scripted:
                    self._page.sound(turn.select(Selection.of(turn.scripted)))
            case _:
                return super().handle(message)
        return None

    def options(self) -> TableOptions:
        state, turn = self.state, self.table.turn
        selected, ready = (bool(turn.selection.tile), bool(turn.move)) if turn else (False, False)
        words = advice(state.table, selected=selected, ready=ready)
        options = TableOptions(_("Lesson"), onward_button(Leave, _("Finish")), history=False)
        if state.revealed:
            return options._replace(remarks=el("p.coach", words))
        leave = icon_button(Leave, "previous", _("Leave the lesson"))
        return options._replace(exit=leave, advice=words, awaits=self._awaits)
