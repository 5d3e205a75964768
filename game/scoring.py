"""Who wins a finished round, and why."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.rules import Rules
from game.tiles import DOUBLE_BLANK, Tile

LONE_BLANK = 25

Decider = Literal["total", "empty", "lowest tile", "lower end", "duel", "tied duel"]


class Standing(NamedTuple):
    """A remainder's claim to the round. The lowest wins, and no two seats' are equal."""

    total: int
    lowest_value: int = -1  # An empty remainder beats any tile.
    lower_end: int = -1


class Result(NamedTuple):
    end: Literal["out", "blocked"]
    totals: tuple[int, ...]
    ranking: tuple[int, ...]
    winners: tuple[int, ...]
    rival: int  # The best seat that lost, or the seat that lost the duel.
    decider: Decider  # What put the best individual above that seat.

    @property
    def duellists(self) -> tuple[int, int] | None:
        """As `Table.duellists`: the seat that blocked the round, and then the next seat."""
        if self.decider not in ("duel", "tied duel"):
            return None
        best, rival = self.ranking[0], self.rival
        return (best, rival) if (best + 1) % len(self.totals) == rival else (rival, best)

    def place(self, seat: int) -> int:
        """From 1, for the best."""
        return self.ranking.index(seat) + 1


def counted(tile: Tile, remainder: Sequence[Tile], rules: Rules) -> int:
    """What `tile` counts for as part of `remainder`."""
    if rules.blank25 and tile == DOUBLE_BLANK and sum(t.low == 0 for t in remainder) == 1:
        return LONE_BLANK
    return tile.pips


def lowest_tile(remainder: Sequence[Tile], rules: Rules) -> Tile:
    return min(remainder, key=lambda tile: (counted(tile, remainder, rules), tile.low))


def standing(remainder: Sequence[Tile], rules: Rules) -> Standing:
    if not remainder:
        return Standing(0)
    lowest = lowest_tile(remainder, rules)
    total = sum(counted(tile, remainder, rules) for tile in remainder)
    return Standing(total, counted(lowest, remainder, rules), lowest.low)


def _duel(
    rules: Rules, totals: tuple[int, ...], ranking: tuple[int, ...], blocker: int, following: int
) -> Result:
    """The duel's winner moves to the top of `ranking`."""
    blocker_wins = totals[blocker] < totals[following]
    best, rival = (blocker, following) if blocker_wins else (following, blocker)
    ranking = (best, *(seat for seat in ranking if seat != best))
    decider: Decider = "tied duel" if totals[best] == totals[rival] else "duel"
    return Result("blocked", totals, ranking, rules.team(best), rival, decider)


def score(
    remainders: Sequence[Sequence[Tile]],
    rules: Rules,
    *,
    out: bool,
    duellists: tuple[int, int] | None = None,
) -> Result:
    """`duellists` is `Table.duellists`: the two seats between which a duel lies, if any."""
    standings = [standing(remainder, rules) for remainder in remainders]
    totals = tuple(each.total for each in standings)
    ranking = tuple(sorted(range(len(standings)), key=standings.__getitem__))
    if duellists:
        return _duel(rules, totals, ranking, *duellists)
    winners = rules.team(ranking[0])
    rival = next(seat for seat in ranking if seat not in winners)
    first, second = standings[ranking[0]], standings[rival]
    decider: Decider
    if first.total != second.total:
        decider = "total"
    elif not remainders[ranking[0]]:
        decider = "empty"
    elif first.lowest_value != second.lowest_value:
        decider = "lowest tile"
    else:
        decider = "lower end"
    return Result("out" if out else "blocked", totals, ranking, winners, rival, decider)
