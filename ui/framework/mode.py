"""Modes and dialogs, and the steps by which they say where to go next."""

from collections.abc import Callable, Mapping
from typing import ClassVar, Literal, NamedTuple

from game.seat_state import SeatState
from game.setup import GameSetup
from ui.framework.effects import Download, Picture
from ui.framework.markup import Child, Node
from ui.framework.messages import Message
from ui.framework.tab import Notice
from ui.framework.tasks import Task
from ui.storage.bookmarks import Bookmark
from ui.storage.stored_game import StoredGame


class Screen(NamedTuple):
    name: Literal[
        "setup", "lobby", "play", "handoff", "result", "finale", "review", "puzzle", "ladder",
        "waiting", "fault",
    ]  # fmt: skip
    node: Node
    focus: str = "h1"  # A selector for where focus goes when it has nowhere else to be.
    board: Mapping[str, object] | None = None  # What the canvas shows.
    private: bool = False  # It shows a hand that others at the device must not see.
    # A tap is dropped if `position` has changed since, and one on Confirm if `preview` has.
    position: object = None
    preview: object = None
    is_for_room: bool = False  # It is read from across a room, so its text is very large.
    cloth: str | None = None  # The table of a place on the ladder, whichever the person has chosen.


class Mode:
    """One thing that a person can be doing. Only the mode in front is shown, or hears anything.

    After each `handle` comes `sync`, and then `task` and `screen`, which change nothing.
    """

    is_home: ClassVar[bool] = False
    is_side_game: ClassVar[bool] = False  # It survives a reload of its tab, by its bookmark.
    # The game that is stored for it, and that Export gives. With none, that gives the game behind.
    game: StoredGame | None = None
    is_group: ClassVar[bool] = False  # It is a table of people, which hides the game behind it.

    def handle(self, message: Message) -> "Step":
        return None

    def sync(self) -> None:
        """Catch up with whatever has changed, and play the sounds of that."""

    def screen(self) -> Screen:
        raise NotImplementedError

    def task(self) -> Task | None:
        """What the computer should be thinking about."""
        return None

    def leave(self) -> None:
        """Something else has come in front of it."""

    def replaces(self, other: "Mode") -> bool:
        """Whether opening this side game closes the other."""
        return type(other) is type(self)

    def storage_changed(self) -> None:
        """Another tab has stored something."""

    @property
    def bookmark(self) -> Bookmark:
        raise NotImplementedError

    @property
    def state(self) -> SeatState | None:
        """The round that it has on the table, if any, as the screen may show it."""
        return None

    @property
    def setup(self) -> GameSetup:
        """Its rules, which the rules screen describes, and its seats."""
        raise NotImplementedError

    @property
    def title(self) -> str:
        """What the first screen offers to continue."""
        raise NotImplementedError

    @property
    def is_at_rest(self) -> bool:
        """Whether a notice would now cover no play: it shows Home, or a result."""
        return self.is_home

    @property
    def cost_of_leaving(self) -> str | None:
        """What leaving would lose. If there is anything, the person is asked first."""
        return None

    @property
    def layers(self) -> int:
        """How many times Back applies inside it."""
        return 0


class Dialog:
    """It lies over the mode in front, whose task waits meanwhile."""

    name: str  # For `data-screen`.
    asks: ClassVar[bool] = False  # It ends in buttons that answer it, and has no Close button.
    is_text = False  # It has no control, so it takes the focus itself to scroll.
    under: "Dialog | None" = None  # What closing it returns to.

    def title(self) -> str:
        raise NotImplementedError

    def content(self) -> Child:
        raise NotImplementedError

    def handle(self, message: Message) -> "Step":
        return None

    def task(self) -> Task | None:
        return None


class SimpleDialog(Dialog):
    """A dialog with no state of its own. Its title and content are made afresh for each scene."""

    def __init__(
        self,
        name: str,
        title: Callable[[], str],
        content: Callable[[], Child],
        handle: Callable[[Message], "Step"] = lambda _message: None,
        *,
        is_text: bool = False,
    ) -> None:
        self.name, self.is_text = name, is_text
        self._title, self._content, self._handle = title, content, handle

    def title(self) -> str:
        return self._title()

    def content(self) -> Child:
        return self._content()

    def handle(self, message: Message) -> "Step":
        return self._handle(message)


class Done(NamedTuple):
    """Close `mode`, or else whichever dialog or mode is in front."""

    notice: Notice | None = None
    mode: Mode | None = None


# A mode or a dialog is opened, a message is routed, files go to the person, and None stays put.
Step = Mode | Dialog | Done | Message | Download | Picture | None
