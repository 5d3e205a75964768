"""What the person has chosen about this device. It outlives any one game."""

import json
from typing import Any, NamedTuple

from game.document import check_version, read_document
from game.seats import FACES
from ui.text import LANGUAGES

_VERSION = 1
# Seconds from one move to a computer's next.
PAUSES = {"slow": 1.7, "normal": 0.9, "fast": 0.3}
_CHOICES = {
    "language": (None, *LANGUAGES),
    "theme": ("paper", "ivory"),
    "text": ("normal", "large", "largest"),
    "speed": tuple(PAUSES),
    "face": ("", *map(str, FACES)),
}


class Settings(NamedTuple):
    language: str | None = None  # None follows the browser.
    theme: str = "paper"
    text: str = "normal"  # The size of the text and of the tiles.
    cloth: str = ""  # The rung whose table is used, if not the usual one.
    speed: str = "normal"
    quick: bool = False
    sound: bool = True
    reactions: bool = True
    unseen: bool = False
    lacks: bool = False
    positions: bool = False
    shortcuts: bool = True
    notify: bool = False  # Show a notification when it is this device's turn at a table.
    name: str = ""  # The person's own, for tables and for links.
    face: str = ""  # Its number, once one has been chosen.
    quick_offered: bool = False
    offline_told: bool = False
    clearing_told: bool = False  # That this browser clears what is stored.

    @classmethod
    def loads(cls, text: str) -> "Settings":
        settings, document = cls(), read_document(text)
        # The loading screen stores a language before Python has written a version.
        check_version({"version": _VERSION} | document, _VERSION)
        for name, value in document.items():
            settings = having(settings, name, value)
        return settings

    def dumps(self) -> str:
        return json.dumps({"version": _VERSION, **self._asdict()})


def having(settings: Settings, name: str, value: Any) -> Settings:
    """`settings` with one changed. An unknown name or value changes nothing."""
    is_same_type = type(value) is type(Settings._field_defaults.get(name))
    valid = value in _CHOICES[name] if name in _CHOICES else is_same_type
    return settings._replace(**{name: value}) if valid and name in Settings._fields else settings
