"""A mode whose screen is a table."""

from game.seat_state import SeatState
from game.setup import GameSetup
from ui.framework.messages import Message
from ui.framework.mode import Mode, Screen, Step
from ui.framework.tasks import Task
from ui.table.client import TableClient
from ui.table.options import TableOptions


class TableMode(Mode):
    """It passes everything on to its table. A feature adds its options and its own messages."""

    def __init__(self, table: TableClient) -> None:
        self.table = table

    def options(self) -> TableOptions:
        raise NotImplementedError

    def allowed(self) -> TableOptions:
        """The feature's options, with what the game's policy allows."""
        policy = self.table.game.notes().policy
        return self.options()._replace(history=policy.undo, hints=policy.hints)

    def sync(self) -> None:
        self.table.sync()

    def screen(self) -> Screen:
        return self.table.screen(self.allowed())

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
    def is_at_rest(self) -> bool:
        return self.state.revealed is not None and not self.table.is_staging

    @property
    def title(self) -> str:
        return self.options().title
