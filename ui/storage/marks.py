"""What is known about a game besides its record."""

from typing import Literal, NamedTuple

from game.seat_state import RevealedRound
from game.seats import Seat

# How a round counts. "again" is any ending of a deal but its first. "apart" is a round that people
# share on one device, or that somebody else may have played, such as the last one of a file.
Counts = Literal["real", "practice", "again", "apart"]


class Policy(NamedTuple):
    """What a game allows, and what follows from it. It is stored with the game."""

    undo: bool = True  # With redo and restart.
    hints: bool = True
    counts: bool = True  # Whether its rounds can enter the profile.
    is_one_deal: bool = False  # Only its first attempt is stored, and it is never the last result.
    keeps_rounds: bool = True  # False if something else stores its finished rounds.
    rung: str | None = None  # The rung that winning the match opens.


class FirstEnding(NamedTuple):
    moves: int | None  # Their checksum, or None if the round came in a file.
    counts: Counts


class Marks(NamedTuple):
    """What has happened in the round in play, besides its moves."""

    helped: bool = False  # Undo, a hint or a restart was used.
    day: str | None = None  # The date whose daily deal it is.
    first: FirstEnding | None = None
    all_real: bool = True  # Every round before it counted, so the match can too.
    moved: tuple[int, ...] = ()  # Guests' seats whose tiles the host's device could show.
    here: tuple[int, ...] | None = None  # The seats on this device, unless all people were on it.
    steps: int = 0  # Rises with each move, undo and restart, so the later of two copies is known.


class Challenge(NamedTuple):
    """Somebody else's attempt at the deal in play."""

    name: str
    played: RevealedRound
    practice: bool


class FinishedRound(NamedTuple):
    """What a game emits when a round ends. The figures, the streak and a rung follow from it."""

    game: int
    played: RevealedRound
    seats: tuple[Seat, ...]
    seat: int  # The seat of the person whose profile the round may enter.
    counts: Counts
    marks: Marks = Marks()
    rung: str | None = None
    among_people: bool = False  # It was played at a table of several devices.


class RoundNotes(NamedTuple):
    """What the table says about a round, besides what its host sends."""

    policy: Policy
    counts: Counts = "apart"
    marks: Marks = Marks()
    # These two tell about hidden tiles, so they are given only once the round is over.
    seed: int = 0
    challenge: Challenge | None = None

    @property
    def is_practice(self) -> bool:
        return self.marks.helped if self.counts == "apart" else self.counts != "real"

    @property
    def match_is_practice(self) -> bool:
        return self.counts != "apart" and not (self.marks.all_real and self.counts == "real")
