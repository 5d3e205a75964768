"""What Python asks the browser to do once. `EFFECTS` in page.js has an entry for each."""

from typing import Literal, NamedTuple

Cue = Literal[
    "select", "refuse", "place", "double", "discard", "pass", "draw", "deal",
    "blocked", "win", "end", "finale",
]  # fmt: skip


class Sound(NamedTuple):
    cue: Cue


class Focus(NamedTuple):
    selector: str


class Download(NamedTuple):
    files: list[tuple[str, str]]  # Names and texts. One tap opens one share sheet at most.


class OfferTexts(NamedTuple):
    """What `CopyOffered` copies. It stays out of the DOM, as a record holds every hand."""

    texts: list[str]


class Stroke(NamedTuple):
    """A box in one of the stylesheet's colours, or the words, face or tile that fill it."""

    colour: str
    left: float
    top: float
    width: float
    height: float
    words: str | None = None
    bold: bool = False
    align: Literal["center", "left"] = "center"
    radius: float = 0
    turn: float = 0  # In degrees.
    face: tuple[int, str] | None = None  # Its number and its mood.
    tile: tuple[int, int] | None = None


class Picture(NamedTuple):
    """Share a PNG, which is as large as its first stroke."""

    name: str
    strokes: list[Stroke]


class ReadRounds(NamedTuple):
    """Send back the stored rounds under `prefix`, by key, as a `Reply`."""

    ticket: int
    prefix: str


class Fetch(NamedTuple):
    """Send back the text of one of the site's files as a `Reply`, or None if there is none."""

    ticket: int
    name: str


class ReloadRounds(NamedTuple):
    """Replace this tab's copy of the finished rounds with what is stored."""


class StoreInTab(NamedTuple):
    """Store `text` for a reload of this tab alone."""

    text: str


class Persist(NamedTuple):
    """Ask that storage is not cleared to make room."""


class Relay(NamedTuple):
    """Call a function of ui/web/relay/relay.js, without waiting for the scene to be shown."""

    function: str
    values: list[object]
    ticket: int | None = None  # For a `Reply` with its answer, or None if it was not called.
    once_stored: bool = False  # Call it only if storage has taken all that was written so far.


Effect = (
    Sound
    | Focus
    | Download
    | OfferTexts
    | Picture
    | ReadRounds
    | Fetch
    | ReloadRounds
    | StoreInTab
    | Persist
    | Relay
)


def encoded(effect: Effect) -> list[object]:
    return [type(effect).__name__, *effect]
