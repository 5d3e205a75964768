"""The sampled worlds, checked by replaying them through the engine."""

from collections import Counter
from itertools import combinations

import pytest

from game import ai
from game.ai.chance import dice_for
from game.ai.direct import policy_move
from game.ai.masks import ORDER, mask_of
from game.ai.stats import PlayoutStats
from game.ai.styles import ANY_STYLE, styles_for
from game.ai.worlds import Sampler
from game.deal import Deal, random_deal
from game.round import IllegalMoveError, Round
from game.rules import Rules
from game.tiles import DRAW, PASS, TILES, Move, ends_after
from game.view import Drew, Placed
from tests.support.rounds import WAYS_TO_PLAY, dice, name_of, random_round, seeded

every_way_to_play = pytest.mark.parametrize("rules", WAYS_TO_PLAY, ids=name_of)


def tiles_of(mask):
    return [tile for index, tile in enumerate(ORDER) if mask >> index & 1]


def sample(view, styles, size, tempered=False):
    return ai.finish(Sampler(view, styles, dice_for(view, 0), tempered=tempered).batch(size, size))


def last_fitted(tile, draws):
    return max((n for n, draw in enumerate(draws) if tile.fits(draw.ends)), default=-1)


def undrawn(events, tiles):
    """Each way that the seats came by `tiles`: the hands as dealt, and the tiles drawn in order."""
    last = max((n for n, event in enumerate(events) if isinstance(event, Drew)), default=None)
    if last is None:
        yield tuple(tuple(sorted(each)) for each in tiles), ()
        return
    before, (seat, drawn, ends), following = events[:last], events[last], events[last + 1 :]
    held = tiles[seat] - {event.tile for event in before if isinstance(event, Placed)}
    fitting = [tile for tile in held if tile.fits(ends)]
    if len(fitting) > 1 or (following and len(fitting) != isinstance(following[0], Placed)):
        return
    earlier = [event for event in before if isinstance(event, Drew) and event.seat == seat]
    # Tiles that must have come late go first, so that the first way found is apt to work.
    misfits = sorted(held - {*fitting}, key=lambda tile: (-last_fitted(tile, earlier), tile))
    for some in combinations(misfits, drawn - len(fitting)):
        lot = (*some, *fitting)
        rest = [each - {*lot} for each in tiles]
        for hands, stock in undrawn(before, rest):
            yield hands, stock + lot


def deals(table, remainders):
    """The deals that could have left these remainders, for the engine to judge."""
    placed = [event for event in table.events if isinstance(event, Placed)]
    tiles = [
        {*remainder, *(event.tile for event in placed if event.seat == seat)}
        for seat, remainder in enumerate(remainders)
    ]
    left = tuple(sorted(set(TILES).difference(table.placed, *tiles))) if table.rules.draw else ()
    for hands, drawn in undrawn(table.events, tiles):
        yield Deal(hands, table.starter, table.leader, drawn + left)


def replays(table, hands, remainders):
    """Whether the engine can reach `table` from some deal, with these hands left."""

    def goes_on(position):
        if len(position.moves) == len(table.events):
            return position.table == table
        event = table.events[len(position.moves)]
        if isinstance(event, Placed):
            moves = [Move(event.side or "open", event.tile)]
        elif isinstance(event, Drew):
            moves = [DRAW]
        elif table.rules.discard:
            moves = [
                Move("discard", t) for t in remainders[event.seat] if t not in hands[event.seat]
            ]
        else:
            moves = [PASS]
        for move in moves:
            try:
                if position.turn == event.seat and goes_on(position.play(move)):
                    return True
            except IllegalMoveError:
                continue
        return False

    return any(goes_on(Round.start(table.rules, deal)) for deal in deals(table, remainders))


@every_way_to_play
def test_no_sample_contradicts_the_history(rules):
    for rng in dice(rules, 4 if rules.draw else 1 if rules.is_house else 2):
        finished = random_round(rules, rng)
        for count in (rng.randrange(len(finished.moves)), len(finished.moves) - 1):
            position = finished.after(count)
            view = position.view(position.turn)
            for styles in (styles_for(rules), ANY_STYLE):
                samples = sample(view, styles, 4 if rules.is_house else 8)
                assert all(weight > 0 for _, weight, _ in samples)
                for world in {world for world, _, _ in samples}:
                    hands, remainders = ([*map(tiles_of, masks)] for masks in world[:2])
                    every = [*view.table.placed, *tiles_of(sum(world.stock))]
                    every += [tile for tiles in remainders for tile in tiles]
                    assert len(every) == len(set(every))
                    assert sorted(hands[view.seat]) == list(view.hand)
                    assert tuple(map(len, hands)) == view.table.held
                    assert len(world.stock) == sum(world.stock).bit_count() == view.table.stock
                    assert replays(view.table, hands, remainders)


def test_a_seat_passed_over_for_the_opening_is_dealt_no_double():
    starts = (Round.start(Rules(), random_deal(Rules(), 0, seeded(seed))) for seed in range(99))
    position = next(start for start in starts if start.table.skipped)
    for world, _, _ in sample(position.view(position.turn), styles_for(Rules()), 50):
        assert not any(tile.is_double for tile in tiles_of(world.hands[0]))


def every_world(view):
    """Each way to deal the unseen tiles that the engine accepts, in a game with passing."""

    def share(seat, pool):
        if seat == view.table.rules.seats:
            yield ()
            return
        mine = seat == view.seat
        for hand in [view.hand] if mine else combinations(pool, view.table.held[seat]):
            for rest in share(seat + 1, [tile for tile in pool if tile not in hand]):
                yield (hand, *rest)

    return [hands for hands in share(0, view.unseen) if replays(view.table, hands, hands)]


@every_way_to_play
def test_the_list_of_every_world_is_sound_and_holds_the_real_one(rules):
    for rng in dice(rules, 20):
        finished = random_round(rules, rng)
        position = finished.after(len(finished.moves) - 1)
        view = position.view(position.turn)
        if worlds := ai.finish(Sampler(view, ANY_STYLE, dice_for(view, 0)).every_world(3000)):
            break
    real = tuple(map(mask_of, position.hands)), tuple(map(mask_of, position.remainders))
    assert [world[:2] for world in worlds].count(real) == 1
    for world in worlds[:: 1 + len(worlds) // 10]:
        assert replays(view.table, *([*map(tiles_of, masks)] for masks in world[:2]))


def odds_of(deal, position):
    """Seats that move at random make a deal as likely as one over its counts of options."""
    twin, odds = Round.start(position.rules, deal), 1.0
    for move in position.moves:
        if move not in twin.legal:
            return 0
        odds /= len({(m.tile, *sorted(ends_after(twin.table.ends, m))) for m in twin.legal})
        twin = twin.play(move)
    return odds * (twin.table == position.table)


def kept_twice(view):
    """Other seats kept tiles from two draws, at different ends. The viewer kept none."""
    kept = [e for e in view.table.events if isinstance(e, Drew) and e.drawn > 1]
    return (
        len(kept) == len({frozenset(e.ends) for e in kept}) == 2
        and view.seat not in (kept[0].seat, kept[1].seat)
        and kept[0].drawn + kept[1].drawn <= 5
    )


@pytest.mark.parametrize(
    ("rules", "wanted"),
    [
        (Rules(discard=False), lambda view: len(view.unseen) <= 6),
        (Rules("2x7", False, draw=True), lambda view: len(view.unseen) <= 9 and kept_twice(view)),
        (Rules("3x7", False, draw=True), lambda view: len(view.unseen) <= 7 and kept_twice(view)),
    ],
    ids=["4x7", "2x7 with a stock", "3x7 with a stock"],
)
def test_worlds_come_as_often_as_the_moves_make_them_likely(rules, wanted):
    for seed in range(999):
        finished = random_round(rules, seeded(seed))
        position = finished.after(len(finished.moves) - 3)
        view = position.view(position.turn)
        if wanted(view) and len(worlds := every_world(view)) >= 8:
            break
    expected = {
        tuple(map(mask_of, hands)): sum(
            odds_of(deal, position) for deal in deals(view.table, hands)
        )
        for hands in worlds
    }
    found = Counter(world.hands for world, _, _ in sample(view, ANY_STYLE, 6000))
    assert wanted(view)
    assert len(found) >= 8
    assert len(set(expected.values())) > 1
    assert {hands: count / found.total() for hands, count in found.items()} == pytest.approx(
        {hands: odds / sum(expected.values()) for hands, odds in expected.items()}, abs=0.02
    )


def test_any_tile_of_the_stock_may_be_on_top():
    position = random_round(Rules("3x7", draw=True), seeded(0), 0)
    view = position.view(position.turn)
    tops = Counter(world.stock[-1] for world, _, _ in sample(view, ANY_STYLE, 1000))
    assert len(tops) == len(view.unseen) == 20
    assert 25 < min(tops.values()) <= max(tops.values()) < 75


@pytest.mark.parametrize("style", range(3))
def test_the_moves_seen_point_to_the_style_that_made_them(style):
    rules, styles = Rules(), styles_for(Rules())
    believed = Counter()
    for seed in range(20):
        position = Round.start(rules, random_deal(rules, 0, seeded(seed)))
        while position.turn is not None:
            view = position.view(position.turn)
            position = position.play(policy_move(view, styles[style].policy, dice_for(view, 0)))
        believed.update(world.styles[view.seat - 1] for world, _, _ in sample(view, styles, 60))
    assert believed[style] / believed.total() > styles[style].as_opponent + 0.1


def test_a_tempered_sampler_rests_on_more_distinct_deals():
    families = Counter()
    for seed in range(10):
        position = random_round(Rules(), seeded(seed), 10)
        view = position.view(position.turn)
        for tempered in (False, True):
            samples = sample(view, styles_for(Rules()), 100, tempered)
            families[tempered] += len({each.family for each in samples})
    assert families[True] > 1.2 * families[False]


def test_copies_of_one_sample_do_not_pass_for_evidence():
    apart, together = PlayoutStats(2), PlayoutStats(2)
    for number in range(400):
        wins = [number < 240, number >= 240]
        apart.add(number, 1.0, [0, 1], wins)
        together.add(number // 40, 1.0, [0, 1], wins)
    assert apart.chance(0) == together.chance(0) == 0.6
    assert apart.gap(0, 1) == pytest.approx((0.2, 0.96 / 400), rel=0.01)
    assert together.gap(0, 1)[1] > 39 * apart.gap(0, 1)[1]
