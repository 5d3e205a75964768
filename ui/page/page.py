"""The page around every mode: the device, the settings, the notice and the effects to send."""

from collections.abc import Callable
from itertools import count
from typing import Any, Literal, NamedTuple

from game.document import RecordError
from ui import text
from ui.loop.effects import Cue, Effect, Sound
from ui.loop.messages import Copied, DeviceNews, Dismiss, Message, Reply, Setting
from ui.storage import keys
from ui.storage.settings import Settings
from ui.storage.store import Store
from ui.text import _


class Device(NamedTuple):
    """What the browser has said about itself."""

    languages: tuple[str, ...] = ()
    address: str = ""
    relays: tuple[str, ...] = ()  # With none, there is no play on several phones.
    today: str = ""
    shape: str = "phone"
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


class Notice(NamedTuple):
    words: str
    # "brief" fades, "kept" offers a download, and "clearing" offers to install and back up.
    kind: Literal["error", "news", "brief", "kept", "clearing"] = "error"


def explain(error: RecordError) -> str:
    return _(error.template, **error.details)


class Page:
    def __init__(self, store: Store, device: Device, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.device = device
        self.settings = Settings()
        self.notice: Notice | None = None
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
        self.settings = self.settings.having(name, value)
        self._store.write(keys.SETTINGS, self.settings.dumps())
        if name == "language":
            text.use(self.language)
            self.notice = None

    def handle(self, message: Message) -> Any:
        """Returns the `Step` of whoever was waiting, if the message is a reply."""
        match message:
            case Reply(ticket=ticket, answer=answer):
                return self._waiting.pop(ticket)(answer)
            case DeviceNews(changes=changes):
                self.device = self.device._replace(**changes)
                text.use(self.language)
            case Setting(name=name, value=value):
                self.set(name, value)
            case Dismiss():
                self.notice = None
            case Copied(worked=True):
                self.notice = Notice(_("Copied."), "brief")
            case Copied():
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
        """A scene has only the sounds that were last asked for."""
        self._effects = [effect for effect in self._effects if not isinstance(effect, Sound)]
        if self.settings.sound:
            self._effects += map(Sound, cues)

    def drain_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects
