"""What one kind of game adds to the table's screens."""

from collections.abc import Mapping
from typing import NamedTuple

from ui.framework.markup import Child, Node
from ui.widgets.seats import Reaction


class TableOptions(NamedTuple):
    title: str
    onward: Node  # The result's main button.
    exit: Node | None = None  # Leaves a side game, from the bar.
    tools: Child = None  # More buttons for the row at the bottom.
    subtitle: Child = None
    awaits: bool = False  # Play waits for the advice to be read, and Confirm says so.
    is_sent: bool = False  # A move is on its way to the host, and its hand stays covered.
    history: bool = True  # Whether there is Undo and Redo. The game's policy sets these two.
    hints: bool = True
    advice: Child = None  # A teacher's words, in the place of the prompt.
    # By seat: a bubble, in the place of any reaction to a move, and a word for the plate.
    bubbles: Mapping[int, Reaction] = {}
    marks: Mapping[int, str] = {}
    # These are for the result.
    remarks: Child = None
    next_up: str | None = None
