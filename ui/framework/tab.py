"""One tab of the browser: its device, the settings, the notice, appraisals and effects."""

from collections.abc import Callable
from itertools import count
from typing import Any, Literal, NamedTuple

from game.ai.appraisals import Appraisals
from game.document import RecordError
from ui import text
from ui.framework.effects import Cue, Effect, Sound
from ui.framework.messages import Message
from ui.storage import keys
from ui.storage.settings import Settings, having
from ui.storage.store import Store
from ui.text import _


class Device(NamedTuple):
    """What the browser has said about itself."""

    languages: tuple[str, ...] = ()
    address: str = ""
    relays: tuple[str, ...] = ()  # With none, there is no play on several phones.
    today: str = ""
    shape: str = "phone"
    is_touch: bool = False  # A finger is its main pointer, so it may well have no keys.
    height: int = 0  # Of the window, in pixels.
    reduces_motion: bool = False
    can_share: bool = False
    saves_files: bool = True  # A chat app's own browser does not.
    stores_apart: bool = False  # An app on iOS's home screen, which Safari shares nothing with.
    clears_storage: bool = False  # Safari does, after seven days without a visit.
    visible: bool | None = None  # Whether the tab is in view. None where there is no tab.
    storing: bool = True
    ready: bool = False
    update: bool = False
    install: str | None = None
    is_in_app: bool = False  # It is a chat app's own browser, which has storage of its own.
    can_notify: bool = False  # Whether the browser can show a notification, if it is allowed to.


class Notice(NamedTuple):
    words: str
    # "brief" fades. The last three offer a download, to install and back up, and Quick play.
    kind: Literal["error", "news", "brief", "kept", "clearing", "quick-play"] = "error"


def explain(error: RecordError) -> str:
    from ui.text.refusals import refusal  # Here, so that no start waits for it.

    return refusal(error)


class Tab:
    def __init__(self, store: Store, device: Device, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.device = device
        self.settings = Settings()
        self.notice: Notice | None = None
        self.appraisals = Appraisals()
        self._store = store
        self._effects: list[Effect] = []
        self._tickets = count()
        self._waiting: dict[int, Callable[[Any], Any]] = {}
        self.read_settings()

    @property
    def language(self) -> str:
        return self.settings.language or text.negotiate(self.device.languages)

    @property
    def has_kept(self) -> bool:
        return bool(self._store.kept)

    def can_update(self, *, playing: bool) -> bool:
        """An update reloads the page, which would cost a game that is not being saved."""
        return self.device.update and (self.device.storing or not playing)

    def read_settings(self) -> None:
        self.settings = self._store.read(keys.SETTINGS, Settings.loads) or self.settings
        text.use(self.language)

    def set(self, name: str, value: str | bool) -> None:
        self.settings = having(self.settings, name, value)
        self._store.write(keys.SETTINGS, self.settings.dumps())
        if name == "language":
            text.use(self.language)
            self.notice = None

    def add_settings(self, other: Settings) -> None:
        """Take those of a copy, wherever this device still has the default."""
        values = zip(other._fields, self.settings, other, Settings(), strict=True)
        for name, own, theirs, usual in values:
            if theirs is not None and own == usual != theirs:
                self.set(name, theirs)

    def handle(self, message: Message) -> Any:
        """Returns the `Step` of whoever was waiting, if the message is a reply."""
        match message.action:
            case "reply":
                ticket, answer = message.value
                return self._waiting.pop(ticket)(answer)
            case "device":
                self.device = self.device._replace(**message.value)
                text.use(self.language)
            case "setting":
                self.set(*message.field)
            case "use-quick-play":
                self.set("quick", True)
                words = _("With no choice, a tile now plays itself. Change this in Settings.")
                self.notice = Notice(words, "news")
            case "dismiss":
                self.notice = None
            case "copied" if message.value:
                self.notice = Notice(_("Copied."), "brief")
            case "copied":
                words = _("It could not be copied. Select it and copy it yourself.")
                self.notice = Notice(words)
        return None

    def emit(self, effect: Effect) -> None:
        self._effects.append(effect)

    def ticket(self, then: Callable[[Any], Any]) -> int:
        """For an effect that has a reply. `then` takes the reply, and may return a `Step`."""
        number = next(self._tickets)
        self._waiting[number] = then
        return number

    def sound(self, *cues: Cue) -> None:
        """A scene has only the sounds that were last asked for, and a hidden tab has none."""
        self._effects = [effect for effect in self._effects if not isinstance(effect, Sound)]
        if self.settings.sound and self.device.visible is not False:
            self._effects += map(Sound, cues)

    def drain_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects
