"""The named computer players. game/ai/players.py says how each one plays.

Each has a face that nobody else can wear, so a table's faces also tell which regulars sit at it.
"""

from typing import NamedTuple


class Regular(NamedTuple):
    id: str
    level: str  # What its seat's `player` is, and so how an older release plays it.
    face: int

    @property
    def name(self) -> str:
        return self.id.capitalize()


REGULARS = {
    regular.id: regular
    for regular in (
        Regular("dodi", "easy", 8),
        Regular("ujang", "easy", 9),
        Regular("yanto", "easy", 10),
        Regular("nining", "medium", 11),
        Regular("tigor", "medium", 12),
        Regular("wati", "medium", 13),
        Regular("lina", "medium", 14),
        Regular("hasan", "hard", 15),
        Regular("ratna", "expert", 16),
        Regular("karto", "expert", 17),
    )
}
BY_FACE = {regular.face: regular for regular in REGULARS.values()}
