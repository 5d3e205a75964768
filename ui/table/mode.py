"""A mode whose screen is a table."""

from game.seat_state import SeatState
from game.setup import GameSetup
from ui.loop.messages import Message
from ui.loop.thinker import Task
from ui.page.mode import Mode, Screen, Step
from ui.table.client import TableClient
from ui.table.options import TableOptions


class TableMode(Mode):
    """It passes everything on to its table. A feature adds its options and its own messages."""

    def __init__(self, table: TableClient) -> None:
        self.table = table

    def options(self) -> TableOptions:
        raise NotImplementedError

    def screen(self) -> Screen:
        return self.table.screen(self.options())

    def handle(self, message: Message) -> Step:
        return self.table.handle(message)

    def task(self) -> Task | None:
        return self.table.task()

    def leave(self) -> None:
        self.table.cover()

    @property
    def state(self) -> SeatState:
        return self.table.state

    @property
    def setup(self) -> GameSetup:
        state = self.state
        return GameSetup.of(state.table, state.seats, state.faces)

    @property
    def title(self) -> str:
        return self.options().title
