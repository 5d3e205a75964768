"""What the person has chosen about this device. It outlives any one game."""

import json
from typing import Any, NamedTuple

from game.document import read_document
from ui.text import LANGUAGES
from ui.widgets.cloths import CLOTHS

# Seconds from one move to a computer's next.
PAUSES = {"slow": 1.7, "normal": 0.9, "fast": 0.3}
_CHOICES = {
    "language": (None, *LANGUAGES),
    "theme": ("paper", "ivory"),
    "text": ("normal", "large", "largest"),
    "cloth": ("", *CLOTHS),
    "speed": tuple(PAUSES),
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
    offline_told: bool = False
    clearing_told: bool = False  # That this browser clears what is stored.

    @classmethod
    def loads(cls, text: str) -> "Settings":
        settings = cls()
        for name, value in read_document(text).items():
            settings = settings.having(name, value)
        return settings

    def dumps(self) -> str:
        return json.dumps({"version": 1, **self._asdict()})

    def having(self, name: str, value: Any) -> "Settings":
        """These settings with one changed. An unknown name or value changes nothing."""
        valid = value in _CHOICES[name] if name in _CHOICES else isinstance(value, bool)
        return self._replace(**{name: value}) if valid and name in self._fields else self
