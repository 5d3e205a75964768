"""What holds in every rule set, on seeded random rounds."""

import pytest

from game import record
from game.deal import random_deal, seeded_deal
from game.match import Match
from game.round import IllegalMoveError, Round
from game.rules import Rules
from game.seats import Seat, default_seats
from game.tiles import DRAW, PASS, SIDES, TILES, Move
from tests.support.rounds import (
    EVERY_RULE_SET,
    dice,
    name_of,
    play_at_random,
    random_round,
    random_scoreboard,
    rearranged,
    seeded,
    unfinished_round,
)

pytestmark = pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=name_of)
EVERY_MOVE = [PASS, DRAW, *(Move(kind, t) for t in TILES for kind in ("open", "discard", *SIDES))]
LEFTOVERS = {"4x7": 0, "4x6": 3, "5x5": 2, "2x7": 13, "3x7": 6, "2x14": 0}


def trials(rules):
    """House rule sets are many and differ little, so each takes fewer, unless it has a stock."""
    return dice(rules, 20 if not rules.is_house else 8 if rules.draw else 2)


def test_each_tile_is_in_exactly_one_place_until_the_round_ends(rules):
    for rng in trials(rules):
        position = random_round(rules, rng, 0)
        leftovers = set(TILES).difference([position.deal.starter], *position.deal.hands)
        assert len(leftovers) == LEFTOVERS[rules.deal]
        # At worst every other seat passes between one tile and the next.
        for _ in range(len(TILES) * rules.seats):
            held = [tile for remainder in position.remainders for tile in remainder]
            face_down = position.stock if rules.draw else leftovers
            assert sorted([*held, *position.table.placed, *face_down]) == list(TILES)
            assert position.table.stock == len(position.stock)
            if position.result:
                break
            position = position.play(rng.choice(position.legal))
        fits = any(tile.fits(position.table.ends) for hand in position.hands for tile in hand)
        assert position.result.end == ("blocked" if all(position.hands) else "out")
        assert not ((fits or position.stock) and all(position.hands))
        assert sorted(position.result.ranking) == list(range(rules.seats))


def test_no_other_move_is_accepted(rules):
    for rng in trials(rules):
        position = unfinished_round(rules, rng)
        for move in set(EVERY_MOVE) - set(position.legal):
            with pytest.raises(IllegalMoveError):
                position.play(move)


def test_a_seat_holds_no_number_that_it_is_said_to_lack(rules):
    for rng in trials(rules):
        position = random_round(rules, rng, 0)
        while (seat := position.turn) is not None:
            position = position.play(rng.choice(position.legal))
            assert not any(n in t for n in position.table.lacks(seat) for t in position.hands[seat])


def test_a_record_round_trips(rules):
    for number, rng in enumerate(trials(rules)):
        scoreboard = random_scoreboard(rules, rng) if number % 2 else None
        seats = [Seat("Niño", "human"), *default_seats(rules.seats)[1:]]
        first = random_round(rules, rng, scoreboard=scoreboard)
        match = Match(seats, first, seed=rng.getrandbits(32))
        if not match.winners:
            match.next_round(random_deal(rules, rng=rng))
            match.round = play_at_random(match.round, rng, rng.randrange(30))
        match.undo()
        assert vars(record.loads(record.dumps(match))) == vars(match)
        assert record.version_of(match) == (
            3 if rules.block == "duel" else 2 if rules.is_house or scoreboard else 1
        )


def test_history_matches_a_plain_replay(rules):
    for rng in trials(rules):
        people = rng.sample(range(rules.seats), rng.randint(1, rules.seats))
        seats = [Seat("", "human" if seat in people else "easy") for seat in range(rules.seats)]
        start = random_round(rules, rng, 0)
        # The log holds each move's seat and the position that plain play reached with it.
        match, log, cursor = Match(seats, start), [], 0
        for step in rng.choices("murs", [20, 4, 4, 1], k=rng.randint(20, 80)):
            theirs = [count for count, (seat, _) in enumerate(log) if seat in people]
            if step == "m" and match.round.legal:
                before, move = (
                    log[cursor - 1][1] if cursor else start,
                    rng.choice(match.round.legal),
                )
                log[cursor:] = [(match.round.turn, before.play(move))]
                cursor += 1
                match.play(move)
            elif step == "u":
                cursor = max((count for count in theirs if count < cursor), default=cursor)
                match.undo()
            elif step == "r":
                cursor = min((count for count in theirs if count > cursor), default=len(log))
                match.redo()
            elif step == "s":
                log, cursor = [], 0
                match.restart()
            assert match.round == (log[cursor - 1][1] if cursor else start)
            assert match.can_redo == (cursor < len(log))
        assert match.round == Round.start(rules, start.deal, match.round.moves)


def test_a_view_is_the_same_however_unseen_tiles_lie(rules):
    for rng in trials(rules):
        position, seat = unfinished_round(rules, rng), rng.randrange(rules.seats)
        assert rearranged(position, seat, rng).view(seat) == position.view(seat)


def test_rearranging_really_moves_tiles(rules):
    position = random_round(rules, seeded(1), 6 if rules.seats > 2 else 2)
    twin = rearranged(position, 0, seeded(1))
    # In `2x14` a seat's own tiles give away the other's.
    assert (twin.hands != position.hands) == (rules.deal != "2x14")
    assert (twin.stock != position.stock) == rules.draw


def test_the_best_individual_leads_the_next_round(rules):
    for rng in trials(rules):
        match = Match(default_seats(rules.seats), random_round(rules, rng))
        best = match.round.result.ranking[0]
        match.next_round(random_deal(rules, rng=rng))
        skipped = match.round.table.skipped
        assert match.round.deal.leader == best
        assert match.round.turn == (best + len(skipped)) % rules.seats
        assert not any(tile.is_double for seat in skipped for tile in match.round.hands[seat])
        assert not (skipped and rules.opening == "any")


def test_a_seeded_deal_depends_on_its_seed_and_deal_alone(rules):
    dealer = Rules(rules.deal, draw=rules.draw, redeal=rules.redeal)
    assert seeded_deal(rules, "a") == seeded_deal(dealer, "a") != seeded_deal(rules, "b")
