"""The three forms of the rules and the policies agree: plain, fast, and batched for training."""

import numpy as np
import pytest

from game.ai.board import Bitboard
from game.ai.direct import move_scores
from game.ai.finish_policy import finish_policy
from game.ai.masks import ORDER, ends_index, mask_of
from game.ai.match_equity import FINISH_VARIANTS, match_chance
from game.ai.payoff import payoff_of
from game.ai.playout import best_seat, totals_of
from game.ai.weights import (
    DUEL_PATH,
    DUEL_SIZE,
    FINISH_PATH,
    FINISH_SIZE,
    OPENING,
    PLACING_SIZE,
    read_weights,
)
from game.deal import Deal
from game.presets import TOURNAMENT
from game.round import Round
from game.rules import Rules, has_duel
from game.scoreboard import Scoreboard
from game.tiles import DRAW, PASS, ends_after
from tests.support import plain
from tests.support.rounds import (
    WAYS_TO_PLAY,
    dice,
    name_of,
    random_round,
    random_scoreboard,
    unfinished_round,
)
from tools.training import duel, house, train
from tools.training.batch import Batch
from tools.training.features import DUEL_START, FINISH_START, entries, finish_entries

every_way_to_play = pytest.mark.parametrize("rules", WAYS_TO_PLAY, ids=name_of)
DUEL_VARIANTS = [rules._replace(block="duel") for rules in FINISH_VARIANTS if rules.deal == "4x7"]
FOR_HARD, FOR_FINISH = np.split(np.fromfile(DUEL_PATH, np.int8), [PLACING_SIZE + DUEL_SIZE])


def positions(rules):
    """A round's start, and others from within rounds. Each is in a match."""
    first, *others = dice(rules, 16 if rules.draw or not rules.is_house else 3)
    yield random_round(rules, first, 0, random_scoreboard(rules, first)), first
    for rng in others:
        yield unfinished_round(rules, rng, random_scoreboard(rules, rng)), rng


@every_way_to_play
def test_the_playout_loop_agrees_with_the_plain_engine(rules):
    for position, rng in positions(rules):
        twins = rng.choices(list(plain.twins(rules).values()), k=rules.seats)
        plains, fasts = zip(*twins, strict=True)
        seat = position.turn
        judges = (best_seat, totals_of, payoff_of(position.view(seat)).worth)
        for move in position.legal:
            end = plain.plain_finish(position, move, plains)
            best = end.result.ranking[0]
            expected = [best, end.result.totals, match_chance(rules, end.scoreboard, best, seat)]
            assert [plain.fast_playout(position, move, fasts, j)() for j in judges] == expected


@every_way_to_play
def test_the_fast_policies_score_as_the_plain_ones_do(rules):
    for position, _ in positions(rules):
        view = position.view(position.turn)
        for plain_policy, policy in plain.twins(rules).values():
            expected = [0] if view.legal in ([PASS], [DRAW]) else plain_policy(view)
            assert list(move_scores(view, policy).values()) == expected


def start_of(batch):
    rules = batch.rules
    hands = [sorted(t for n, t in enumerate(ORDER) if mask >> n & 1) for (mask,) in batch.dealt]
    starter, *leftovers = [ORDER[index] for (index,) in batch.leftovers] or [None]
    leader = int(np.argmin(batch.possible[:, 0]))
    stock = tuple(leftovers) if rules.draw else ()
    return Round.start(rules, Deal(tuple(map(tuple, hands)), starter, leader, stock))


@every_way_to_play
def test_training_plays_the_same_game_with_the_same_scores(rules):
    rng = np.random.default_rng(WAYS_TO_PLAY.index(rules))
    weights = np.array([*read_weights(rules), 0] + [0] * (FINISH_SIZE + DUEL_SIZE))
    if has_duel(rules):
        weights[:PLACING_SIZE] += FOR_HARD[:PLACING_SIZE]
        weights[DUEL_START:] = FOR_HARD[PLACING_SIZE:]
    for _ in range(4 if rules.draw or not rules.is_house else 1):
        batch = Batch.deal(rules, 1, 1, rng)
        position = start_of(batch)
        while (seat := position.turn) is not None:
            assert batch.live.size
            if position.legal == [DRAW]:
                batch.draw(seat)
                position = position.play(DRAW)
                continue
            if rules.draw:
                batch.draw(seat)  # Nothing, as a tile fits or the stock is empty.
            assert tuple(batch.held[:, 0]) == position.table.held
            placings, discards = batch.options(seat)
            placing = bool(placings.rounds.size)
            options, view = placings if placing else discards, position.view(seat)
            keys = [
                (ORDER[tile], ends) for tile, ends in zip(options.tile, options.ends, strict=True)
            ]
            moves = {(m.tile, ends_index(ends_after(view.table.ends, m))): m for m in view.legal}
            move, chosen = PASS, options.tile
            if view.legal != [PASS]:
                scores = dict(zip(view.legal, plain.learned(view), strict=True))
                terms = entries(batch, seat, options, placing=placing)
                assert dict(zip(keys, weights[terms].sum(axis=0), strict=True)) == {
                    k: scores[m] for k, m in moves.items()
                }
                if not rules.has_starter:
                    assert np.isin(terms, OPENING).any() == (not position.moves)
                chosen = rng.integers(len(keys), size=1)
                move = moves[keys[chosen[0]]]
            (batch.place if placing else batch.miss)(seat, options, chosen)
            batch.end_turn(seat)
            position = position.play(move)
        assert not batch.live.size
        assert batch.best_seats()[0] == position.result.ranking[0]
        assert tuple(batch.totals()[:, 0]) == position.result.totals


def test_training_scores_a_duel_as_the_engine_does():
    rules, points = TOURNAMENT[0], set()
    for rng in dice(rules, 300):
        played = random_round(rules, rng, scoreboard=Scoreboard.start(rules, "finish", 7))
        if played.table.duellists:
            left = np.array([[mask_of(hand)] for hand in played.hands])
            batch = Batch(rules, left, np.zeros((0, 1), np.int64), np.zeros(1, np.int64))
            batch.last[0] = played.table.events[-1].seat
            found = batch.best_seats()[0], batch.finish_points()[0]
            assert found == (played.result.ranking[0], played.ending.points)
            points.add(played.ending.points)
    assert points == {1, 2, 3}


@pytest.mark.parametrize("rules", FINISH_VARIANTS + DUEL_VARIANTS, ids=name_of)
def test_the_finish_policy_scores_as_it_was_trained_to(rules):
    rng, policy = np.random.default_rng(WAYS_TO_PLAY.index(rules)), finish_policy(rules)
    added = np.frombuffer(FINISH_PATH.read_bytes(), np.int8)
    weights = np.array([*read_weights(rules), 0, *added[PLACING_SIZE:]] + [0] * DUEL_SIZE)
    weights[:PLACING_SIZE] += added[:PLACING_SIZE]
    if has_duel(rules):
        weights[:PLACING_SIZE] += FOR_FINISH[:PLACING_SIZE]
        weights[FINISH_START:] += FOR_FINISH[PLACING_SIZE:]
    for _ in range(6):
        batch = Batch.deal(rules, 1, 1, rng)
        position = start_of(batch)
        while (seat := position.turn) is not None:
            (options, misses), view = batch.options(seat), position.view(seat)
            if view.legal == [PASS]:
                batch.miss(seat, misses, misses.tile)
                position = position.play(PASS)
                continue
            moves = {(m.tile, ends_index(ends_after(view.table.ends, m))): m for m in view.legal}
            keys = zip(options.tile, options.ends, strict=True)
            moves = [moves[ORDER[tile], ends] for tile, ends in keys]
            terms = [*entries(batch, seat, options, placing=True)]
            terms += [*finish_entries(batch, seat, options)]
            scores = move_scores(view, policy)
            assert [scores[move] for move in moves] == sum(weights[t] for t in terms).tolist()
            chosen = rng.integers(len(moves), size=1)
            batch.place(seat, options, chosen)
            batch.end_turn(seat)
            position = position.play(moves[chosen[0]])


@pytest.mark.parametrize("rules", FINISH_VARIANTS, ids=name_of)
def test_a_playout_notes_who_showed_each_number_as_the_table_does(rules):
    twin, fast = plain.twins(rules)["medium"]
    for position, _ in positions(rules):
        for move in position.legal:
            end = plain.plain_finish(position, move, [twin] * 4)
            shown = plain.fast_playout(position, move, [fast] * 4, lambda board, _: board.shown)()
            # A last tile that fits both ends may go on either.
            if set(end.table.events[-1].tile) != set(end.table.events[-1].ends):
                assert shown == Bitboard.of(end.table).shown > 0


def test_a_free_opening_has_weights_of_its_own_and_no_others():
    pairs = zip(read_weights(Rules()), read_weights(Rules(opening="any")), strict=True)
    assert set() < {entry for entry, (one, other) in enumerate(pairs) if one != other} <= {*OPENING}


def test_training_is_repeatable(monkeypatch):
    monkeypatch.setattr(train, "DEALS", 16)
    first, again, other = (train.train_family(True, 6, seed) for seed in (1, 1, 2))
    assert first == again != other
    first, again, other = (house.train_half(False, 1, seed) for seed in (1, 1, 2))
    assert first == again != other
    first, again, other = (duel.train(6, seed) for seed in (1, 1, 2))
    assert first == again != other
    assert len(first) == DUEL_PATH.stat().st_size
