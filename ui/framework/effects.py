"""What Python asks the browser to do once. The bridge's types are generated from this module."""

from typing import Any, Literal, NamedTuple

Cue = Literal[
    "select", "refuse", "place", "slam", "discard", "pass", "draw", "deal",
    "blocked", "win", "end", "finale", "turn",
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
    """Send back the stored rounds under `prefix`, by key, as a reply."""

    ticket: int
    prefix: str


class Fetch(NamedTuple):
    """Send back the text of one of the site's files as a reply, or None if there is none."""

    ticket: int
    name: str


class ReloadRounds(NamedTuple):
    """Replace this tab's copy of the finished rounds with what is stored."""


class StoreInTab(NamedTuple):
    """Store `text` for a reload of this tab alone."""

    text: str


class Persist(NamedTuple):
    """Ask that storage is not cleared to make room."""


class CheckForUpdate(NamedTuple):
    """Look for a newer release now. If there is one, the device says so."""


class ReportFault(NamedTuple):
    """Write this to the console, as an error."""

    trace: str


class CallToTable(NamedTuple):
    """Tell a person that it is their turn at a table, even from a hidden tab."""

    vibrates: bool
    rings: bool
    notification: str | None  # Its words, if one is to be shown.


# ui/web/relay/ carries out the rest, without waiting for the scene to be shown. The reply to one
# with a ticket is None if that script could not be fetched.


class MakeKeys(NamedTuple):
    """Send back a new private key and its public key."""

    ticket: int


class MakeQrCode(NamedTuple):
    """Send back rows of booleans, which are true for a dark square."""

    ticket: int
    text: str


class OpenLine(NamedTuple):
    """Connect to every relay, and keep connecting. Later effects name the line by its number."""

    line: int
    relays: list[str]
    key: str  # This device's private key.
    secret: str  # The invitation's.
    filter: str  # The topics to subscribe to.
    peer: str | None  # The public key of the only sender, unless each topic names its sender.
    most_bytes: int
    most_new_peers: int  # In one second.
    # The rest are seconds. A list has those of each time in a row, and its last goes on.
    keepalive: float
    dial_patience: float
    redials: list[float]
    redials_if_refused: list[float]
    ping_after: float  # Of quiet.
    ping_patience: list[float]


class CloseLine(NamedTuple):
    line: int


class Post(NamedTuple):
    """One message, to be sealed for `peer`. An empty text clears what the relays retain."""

    topic: str
    peer: str
    text: str
    retain: bool


class Publish(NamedTuple):
    line: int
    posts: list[Post]
    once_stored: bool  # Publish only if storage has taken all that was written so far.


class Listen(NamedTuple):
    """Send back the line's news as soon as there is some, or else after `seconds`."""

    ticket: int
    line: int
    seconds: float


Effect = (
    Sound | Focus | Download | OfferTexts | Picture | ReadRounds | Fetch | ReloadRounds
    | StoreInTab | Persist | CheckForUpdate | ReportFault | CallToTable
    | MakeKeys | MakeQrCode | OpenLine | CloseLine | Publish | Listen
)  # fmt: skip


def encoded(effect: Effect) -> dict[str, object]:
    """As the bridge receives it: `Sound("deal")` is `{"effect": "Sound", "cue": "deal"}`."""
    return {"effect": type(effect).__name__, **_keyed(effect)}


def _keyed(value: Any) -> Any:
    if isinstance(value, list):
        return [*map(_keyed, value)]
    if hasattr(value, "_asdict"):
        return {name: _keyed(field) for name, field in value._asdict().items()}
    return value
