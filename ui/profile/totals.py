"""Figures by rule set and level, and the totals that older releases stored in place of facts."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules import Rules

RowKey = tuple[Rules, str]  # With the opponents' level, "mixed", or `PEOPLE`.
PEOPLE = "people"  # The rows of rounds at a table of several devices.


class Figures(NamedTuple):
    played: int = 0
    won: int = 0
    practice: int = 0  # Not among those played, and nor are those given up.
    matches: int = 0
    matches_won: int = 0
    practice_matches: int = 0
    given_up: int = 0
    matches_given_up: int = 0

    def plus(self, other: "Figures") -> "Figures":
        return Figures(*map(sum, zip(self, other, strict=True)))


class Totals(NamedTuple):
    """One device's figures, and the checksums of the last deals that they count, oldest first."""

    rows: dict[RowKey, Figures]
    deals: tuple[int, ...]

    @property
    def rounds(self) -> int:
        return sum(figures.played + figures.practice for figures in self.rows.values())

    def grew_from(self, other: "Totals") -> bool:
        """Whether these can be the same device's figures at a later time."""
        # Only the last 1,000 deals were kept, so the rest of its rounds may have been the other's.
        forgotten = max(self.rounds - len(self.deals), 0)
        return (
            other.rounds - len({*other.deals} & {*self.deals}) <= forgotten
            and _highest(self, other) == self.rows
        )

    def may_hide(self, other: "Totals") -> bool:
        """Whether these are taken to have grown from `other` with no deal in common to show it."""
        return self.grew_from(other) and {*self.deals}.isdisjoint(other.deals) and self != other

    def is_related_to(self, other: "Totals") -> bool:
        """Whether they share a history. One shared deal shows nothing, as it may be a daily one."""
        same_start = len(self.deals) > 1 and self.deals[:2] == other.deals[:2]
        return same_start or self.grew_from(other) or other.grew_from(self)


def _highest(one: Totals, other: Totals) -> dict[RowKey, Figures]:
    return {
        key: Figures(*map(max, one.rows.get(key, Figures()), other.rows.get(key, Figures())))
        for key in one.rows | other.rows
    }


def merged(known: Iterable[Totals], arriving: Iterable[Totals]) -> list[Totals]:
    """Related totals cannot be added up, so the highest of each figure stands for them."""
    result = list(known)
    for new in arriving:
        at = next((n for n, old in enumerate(result) if old.is_related_to(new)), None)
        if at is None:
            result.append(new)
        else:
            deals = tuple(dict.fromkeys(result[at].deals + new.deals))
            result[at] = Totals(_highest(result[at], new), deals)
    return result
