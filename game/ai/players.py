"""Every computer player, by id: the four levels, and the regulars that are built from them."""

from typing import NamedTuple

from game.ai import habits
from game.regulars import REGULARS
from game.seats import LEVELS


class Player(NamedTuple):
    level: str  # The level that it is nearest to in strength.
    chooser: str  # The level that picks among the moves that its habit allows.
    habit: habits.Habit | None = None


_WAYS: dict[str, tuple[str, habits.Habit]] = {
    "dodi": ("medium", habits.lightest_first),
    "ujang": ("medium", habits.doubles_last),
    "yanto": ("medium", habits.heaviest_first),
    "nining": ("medium", habits.equal_ends),
    "tigor": ("medium", habits.newest_end),
    "wati": ("medium", habits.blanks_last),
    "lina": ("hard", habits.longest_suit),
    "hasan": ("hard", habits.doubles_first),
    "ratna": ("expert", habits.sixes_first),
    "karto": ("expert", habits.next_seat_stuck),
}
PLAYERS = {level: Player(level, level) for level in LEVELS} | {
    name: Player(regular.level, *_WAYS[name]) for name, regular in REGULARS.items()
}
