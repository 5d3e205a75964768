import random
from itertools import combinations
from statistics import median

import pytest

from game.rules import Rules
from game.tiles import SIDES, TILES, Move, ends_after
from game.view import Placed, Table
from tools.bench.table import PHONE_ROOM, tile_width, twenty_tiles
from ui.table.board import arrange
from ui.table.layout import REACH, around, lay_out


def random_line(rng):
    """Up to all 28 tiles, grown at the left, the right or both."""
    full = rng.random() < 0.5
    while True:
        first = rng.choice(TILES)
        left, ends, events = [t for t in TILES if t != first], tuple(first), []
        lean = rng.choice([0, 1, 0.5, rng.random()])
        while fitting := [t for t in left if t.fits(ends)]:
            wish = int(rng.random() < lean)
            tile = rng.choice([t for t in fitting if ends[wish] in t] or fitting)
            side = SIDES[wish if ends[wish] in tile else 1 - wish]
            events.append(Placed(0, tile, side, ends))
            ends = ends_after(ends, Move(side, tile))
            left.remove(tile)
        if not (full and left):
            count = len(events) if full else rng.randint(0, len(events))
            return Table(Rules(), 0, first, tuple(events[:count]), ends, 0, (0,) * 4)


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def halves(spot):
    """Each number with the square that shows it."""
    return [
        (number, around((spot.x + way * spot.dx, spot.y + way * spot.dy)))
        for way, number in ((-0.5, spot.first), (0.5, spot.second))
    ]


def share_an_edge(a, b):
    wide, tall = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
    return min(wide, tall) == 0 and max(wide, tall) > 0


@pytest.mark.parametrize(
    ("shape", "lines"),
    [pytest.param("phone", 10_000, marks=pytest.mark.slow), *((shape, 500) for shape in REACH)],
)
def test_random_lines(shape, lines):
    rng, longest = random.Random(shape), 0
    for _ in range(lines):
        table = random_line(rng)
        board = arrange(table, REACH[shape])
        spots, boxes = board.spots, [spot.box for spot in board.spots]
        longest = max(longest, len(spots))
        assert [tuple(sorted(spot[4:])) for spot in spots] == table.placed
        markers = [around(marker[:2]) for marker in board.markers]
        assert not any(overlap(a, b) for a, b in combinations(boxes + markers, 2))
        touching = {
            (one, other)
            for (one, a), (other, b) in combinations(enumerate(boxes), 2)
            if a[0] <= b[2] and b[0] <= a[2] and share_an_edge(a, b)
        }
        last, neighbours = dict.fromkeys(SIDES, 0), set()
        for index, event in enumerate(table.events, 1):
            neighbours.add((last[event.side], index))
            last[event.side] = index
        assert touching == neighbours
        for one, other in touching:
            pairs = [(a, b) for a in halves(spots[one]) for b in halves(spots[other])]
            assert all(a[0] == b[0] for a, b in pairs if share_an_edge(a[1], b[1]))
        if shape == "phone":
            left, top, right, bottom = board.box
            assert min(PHONE_ROOM[0] / (right - left), PHONE_ROOM[1] / (bottom - top)) >= 20
    assert longest == 28


def test_a_line_of_twenty_fills_a_phone_s_felt():
    assert median(map(tile_width, twenty_tiles(100))) >= 28


def test_a_tile_lands_on_its_ghost_and_never_moves():
    rng = random.Random(2)
    for _ in range(100):
        table, reach = random_line(rng), rng.choice(list(REACH.values()))
        spots = lay_out(table, reach).spots
        for count, event in enumerate(table.events):
            before = table._replace(events=table.events[:count])
            board = arrange(before, reach, [Move(event.side, event.tile)])
            assert [*board.spots, board.ghosts[0].spot] == spots[: count + 2]


def test_a_double_lies_across_the_tile_before_it():
    rng = random.Random(3)
    for _ in range(100):
        table = random_line(rng)
        spots = lay_out(table, REACH["phone"]).spots
        last = dict.fromkeys(SIDES, spots[0])
        for event, spot in zip(table.events, spots[1:], strict=True):
            if event.tile.is_double:
                assert abs(spot.dx) != abs(last[event.side].dx)
            last[event.side] = spot
