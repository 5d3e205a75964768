"""The requests by which one part of the page opens a feature that it does not import."""

from game.seat_state import SeatState
from game.setup import GameSetup
from ui.page.mode import Request
from ui.storage.flags import RoundNotes
from ui.storage.hosted_game import HostedGame


class OpenHome(Request):
    def __init__(self, behind: tuple[str, GameSetup] | None, *, anew: bool = False) -> None:
        """`behind` is the title and setup of what it covers. `anew` means New game was agreed."""
        self.behind, self.anew = behind, anew


class OpenGame(Request):
    def __init__(self, game: HostedGame) -> None:
        self.game = game


class OpenPast(Request):
    def __init__(self, name: str, game: HostedGame) -> None:
        """As `ShowPast`, but of this game: the stored one is that of whichever game ended last."""
        self.name, self.game = name, game


class ReviewRound(Request):
    def __init__(
        self, finished: SeatState, notes: RoundNotes, people: tuple[int, ...], step: int | None
    ) -> None:
        """`people` are the seats that were played on this device."""
        self.finished, self.notes, self.people, self.step = finished, notes, people, step


class ShareRound(Request):
    def __init__(self, finished: SeatState, notes: RoundNotes) -> None:
        self.finished, self.notes = finished, notes


class OpenReplay(Request):
    def __init__(self, fragment: str) -> None:
        self.fragment = fragment


class OpenLobby(Request):
    """Host this table on several phones."""

    def __init__(self, setup: GameSetup) -> None:
        self.setup = setup


class ChangeTable(Request):
    """The form for the rules and the computers, which leads back to the lobby."""
