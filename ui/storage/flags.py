"""What the page knows about a round besides its record."""

from typing import Literal, NamedTuple

from game.seat_state import RevealedRound

Counts = Literal["real", "practice", "again", "apart"]  # `Scorekeeper.judge` says which.


class FirstEnding(NamedTuple):
    moves: int  # Their checksum.
    counts: Counts


class RoundFlags(NamedTuple):
    practice: bool = False  # Undo, a hint or a restart was used before it first ended.
    counted: bool = False  # It is in the lifetime figures, or must stay out of them.
    daily: str | None = None  # The date whose daily deal it is.
    first: FirstEnding | None = None


class Challenge(NamedTuple):
    """Somebody else's attempt at the deal in play."""

    name: str
    played: RevealedRound
    practice: bool


class RoundNotes(NamedTuple):
    """What the table says about a round, besides what its host sends."""

    counts: Counts = "apart"
    helped: bool = False
    match_is_practice: bool = False
    is_scripted: bool = False  # The person's moves were not their own choice.
    # These two tell about hidden tiles, so they are given only once the round is over.
    seed: int = 0
    challenge: Challenge | None = None
