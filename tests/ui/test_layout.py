import random
from itertools import combinations
from statistics import median

import pytest

from game.rules import Rules
from game.tiles import SIDES, TILES, Move, ends_after
from game.view import Placed, Table
from tests.support.rounds import random_round
from tests.support.stand_in import StandIn
from tests.support.tour import position
from tools.bench.table import PHONE_ROOM, tile_width, twenty_tiles
from ui.table.board import arrange
from ui.table.layout import REACH, around, bounds, lay_out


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


def test_a_tall_phone_gets_shorter_rows_and_so_larger_tiles():
    boxes = [
        StandIn({"game": position("blunder", 12)}, height=height).scene["board"]["box"]
        for height in (640, 840)
    ]
    (wide, low), (narrow, high) = ((box[2] - box[0], box[3] - box[1]) for box in boxes)
    assert narrow < wide
    assert high >= low


@pytest.mark.parametrize("reach", [4, 5, 6, 7, 8])
def test_under_a_preview_the_true_ends_stay_and_no_number_or_face_lies_on_a_tile(reach):
    rng, faces = random.Random(reach), []
    for _ in range(300):
        played = random_round(Rules("2x14"), rng)
        now = played.after(rng.randrange(1, len(played.moves)))
        tile = rng.choice(now.legal).tile
        offered = [move for move in now.legal if move.tile == tile and move.side]
        board = arrange(now.table, reach, offered)
        assert tuple(marker.number for marker in board.markers) == now.table.ends
        assert [marker.number for marker in board.previews] == [
            ends_after(now.table.ends, move)[move.side == "R"] for move in offered
        ]
        drawn = board._replace(recent=[0] * min(3, len(board.spots))).drawing(0)
        faces += drawn["faces"]
        boxes = [spot.box for spot in board.spots] + [ghost.spot.box for ghost in board.ghosts]
        boxes += [around(marker[:2]) for marker in board.markers + board.previews]
        boxes += [around(face, 0.29) for face in drawn["faces"] if face]
        assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
        assert bounds([drawn["box"], *boxes]) == drawn["box"]
    assert faces.count(None) < len(faces) / 100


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
