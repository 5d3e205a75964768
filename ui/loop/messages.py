"""What the page can say to Python. A message that only one mode answers is defined beside it."""

import binascii
import json
import re
from typing import Any, ClassVar

from game.document import RecordError, check_size
from game.notation import parse_move, parse_tile
from game.tiles import Side


class Action:
    """What a control names in `data-action`: its class's name, as in `next-round`."""

    action: ClassVar[str]

    def __init_subclass__(cls, action: str = "") -> None:
        cls.action = action or re.sub(r"(?<=.)(?=[A-Z])", "-", cls.__name__).lower()


_KINDS: dict[str, type["Message"]] = {}


class Message(Action):
    """An action that reaches Python. One that no longer applies does nothing."""

    def __init_subclass__(cls, action: str = "") -> None:
        super().__init_subclass__(action)
        if _KINDS.setdefault(cls.action, cls) is not cls:
            raise TypeError(f"two messages are called {cls.action}")

    def __init__(self, value: Any = None) -> None:
        """A kind that carries a value reads it here, from the bridge's JSON."""


def parse(text: str) -> Message:
    action, value = json.loads(text)
    return _KINDS[action](value)


class Field(Message):
    """A form control has changed."""

    def __init__(self, value: dict[str, Any]) -> None:
        self.name: str = value.get("name", "")
        self.value: str | bool = value["value"]


class File(Message):
    """A file was chosen. The browser leaves one that is too large unread."""

    def __init__(self, value: dict[str, Any]) -> None:
        self._size: int = value["size"]
        self._base64: str | None = value["data"]

    def read(self) -> bytes:
        check_size(self._size)
        if self._base64 is None:
            raise RecordError("The browser could not read that file.")
        return binascii.a2b_base64(self._base64)


# What the browser reports of its own accord.


class Boot(Message):
    def __init__(self, value: dict[str, Any]) -> None:
        self.device: dict[str, Any] = value["device"]
        self.stored: dict[str, str] = value["stored"]
        self.released: dict[str, str] | None = value["released"]  # What version 1 stored.
        self.tab: str | None = value["tab"]
        self.fragment: str = value["fragment"]


class Early(Message):
    """A tap on the scene that was shown before Python had started."""

    def __init__(self, value: dict[str, Any]) -> None:
        self.shown: int | None = value["shown"]  # That scene's likeness.
        self.words: str = json.dumps(value["tap"])
        self.tap = parse(self.words)


class DeviceNews(Message, action="device"):
    def __init__(self, value: dict[str, Any]) -> None:
        self.changes = value


class Away(Message):
    """Another app or tab is in front."""


class StoredElsewhere(Message, action="stored"):
    """Another tab has written a key."""

    def __init__(self, value: dict[str, Any]) -> None:
        self.key: str = value["key"]
        self.text: str | None = value.get("text")


class Texts(Message):
    """Stored texts by key, which the browser was asked to fetch."""

    def __init__(self, value: dict[str, str]) -> None:
        self.texts = value


class Fetched(Message):
    """The text of a file that the browser was asked to fetch, or None if it could not."""

    def __init__(self, value: str | None) -> None:
        self.text = value


class OpenLink(Message, action="link"):
    def __init__(self, value: str) -> None:
        self.fragment = value


class Copied(Message):
    def __init__(self, value: bool) -> None:
        self.worked = value


# Getting about.


class Close(Message):
    """Shuts a dialog or a review. Unlike `Back`, a second one never leaves a side game."""


class Back(Message):
    """The browser's Back, or a form's."""


class Escape(Message):
    """The key."""


class Leave(Message):
    """Leaves a side game."""


class GoHome(Message, action="home"): ...


class ShowMenu(Message, action="menu"): ...


class ShowRules(Message, action="rules"): ...


class Dismiss(Message):
    """Takes the notice away."""


class Setting(Field): ...


class NewGame(Message): ...


class Import(File): ...


class Restore(File):
    """A backup of the lifetime figures."""


class Export(Message): ...


class Rescue(Export):
    """Export, where it is offered because the game may be lost."""


class DownloadKept(Message, action="kept"): ...


class ShowInstallSteps(Message, action="install-steps"): ...


# At the table.


class PickTile(Message, action="tile"):
    def __init__(self, value: str) -> None:
        self.tile = parse_tile(value)


class PickEnd(Message, action="end"):
    def __init__(self, value: Side) -> None:
        self.side = value


class PickMove(Message, action="position"):
    def __init__(self, value: str) -> None:
        self.move = parse_move(value)


class Confirm(Message): ...


class Hint(Message): ...


class Reveal(Message): ...


class Undo(Message): ...


class Redo(Message): ...


class Restart(Message): ...


class NextRound(Message): ...


class OpenReview(Message, action="review"):
    def __init__(self, value: str | None) -> None:
        self.step = None if value is None else int(value)


class Share(Message): ...


# These need the tap's own permission, so the bridge carries them out itself.


class ChooseFile(Action): ...


class Copy(Action): ...


class Send(Action): ...


class Update(Action): ...


class Install(Action): ...
