"""Modes and dialogs, and the steps by which they say where to go next."""

from collections.abc import Mapping
from typing import ClassVar, Literal, NamedTuple

from game.seat_state import SeatState
from game.setup import GameSetup
from ui.loop.effects import Download, Picture
from ui.loop.messages import Message
from ui.loop.thinker import Task
from ui.page.page import Notice
from ui.storage.bookmarks import Bookmark
from ui.storage.hosted_game import HostedGame
from ui.widgets.markup import Child, Node


class Screen(NamedTuple):
    name: Literal[
        "setup",
        "lobby",
        "play",
        "handoff",
        "result",
        "finale",
        "review",
        "puzzle",
        "ladder",
        "waiting",
        "fault",
    ]
    node: Node
    focus: str = "h1"  # A selector for where focus goes when it has nowhere else to be.
    board: Mapping[str, object] | None = None  # What the canvas shows.
    private: bool = False  # It shows a hand that others at the device must not see.
    # A tap is dropped if `position` has changed since, and one on Confirm if `preview` has.
    position: object = None
    preview: object = None
    cloth: str | None = None  # The table of a place on the ladder, whichever the person has chosen.


class Mode:
    """One thing that a person can be doing. Only the mode in front is shown, or hears anything."""

    is_home: ClassVar[bool] = False
    is_side_game: ClassVar[bool] = False  # It survives a reload of its tab, by its bookmark.
    game: HostedGame | None = None  # What Export gives. With none, it gives the game behind.
    hides_game_behind: ClassVar[bool] = False

    def handle(self, message: Message) -> "Step":
        return None

    def screen(self) -> Screen:
        raise NotImplementedError

    def task(self) -> Task | None:
        """What the computer should be thinking about."""
        return None

    def leave(self) -> None:
        """Something else has come in front of it."""

    def close(self) -> None:
        """It has gone for good."""

    def replaces(self, other: "Mode") -> bool:
        """Whether opening this side game closes the other."""
        return type(other) is type(self)

    def save(self) -> None:
        """Store whatever outlives the tab."""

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
    def layers(self) -> int:
        """How many times Back applies inside it."""
        return 0


class Dialog:
    """It lies over the mode in front, which pauses."""

    name: ClassVar[str]  # For `data-screen`.
    asks: ClassVar[bool] = False  # It ends in buttons that answer it, and has no Close button.
    is_text: ClassVar[bool] = False  # It has no control, so it takes the focus itself to scroll.
    under: "Dialog | None" = None  # What closing it returns to.

    def title(self) -> str:
        raise NotImplementedError

    def content(self) -> Child:
        raise NotImplementedError

    def handle(self, message: Message) -> "Step":
        return None

    def task(self) -> Task | None:
        return None


class Begin(NamedTuple):
    """Make this the game in progress, in the place of any other."""

    game: HostedGame
    notice: Notice | None = None
    ask: Literal["new", "import"] | None = None  # The question, if play would be lost.


class Done(NamedTuple):
    """Close `mode`, or else whichever dialog or mode is in front."""

    notice: Notice | None = None
    mode: Mode | None = None


class Request:
    """Opens a feature with more than a message can carry. See ui/shell/catalogue.py."""


# A mode or a dialog is opened, files go to the person, and None stays put.
Step = Mode | Dialog | Begin | Done | Request | Download | Picture | None
