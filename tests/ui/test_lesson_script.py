import pytest

from game import ai
from game.deal import Deal
from game.notation import parse_move, parse_tile
from game.round import Round
from game.rules import Rules
from game.tiles import DOUBLE_BLANK, TILES, Move
from ui.features.lesson import HANDS, MOVES, advice
from ui.text.narration import tile_name

DEAL = Deal(tuple(tuple(map(parse_tile, hand.split())) for hand in HANDS), None, None)
FINISHED = Round.start(Rules(), DEAL, map(parse_move, MOVES))
TURNS = [
    (FINISHED.after(step).view(0), move)
    for step, move in enumerate(FINISHED.moves)
    if FINISHED.after(step).turn == 0
]
each_turn = pytest.mark.parametrize(("view", "move"), TURNS, ids=[str(move) for _, move in TURNS])


def said(table, *, selected=False, ready=False):
    return advice(table, selected=selected, ready=ready)


@each_turn
def test_the_review_calls_every_move_of_the_learner_the_best(view, move):
    assert ai.finish(ai.appraise(view)).verdict(move) == "best"


@each_turn
def test_the_advice_names_the_scripted_tile_and_no_other(view, move):
    assert [tile for tile in TILES if tile_name(tile) in said(view.table)] == [move.tile]


def test_the_round_makes_every_teaching_point():
    assert sorted(tile for hand in DEAL.hands for tile in hand) == list(TILES)
    assert (FINISHED.table.events[0].seat, FINISHED.moves[0].tile) == (1, DOUBLE_BLANK)
    simple, both_ends, discard, double, heavy, last = TURNS
    assert simple[0].legal == [simple[1]]
    assert both_ends[0].table.ends == both_ends[1].tile == (2, 5)
    assert both_ends[1].side == "R"
    assert discard[0].table.ends == (6, 0)
    assert discard[1] == Move("discard", min(discard[0].hand, key=lambda tile: tile.pips))
    assert double[1].tile.is_double
    for view, move in (heavy, last):
        assert move.tile == max(view.hand, key=lambda tile: tile.pips)


def test_sari_goes_out_and_yet_the_learner_wins():
    result = FINISHED.result
    assert (result.end, FINISHED.hands[1], result.winners) == ("out", (), (0,))
    assert result.totals == (5, 22, 9, 8)
    assert said(FINISHED.table).startswith("Sari ran out of tiles first, yet you win")


def test_what_is_said_of_the_other_seats_comes_true():
    positions = [FINISHED.after(step) for step in range(len(MOVES))]
    watching = [now for now in positions if "must discard too" in said(now.table)]
    assert "discard" in [FINISHED.moves[len(now.moves)].kind for now in watching]
    [last] = [now for now in positions if "Sari has one tile left" in said(now.table)]
    assert len(last.hands[1]) == 1


def test_the_first_two_turns_explain_the_preview():
    first, second = (view.table for view, _ in TURNS[:2])
    assert "not played yet" in said(first, selected=True, ready=True)
    assert "fits both ends" in said(second, selected=True)
    assert "Now confirm" in said(second, selected=True, ready=True)
