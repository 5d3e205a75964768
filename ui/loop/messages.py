"""What the page can say to Python. A message that only one feature knows is defined there."""

import binascii
import re
from typing import Any, ClassVar

from game.daily import shifted
from game.document import RecordError, check_size
from game.notation import parse_move, parse_tile
from game.tiles import Side


class Action:
    """What a control names in `data-action`: its class's name, as in `next-round`."""

    action: ClassVar[str]

    def __init_subclass__(cls, action: str = "") -> None:
        cls.action = action or re.sub(r"(?<=.)(?=[A-Z])", "-", cls.__name__).lower()


class Message(Action):
    """An action that reaches Python. One that no longer applies does nothing."""

    # Whether it acts on what is previewed, so that the preview must be the one that was seen.
    acts_on_preview: ClassVar[bool] = False
    _kinds: ClassVar[dict[str, type["Message"]]] = {}

    def __init_subclass__(cls, action: str = "") -> None:
        super().__init_subclass__(action)
        if Message._kinds.setdefault(cls.action, cls) is not cls:
            raise TypeError(f"two messages are called {cls.action}")

    def __init__(self, value: Any = None) -> None:
        """A kind that carries a value reads it here, from the bridge's JSON."""

    @staticmethod
    def parse(action: str, value: Any) -> "Message":
        return Message._kinds[action](value)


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
            raise RecordError("That file could not be read. Please choose it again.")
        return binascii.a2b_base64(self._base64)


# What the browser reports of its own accord.


class DeviceNews(Message, action="device"):
    def __init__(self, value: dict[str, Any]) -> None:
        self.changes = value


class Away(Message):
    """Another app or tab is in front."""


class StoredElsewhere(Message, action="stored"):
    """Storage has changed under this tab."""

    def __init__(self, value: dict[str, str | None]) -> None:
        self.texts = value  # By key. None for one that is gone.


class Reply(Message):
    """The answer to the effect that had this ticket."""

    def __init__(self, value: tuple[int, Any]) -> None:
        self.ticket, self.answer = value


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


class Dismiss(Message):
    """Takes the notice away."""


class Setting(Field): ...


class NewGame(Message): ...


class Start(Message): ...


class Rematch(Message): ...


class Import(File): ...


class Restore(File):
    """A backup of the lifetime figures."""


class Export(Message):
    """Of the foremost game, or with the value `SAVED_GAME`, of the game in progress."""

    SAVED_GAME = "saved"

    def __init__(self, value: str | None) -> None:
        self.of_saved_game = value == self.SAVED_GAME


class Rescue(Export):
    """Export, where it is offered because the game may be lost."""


class DownloadKept(Message, action="kept"): ...


# These open a feature. They are defined here because it is not imported until then.


class ShowRules(Message, action="rules"): ...


class ShowLog(Message, action="log"): ...


class ShowInstallSteps(Message, action="install-steps"): ...


class ShowSettings(Message, action="settings"): ...


class ShowRecord(Message, action="lifetime"): ...


class Backup(Message): ...


class ShowCalendar(Message, action="calendar"): ...


class OpenDaily(Message, action="daily"): ...


class OpenDay(Message, action="day"):
    def __init__(self, value: str) -> None:
        self.day = shifted(value, 0)


class OpenPuzzles(Message, action="puzzles"):
    def __init__(self, value: str | None) -> None:
        self.theme = value


class OpenLadder(Message, action="ladder"): ...


class Learn(Message): ...


class ShowChallenges(Message, action="challenges"): ...


class ReturnToTable(Message):
    def __init__(self, value: str) -> None:
        self.role = value  # "host" or "guest".


class ShowPast(Message, action="past"):
    def __init__(self, value: str) -> None:
        self.name = value  # "result" or "finale".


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


class Confirm(Message):
    acts_on_preview = True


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


class CopyOffered(Action):
    """Its value is the number of one of the texts of `OfferTexts`."""


class Send(Action): ...


class Update(Action): ...


class Install(Action): ...
