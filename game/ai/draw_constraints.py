"""Which hidden tiles a seat that has drawn from the stock can hold.

A draw shows that the hand lacked both ends, but a later draw can bring those numbers back. So each
constraint applies to a lot: the tiles dealt, or the tiles of one draw that did not fit. Each tile
placed since came from some lot, and the hidden tiles fill the places that are left. Dynamic
programming counts the ways to assign tiles to lots, so that one can be sampled uniformly.
"""

from itertools import accumulate, pairwise
from math import perm

from game.ai.chance import Dice, pick
from game.ai.masks import EVERY_TILE, FITS, INDEX, ends_index, singly
from game.view import Drew, Placed, Table

_Room = tuple[int, ...]  # The places in each lot that no placed tile has taken.
_Source = tuple[int, _Room, int]  # A placed tile's lot, the room before, and the ways to get there.


class DrawConstraints:
    def __init__(self, table: Table, seat: int) -> None:
        events = [event for event in table.events if event.seat == seat]
        sizes = [table.rules.hand_size]
        self._fitted = [0]  # The tile that ended each draw, which all saw placed.
        for event, following in pairwise(events):
            if isinstance(event, Drew):
                fitted = 1 << INDEX[following.tile] if isinstance(following, Placed) else 0
                self._fitted.append(fitted)
                sizes.append(event.drawn - bool(fitted))
        self._allowed = [EVERY_TILE]  # The tiles that each lot can hold; each a subset of the next.
        self._rooms = {tuple(sizes): 1}  # Each possible room, and the number of ways to reach it.
        self._sources: list[tuple[int, dict[_Room, list[_Source]]]] = []
        for event in events:
            if isinstance(event, Drew):
                fits = FITS[ends_index(event.ends)]
                self._allowed = [tiles & ~fits for tiles in (*self._allowed, EVERY_TILE)]
            elif isinstance(event, Placed) and 1 << INDEX[event.tile] not in self._fitted:
                self._trace(1 << INDEX[event.tile])
        self._by_pool: dict[int, list[int]] = {}

    def _trace(self, bit: int) -> None:
        sources: dict[_Room, list[_Source]] = {}
        for room, ways in self._rooms.items():
            for lot, allowed in enumerate(self._allowed):
                if room[lot] and bit & allowed:
                    after = (*room[:lot], room[lot] - 1, *room[lot + 1 :])
                    sources.setdefault(after, []).append((lot, room, ways * room[lot]))
        self._sources.append((bit, sources))
        self._rooms = {room: sum(ways for _, _, ways in each) for room, each in sources.items()}

    def _ways_by_room(self, pool: int) -> list[int]:
        if pool not in self._by_pool:
            counts = [(pool & allowed).bit_count() for allowed in self._allowed]
            self._by_pool[pool] = found = []
            for room, ways in self._rooms.items():
                filled = 0
                for places, count in zip(room, counts, strict=True):
                    ways *= perm(max(count - filled, 0), places)
                    filled += places
                found.append(ways)
        return self._by_pool[pool]

    def ways(self, pool: int) -> int:
        """In how many orders the seat's tiles can have come, the hidden ones out of `pool`."""
        return sum(self._ways_by_room(pool))

    def draw(self, pool: int, dice: Dice) -> tuple[int, list[int]]:
        """Sample the hidden tiles, and the tiles not yet drawn after 0, 1, … draws."""
        room = list(self._rooms)[pick(self._ways_by_room(pool), dice)]
        lots, hidden = self._fitted[:], 0
        for lot, places in enumerate(room):
            bag = [tile.bit for tile in singly(pool & self._allowed[lot] & ~hidden)]
            for _ in range(places):
                bit = bag.pop(int(dice() * len(bag)))
                lots[lot] |= bit
                hidden |= bit
        for bit, sources in reversed(self._sources):
            each = sources[room]
            lot, room, _ = each[pick([ways for _, _, ways in each], dice)]
            lots[lot] |= bit
        return hidden, [*accumulate(lots[:0:-1], initial=0)][::-1]
