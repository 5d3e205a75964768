import json
from pathlib import Path

import pytest

from game import record
from game.deal import Deal, random_deal, seeded_deal
from game.match import Match
from game.round import Round
from game.rules import ALL_DEALS, OPTIONS, RULE_SETS, Rules, options_of
from game.scoreboard import SCORINGS, Scoreboard, scorings_of
from game.seats import Seat, default_seats
from game.tiles import DRAW, TILES, Tile
from game.view import Drew
from gaple.analyse import analyse
from tests.support.rounds import (
    EVERY_RULE_SET,
    dice,
    name_of,
    play_at_random,
    random_round,
    rearranged,
    seeded,
)

LINES = (Path(__file__).parents[1] / "fixtures/house-cases.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]
WITH_A_STOCK = [rules for rules in EVERY_RULE_SET if rules.draw]


def test_every_case_and_rule_set_is_there():
    assert (len(CASES), len(set(EVERY_RULE_SET))) == (34, 168)
    assert [rules for rules in EVERY_RULE_SET if not rules.is_house] == list(RULE_SETS)
    assert {option: values[0] for option, values in OPTIONS.items()} == {
        option: getattr(Rules(), option) for option in Rules._fields[1:]
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_house_case(case):
    answer = analyse(json.dumps(case["record"]).encode())
    assert json.loads(json.dumps(answer)) == case["expect"]


def test_a_change_of_deal_drops_only_the_options_that_it_lacks():
    assert options_of("3x7") == ("discard", "blank25", "draw", "redeal")
    rules = Rules("4x7", False, True, True, opening="any", redeal=True)
    assert rules.with_deal("2x14") == Rules("2x14", False, True, opening="any", redeal=True)
    assert {each.with_deal(deal) for each in EVERY_RULE_SET for deal in ALL_DEALS} == {
        *EVERY_RULE_SET
    }


@pytest.mark.parametrize("deal", ALL_DEALS)
def test_redeal_alone_keeps_five_doubles_out_of_a_hand(deal):
    def most_doubles(dealt):
        return max(sum(tile.is_double for tile in hand) for hand in dealt.hands)

    plain, redeal = Rules(deal), Rules(deal, redeal=True)
    for dealer in (
        lambda rules, seed: random_deal(rules, rng=seeded(seed)),
        lambda rules, seed: seeded_deal(rules, str(seed)),
    ):
        bad = next(seed for seed in range(10_000) if most_doubles(dealer(plain, seed)) >= 5)
        good = next(seed for seed in range(10_000) if most_doubles(dealer(plain, seed)) == 4)
        assert most_doubles(dealer(redeal, bad)) < 5
        assert dealer(redeal, good) == dealer(plain, good)


def test_a_starter_that_fits_no_hand_blocks_the_round_at_once_unless_there_is_a_stock():
    starter, *stock = TILES[:7] + TILES[21:]
    hands = (TILES[7:14], TILES[14:21])
    blocked = Round.start(Rules("2x7"), Deal(hands, starter, 1))
    assert (blocked.turn, blocked.result.end, blocked.result.winners) == (None, "blocked", (0,))
    assert Round.start(Rules("2x7", draw=True), Deal(hands, starter, 1, (*stock,))).legal == [DRAW]


def before_draws(rules):
    for rng in dice(rules, 6):
        finished = random_round(rules, rng)
        yield from (finished.after(n) for n, move in enumerate(finished.moves) if move == DRAW)


def tiles_in(value):
    if isinstance(value, Tile):
        return {value}
    return set().union(*map(tiles_in, value)) if isinstance(value, tuple) else set()


@pytest.mark.parametrize("rules", WITH_A_STOCK, ids=name_of)
def test_a_draw_takes_tiles_until_one_fits_and_shows_only_how_many(rules):
    positions = list(before_draws(rules))
    assert positions
    for before in positions:
        seat, ends, after = before.turn, before.table.ends, before.play(DRAW)
        *misfits, last = drawn = before.stock[: before.table.stock - after.table.stock]
        assert before.legal == [DRAW]
        assert not any(tile.fits(ends) for tile in (*before.hands[seat], *misfits))
        assert last.fits(ends) or not after.stock
        assert after.hands[seat] == tuple(sorted(before.hands[seat] + drawn))
        assert after.table.events[-1] == Drew(seat, len(drawn), ends)
        assert after.turn == seat or not any(t.fits(ends) for hand in after.hands for t in hand)
        for viewer in range(rules.seats):
            assert tiles_in(after.view(viewer)) == {*after.table.placed, *after.remainders[viewer]}


@pytest.mark.parametrize("deal", ["2x7", "3x7"])
def test_what_another_seat_drew_could_have_been_other_tiles(deal):
    changed = 0
    for before in before_draws(Rules(deal, draw=True)):
        seat, after = before.turn, before.play(DRAW)
        twin = rearranged(after, seat - 1, seeded(0))
        assert twin.view(seat - 1) == after.view(seat - 1)
        taken = slice(-before.table.stock, -after.table.stock or None)
        changed += twin.deal.stock[taken] != after.deal.stock[taken]
    assert changed


def test_undo_puts_drawn_tiles_back_and_redo_draws_the_same():
    positions = before_draws(Rules("2x7", draw=True))
    before = next(each for each in positions if 1 < each.play(DRAW).table.events[-1].drawn < 5)
    match = Match([Seat("", "human")] * 2, before)
    match.play(DRAW)
    drawn = match.round
    match.play(drawn.legal[0])
    placed = match.round
    for step, expected in (
        (match.undo, drawn),
        (match.undo, before),
        (match.redo, drawn),
        (match.redo, placed),
    ):
        step()
        assert match.round == expected


@pytest.mark.parametrize(
    ("rules", "scoring"),
    [
        pytest.param(rules, scoring, id=f"{name_of(rules)}-{scoring}")
        for rules in (Rules(teams=True), Rules(discard=False, teams=True), Rules("3x7", draw=True))
        for scoring in scorings_of(rules)
    ],
)
def test_a_match_adds_up_to_its_end_with_no_earlier_round_kept(rules, scoring):
    rng = seeded(3)
    start = Scoreboard.start(rules, scoring, SCORINGS[scoring])
    match = Match(default_seats(rules.seats), random_round(rules, rng), scoreboard=start)
    sheet = [match.round.gains]
    while not match.winners:
        match.next_round(random_deal(rules, rng=rng))
        match.earlier.clear()
        match = record.loads(record.dumps(match))
        assert match.round.gains is None
        assert match.scoreboard == match.round.view(0).table.scoreboard
        match.round = play_at_random(match.round, rng)
        sheet.append(match.round.gains)
    assert len(sheet) > 1
    assert match.scoreboard.scores == tuple(map(sum, zip(*sheet, strict=True)))
    with pytest.raises(ValueError, match="match is over"):
        match.next_round()
    match.undo()
    assert match.winners is None
    assert match.scoreboard.scores == tuple(map(sum, zip(*sheet[:-1], strict=True)))
