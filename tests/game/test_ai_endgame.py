"""Forced wins: set endgames that `hard` misses, and random ones checked by the plain engine."""

from functools import cache
from typing import NamedTuple

import pytest

from game import ai
from game.ai import endgame as fast
from game.ai.board import Bitboard, legal_options
from game.ai.masks import mask_of
from game.ai.payoff import payoff_of
from game.ai.worlds import World
from game.deal import Deal
from game.notation import parse_move, parse_tile
from game.round import Round
from game.rules import Rules
from game.scoreboard import Scoreboard
from tests.support.rounds import WAYS_TO_PLAY, dice, name_of, random_round, rearranged, seeded


class Endgame(NamedTuple):
    rules: Rules
    hands: str
    starter: str | None
    leader: int
    moves: str
    winning: str

    @property
    def position(self):
        hands = tuple(tuple(map(parse_tile, hand.split())) for hand in self.hands.split("/"))
        deal = Deal(hands, self.starter and parse_tile(self.starter), self.leader)
        return Round.start(self.rules, deal, map(parse_move, self.moves.split()))


ENDGAMES = {
    "discards": Endgame(
        Rules(),
        "0-3 1-4 3-3 4-5 4-6 5-5 5-6 / 0-1 1-1 1-3 2-2 2-5 3-6 4-4 /"
        "0-0 0-2 1-5 2-3 2-4 2-6 3-4 / 0-4 0-5 0-6 1-2 1-6 3-5 6-6",
        None,
        2,
        "0-0 0-6R 4-6R 4-4R 2-4R 0-5L 5-5L 2-2R 2-3R 3-5R 4-5R 2-5L 3-4R 1-2L 3-3R 1-3L x0-2 "
        "x6-6 0-3L 3-6R 2-6R 0-4L 1-4L",
        "1-1L",
    ),
    "passing": Endgame(
        Rules(discard=False),
        "0-5 1-2 1-4 2-5 4-5 4-6 5-5 / 0-0 0-1 0-2 0-6 3-5 3-6 4-4 /"
        "1-1 1-3 1-6 2-2 2-4 3-4 6-6 / 0-3 0-4 1-5 2-3 2-6 3-3 5-6",
        None,
        2,
        "6-6 2-6R 2-5R 3-6L 1-3L 5-6R 1-4L 4-4L 2-4L 2-3L 4-6R 3-5L 3-4R 1-5L 1-2L 0-2L pass",
        "0-4L",
    ),
    "teams": Endgame(
        Rules(teams=True),
        "1-1 1-3 1-6 2-2 2-3 4-5 4-6 / 0-2 0-4 0-6 1-4 1-5 3-6 5-5 /"
        "0-3 0-5 1-2 2-5 3-4 3-5 6-6 / 0-0 0-1 2-4 2-6 3-3 4-4 5-6",
        None,
        1,
        "5-5 3-5L 3-3L 1-3L 1-4L 3-4L 5-6R 4-6R 0-4R 0-5R x0-0 2-3L 1-5R 2-5L 0-1R 4-5L 0-6R "
        "6-6R 2-6R 2-2R 0-2R 0-3R",
        "2-4L",
    ),
    "blank25": Endgame(
        Rules(blank25=True),
        "0-1 1-1 1-2 2-3 3-4 3-6 4-4 / 0-0 0-3 0-6 2-5 2-6 3-3 4-5 /"
        "0-4 0-5 2-2 2-4 4-6 5-5 5-6 / 0-2 1-3 1-4 1-5 1-6 3-5 6-6",
        None,
        2,
        "5-5 1-5R 1-1R 2-5L 2-2L 1-6R 3-6R 3-3R 2-4L 3-5R 4-4L 4-5R 4-6R 6-6R 3-4L 2-6R x0-4 1-3L",
        "1-2L",
    ),
    "five seats": Endgame(
        Rules("5x5"),
        "0-3 0-4 1-3 2-4 4-4 / 0-1 0-2 1-4 3-4 4-5 / 0-5 1-1 2-6 3-5 4-6 /"
        "1-5 2-2 3-3 3-6 5-6 / 1-2 1-6 2-3 2-5 5-5",
        "0-0",
        3,
        "x2-2 x1-2 0-4L 1-4L 0-5R 5-6R 1-6R 1-3L 3-4L 4-6L 3-6L 2-3L 2-4L",
        "0-1R",
    ),
    "a follow-up that playouts miss": Endgame(
        Rules(discard=False, teams=True),
        "0-0 0-4 1-2 1-5 2-5 3-3 5-6 / 0-1 0-3 0-5 0-6 2-3 3-6 4-6 /"
        "0-2 1-1 1-6 2-6 3-5 5-5 6-6 / 1-3 1-4 2-2 2-4 3-4 4-4 4-5",
        None,
        1,
        "6-6 pass 5-6L 0-5L 1-6R 1-4R 0-0L 4-6R 2-6R 2-2R 2-5R 0-6L 5-5R 4-5R 0-4R 0-3R 3-5R pass "
        "1-5R 0-1R 0-2R 2-4R pass 3-6L pass",
        "4-4R",
    ),
}


@cache
def experts_move(view):
    return view.legal[0] if len(view.legal) == 1 else ai.choose(view, "expert").move


def always_wins(position, seat):
    """Whether `expert` wins from `seat` against every reply that the engine allows."""
    if position.turn is None:
        return seat in position.result.winners
    moves = [experts_move(position.view(seat))] if position.turn == seat else position.legal
    return all(always_wins(position.play(move), seat) for move in moves)


@pytest.mark.parametrize("endgame", ENDGAMES.values(), ids=ENDGAMES)
def test_expert_finds_the_forced_win_and_sees_it_through(endgame):
    position = endgame.position
    seat, winning = position.turn, parse_move(endgame.winning)
    assert ai.choose(position.view(seat), "hard").move != winning
    for seed in range(2):
        move, chances = ai.choose(position.view(seat), "expert", seed)
        assert (move, chances[move]) == (winning, 1)
    twins = [rearranged(position, seat, seeded(seed)) for seed in range(12)]
    assert all(always_wins(twin, seat) for twin in twins)


def test_the_review_marks_a_forced_win_thrown_away():
    position = ENDGAMES["passing"].position
    appraisal = ai.finish(ai.appraise(position.view(position.turn)))
    assert appraisal.best == parse_move("0-4L")
    assert {*position.legal} - {appraisal.best} >= appraisal.mistakes > set()


def sure_win(positions, seat):
    """Whether `seat` can win them all by the engine's moves, going only by what it sees."""
    by_view = {}
    for position in positions:
        if position.turn is not None:
            by_view.setdefault(position.view(seat), []).append(position)
        elif seat not in winners(position):
            return False
    return all(
        any(sure_win([each.play(move) for each in alike], seat) for move in view.legal)
        if view.legal
        else sure_win([each.play(move) for each in alike for move in each.legal], seat)
        for view, alike in by_view.items()
    )


def winners(finished):
    scoreboard = finished.table.scoreboard
    if scoreboard and scoreboard.scoring != "wins":
        return finished.match_winners or ()
    return finished.result.winners


@pytest.mark.parametrize("rules", WAYS_TO_PLAY, ids=name_of)
def test_the_endgame_search_agrees_with_the_plain_engine(rules):
    matches = [
        Scoreboard.start(rules, *terms) for terms in (("wins", 3), ("points", 9), ("penalty", 9))
    ]
    checked = 0
    for number, rng in enumerate(dice(rules, 60)):
        finished = random_round(rules, rng, scoreboard=[None, *matches][checked])
        position = finished.after(max(0, len(finished.moves) - 2 - number % 3))
        if position.stock or position.turn is None or sum(position.table.held) > 10:
            continue
        seat = position.turn
        view, board = position.view(seat), Bitboard.of(position.table)
        twins = [position, rearranged(position, seat, rng, 6)]
        worlds = [
            World((*map(mask_of, t.hands),), (*map(mask_of, t.remainders),), ()) for t in twins
        ]
        legal = legal_options(view, board)
        search = fast.Endgame(board, seat, payoff_of(view))
        assert ai.finish(search.forced_wins(list(legal.values()), worlds)) == [
            option
            for move, option in legal.items()
            if sure_win([t.play(move) for t in twins], seat)
        ]
        checked += 1
        if checked > len(matches):
            break
    assert checked > len(matches)
