"""What a feature is given when it opens, and the values that features send each other."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, Protocol

from game.seat_state import SeatState
from game.setup import GameSetup
from ui.framework.markup import Child
from ui.framework.messages import Action, Message
from ui.framework.mode import Mode
from ui.framework.tab import Notice, Tab
from ui.framework.tasks import Task
from ui.profile.scorekeeper import Scorekeeper
from ui.profile.stored import StoredProfile
from ui.storage.games import SavedGames
from ui.storage.marks import RoundNotes
from ui.storage.store import Store
from ui.storage.stored_game import StoredGame


class MenuEntry(NamedTuple):
    """The button that opens a way to play, on Home and in the menu."""

    action: Action
    icon: str
    label: str
    about: str  # One short line.
    group: Literal["tables", "friends", "street", "practice"] = "practice"  # Its row on Home.
    value: str | None = None  # What the message carries.
    faces: tuple[int, ...] = ()
    has_turn: bool = False  # It is a table that waits for this device.


class Front(NamedTuple):
    """What a mode is about."""

    title: str
    setup: GameSetup
    state: SeatState | None


class Alert(NamedTuple):
    """News from a service for any screen. Its `title` is the tab's."""

    title: str
    banner: Child


class Service(Protocol):
    """Something that goes on whatever is in front, as the tables of people do."""

    def sync(self, modes: Sequence[Mode]) -> None: ...

    def tasks(self) -> Iterable[Task]: ...

    def storage_changed(self) -> None: ...

    def entries(self) -> list[MenuEntry]: ...

    def alert(self, front: Mode) -> Alert | None: ...


class Context(NamedTuple):
    tab: Tab
    store: Store
    games: SavedGames
    profile: StoredProfile
    scorekeeper: Scorekeeper
    services: list[Service]
    # These are looked up afresh at each call.
    in_progress: Callable[[], SeatState | None]  # The public state of the game in progress.
    front: Callable[[], Front | None]
    behind: Callable[[], Front | None]  # What Home stands in front of.
    entries: Callable[[], list[MenuEntry]]


class Beginning(NamedTuple):
    """The value of "begin", which makes this the game in progress in the place of any other."""

    game: StoredGame
    notice: Notice | None = None
    ask: Literal["new", "import"] | None = None  # The question, if play would be lost.

    @property
    def message(self) -> Message:
        return Message("begin", self)


class ShownRound(NamedTuple):
    """The value of "review-round" and "share-round"."""

    finished: SeatState
    notes: RoundNotes
    people: tuple[int, ...]  # The seats that were played on this device.
    step: int | None = None  # The move that a review opens on.
    daily_result: str | None = None  # A daily deal's result in words, which Share offers first.
