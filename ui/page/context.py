"""What a feature is given when it opens."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.seat_state import SeatState
from game.setup import GameSetup
from ui.loop.messages import Message
from ui.page.page import Page
from ui.profile.dailies import Dailies
from ui.profile.scorekeeper import Scorekeeper
from ui.profile.stored import StoredProfile
from ui.storage.hosted_game import HostedGame
from ui.storage.store import Section


class MenuEntry(NamedTuple):
    """The button that opens a way to play, on the first screen and in the menu."""

    message: type[Message]
    icon: str
    label: str
    about: str  # One short line.
    # Where the first screen lists it. What is "waiting" to be gone back to comes first.
    group: Literal["waiting", "games", "friends", "practice"] = "practice"
    value: str | None = None  # What the message carries.
    in_menu: bool = True  # False if only the first screen answers the message.


class AppContext(NamedTuple):
    """Nothing here leads to the saved game itself, so no side game can change it."""

    page: Page
    store: Section  # The feature's own keys.
    profile: StoredProfile
    scorekeeper: Scorekeeper
    dailies: Dailies
    keep_past: Callable[[HostedGame], None]  # Makes a finished round the menu's last result.
    # These are looked up afresh at each call. The states are covered.
    saved_game: Callable[[], SeatState | None]
    front_state: Callable[[], SeatState | None]
    front_setup: Callable[[], GameSetup]
    last_table: Callable[[], GameSetup]
    entries: Callable[[], list[MenuEntry]]
