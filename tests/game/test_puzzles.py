"""The shipped puzzles, and the proof of the sure ones by the plain engine."""

import gzip
import json
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from game import ai, record
from game.puzzles import PATH, THEMES, Pack, key_of, read, refutation, stages
from game.round import Round
from game.tiles import Move
from game.view import Missed

PUZZLES = list(read(PATH.read_text("utf-8")))
RELEASED = Path(__file__).parents[1] / "fixtures/puzzle-keys-1.2.json"
SURE = [puzzle for puzzle in PUZZLES if puzzle.sure]


def test_there_are_enough_of_every_kind_in_little_room():
    assert len({key_of(puzzle.record) for puzzle in PUZZLES}) == len(PUZZLES) >= 320
    assert len(SURE) >= 100
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert (set(themes), min(themes.values()) >= 20) == (set(THEMES), True)
    assert {puzzle.level for puzzle in PUZZLES} == {0, 1, 2, 3}
    assert len(gzip.compress(PATH.read_bytes(), 6)) <= 40_000


def test_a_guess_makes_the_first_move_of_under_three_in_ten():
    choices = (record.from_document(puzzle.record).round.legal for puzzle in PUZZLES)
    assert (
        mean(len(p.answers) / len(legal) for p, legal in zip(PUZZLES, choices, strict=True)) < 0.3
    )


def test_some_take_two_or_three_moves():
    lengths = Counter(len(stages(puzzle.record, puzzle.line)) for puzzle in PUZZLES)
    assert (set(lengths), min(lengths.values()) >= 10) == ({1, 2, 3}, True)


@pytest.mark.parametrize("puzzle", [p for p in PUZZLES if p.line][::12], ids=lambda p: str(p.key))
def test_the_line_takes_the_one_right_move_at_each_stage(puzzle):
    first = len(record.from_document(puzzle.record).round.moves)
    for posed in stages(puzzle.record, puzzle.line):
        now = record.from_document(posed).round
        appraisal = ai.finish(ai.appraise(now.view(now.turn)))
        verdicts = {str(move): appraisal.verdict(move) for move in now.legal}
        assert verdicts[puzzle.line[len(now.moves) - first]] == "best"
        assert set(verdicts.values()) == {"best", "mistake"}


def test_every_puzzle_of_release_1_2_still_counts_once_it_is_solved():
    pack, released = Pack.loads(PATH.read_text("utf-8")), json.loads(RELEASED.read_text())
    solved = {key for keys in released.values() for key in keys}
    assert {t: pack.score(t, solved)[0] for t in THEMES} == {t: len(released[t]) for t in THEMES}
    assert sum(pack.score(theme, ())[1] for theme in THEMES) == len(PUZZLES)


def test_a_run_gets_harder():
    pack, rng = Pack(PUZZLES), Random(0)
    levels = [mean(pack.next_in_run(n, (), rng).level for _ in range(30)) for n in (0, 5, 10, 99)]
    assert levels[0] < levels[1] < levels[2]
    assert levels[3] > 2


def test_each_stops_at_a_person_s_choice_and_each_wrong_answer_is_shown_losing():
    for puzzle in PUZZLES:
        match = record.from_document(puzzle.record)
        now = match.round
        assert match.people == [now.turn]
        assert set() < set(puzzle.answers) < set(now.legal)
        wrong = next(move for move in now.legal if move not in puzzle.answers)
        assert now.turn not in refutation(puzzle.record, wrong).result.winners


@pytest.mark.parametrize("puzzle", PUZZLES[::25], ids=lambda puzzle: str(key_of(puzzle.record)))
def test_the_coach_agrees(puzzle):
    now = record.from_document(puzzle.record).round
    appraisal = ai.finish(ai.appraise(now.view(now.turn)))
    verdicts = {move: "best" if move in puzzle.answers else "mistake" for move in now.legal}
    assert {move: appraisal.verdict(move) for move in now.legal} == verdicts


def lies(now, seats, unseen):
    """Every way for `unseen` to be the hands and discards of `seats`, whatever the history."""
    if not seats:
        yield {}
        return
    seat, *later = seats
    lacked = now.table.lacks(seat)
    for hand in combinations([t for t in unseen if not set(t) & set(lacked)], len(now.hands[seat])):
        left = [tile for tile in unseen if tile not in hand]
        for gone in combinations(left, len(now.discards[seat])):
            for rest in lies(now, later, [tile for tile in left if tile not in gone]):
                yield rest | {seat: (hand, gone)}


def could_have_discarded(now, seat, gone):
    """The tiles can be put in an order in which none was still held when it would have fitted."""
    misses = [
        event.ends for event in now.table.events if isinstance(event, Missed) and event.seat == seat
    ]
    held_for = [
        next((n for n, ends in enumerate(misses) if t.fits(ends)), len(misses)) for t in gone
    ]
    return all(turns > number for number, turns in enumerate(sorted(held_for)))


def worlds(now):
    me = now.turn
    others = [seat for seat in range(now.rules.seats) if seat != me]
    for lie in lies(now, others, now.view(me).unseen):
        skipped = any(t.is_double for s in now.table.skipped if s != me for t in sum(lie[s], ()))
        if not skipped and all(could_have_discarded(now, s, lie[s][1]) for s in others):
            lie[me] = now.hands[me], now.discards[me]
            hands, discards = zip(*(lie[seat] for seat in sorted(lie)), strict=True)
            if any(tile.fits(now.table.ends) for hand in hands for tile in hand):
                yield now._replace(hands=hands, discards=discards)


def wins(now: Round, me: int, move: Move) -> bool:
    now = now.play(move)
    if now.result:
        return me in now.result.winners
    return (any if now.turn == me else all)(wins(now, me, reply) for reply in now.legal)


def size(puzzle):
    now = record.from_document(puzzle.record).round
    return len(now.view(now.turn).unseen)


@pytest.mark.parametrize(
    "puzzle", sorted(SURE, key=size)[:90:3], ids=lambda p: str(key_of(p.record))
)
def test_a_sure_answer_wins_in_every_world_and_no_other_move_does(puzzle):
    now = record.from_document(puzzle.record).round
    every = list(worlds(now))
    assert any(world.hands == now.hands for world in every)
    sure = [move for move in now.legal if all(wins(world, now.turn, move) for world in every)]
    assert sure == list(puzzle.answers)
