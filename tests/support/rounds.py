"""Rounds to test with."""

import random

from hypothesis import strategies as st

from game import ai
from game.deal import random_deal, seeded_deal
from game.round import IllegalMoveError, Round
from game.rules import ALL_DEALS, RULE_SETS, house_rule_sets
from game.scoreboard import SCORINGS, Scoreboard, scorings_of
from game.tiles import Move
from game.view import Drew

EVERY_RULE_SET = (*RULE_SETS, *house_rule_sets())
# `redeal` binds the dealer only, so these are all the ways that a round can be played.
WAYS_TO_PLAY = tuple(rules for rules in EVERY_RULE_SET if not rules.redeal)

# The deal comes first, as `4x7` alone has nearly half of the rule sets.
rule_sets = st.sampled_from(list(ALL_DEALS)).flatmap(
    lambda deal: st.sampled_from([rules for rules in EVERY_RULE_SET if rules.deal == deal])
)
seeds = st.integers(0, 2**32)


def name_of(rules):
    return "-".join(map(str, [*rules[:4], *rules.house_options]))


def dice(rules, count):
    """`count` generators that are the same in every run, and differ by rule set."""
    return [random.Random(f"{name_of(rules)} {number}") for number in range(count)]


def random_scoreboard(rules, rng):
    """A match that is under way."""
    scoring, target = rng.choice([(name, SCORINGS[name]) for name in scorings_of(rules)])
    scores = [rng.randrange(target) for _ in range(rules.seats)]
    return Scoreboard(scoring, target, tuple(scores[rules.team(s)[0]] for s in range(rules.seats)))


def play_at_random(position, rng, count=None):
    """Make `count` random moves, or finish the round."""
    while position.turn is not None and count != 0:
        position = position.play(rng.choice(position.legal))
        count = None if count is None else count - 1
    return position


def random_round(rules, rng, count=None, scoreboard=None):
    leader = rng.choice([None, *range(rules.seats)])
    start = Round.start(rules, random_deal(rules, leader, rng), scoreboard=scoreboard)
    return play_at_random(start, rng, count)


def played_by_medium(rules, seed, moves, scoreboard=None):
    now = Round.start(rules, seeded_deal(rules, seed), scoreboard=scoreboard)
    for _ in range(moves):
        now = now.play(ai.choose(now.view(now.turn), "medium").move)
    return now


def unfinished_round(rules, rng, scoreboard=None):
    finished = random_round(rules, rng, scoreboard=scoreboard)
    if not finished.moves:
        return unfinished_round(rules, rng, scoreboard)
    return finished.after(rng.randrange(len(finished.moves)))


def _draws(position):
    return [event.drawn for event in position.table.events if isinstance(event, Drew)]


def rearranged(position, seat, rng, swaps=40):
    """A round with the same public history in which tiles unseen by `seat` lie elsewhere."""
    unseen = position.view(seat).unseen
    for _ in range(swaps if len(unseen) > 1 else 0):
        one, other = rng.sample(unseen, 2)
        swap = {one: other, other: one}
        deal = position.deal
        hands = tuple(tuple(sorted(swap.get(tile, tile) for tile in hand)) for hand in deal.hands)
        moves = [Move(move.kind, swap.get(move.tile, move.tile)) for move in position.moves]
        deal = deal._replace(hands=hands, stock=tuple(swap.get(tile, tile) for tile in deal.stock))
        try:
            twin = Round.start(position.rules, deal, moves, scoreboard=position.table.scoreboard)
        except IllegalMoveError:
            continue
        if twin.turn == position.turn and _draws(twin) == _draws(position):
            position = twin
    return position


def seeded(seed):
    return random.Random(seed)
