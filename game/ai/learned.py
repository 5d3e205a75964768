"""`hard`: an option's score is a sum of table entries, which self-play has set."""

from functools import cache

from game.ai.board import Bitboard, Policy
from game.ai.masks import BLANKS, DOUBLE_BLANK_BIT, Options
from game.ai.playout import pips_of
from game.ai.weights import EVEN_BLOCK, NEAR_BLOCK, PIPS_A_STEP, phases_by_size, read_tables
from game.rules import Rules


def _added(one: list[int], other: list[int]) -> list[int]:
    return [a + b for a, b in zip(one, other, strict=True)]


def duel_steps(rest: int, possible: int, held: int) -> int:
    """The likely lead of `rest`, from 0 up, over a hand of `held` of the `possible` tiles."""
    count = possible.bit_count() or 1
    steps = (pips_of(possible) * held - pips_of(rest) * count) // (PIPS_A_STEP * count)
    return EVEN_BLOCK + min(max(steps, -EVEN_BLOCK), EVEN_BLOCK)


@cache
def learned_policy(rules: Rules) -> Policy:
    tables = read_tables(rules)
    by_phase = [
        *zip(*map(tables.get, ("tile", "covered", "opened", "double", "ends")), strict=True)
    ]
    discard_by_phase = [
        *zip(tables["discard tile"], tables["discard suit"], tables["discard double"], strict=True)
    ]
    by_next, by_second, by_previous = tables["next"], tables["second"], tables["previous"]
    duel_next, duel_previous = tables.get("duel next", []), tables.get("duel previous", [])
    at_risk = DOUBLE_BLANK_BIT if rules.blank25 else 0
    seats, phases = rules.seats, phases_by_size(rules)

    def place(board: Bitboard, seat: int, hand: int, remainder: int, options: Options) -> list[int]:
        held, remaining, possible = board.held, board.remaining, board.possible
        size, fewest = held[seat], min(remaining)
        tile, covered, opened, double, ends = by_phase[phases[size] + (min(held) < size)]
        if remainder & at_risk:
            tile = _added(tile, tables["blank"][(remainder & BLANKS).bit_count()])
        unseen = board.unplayed ^ remainder
        other = seat + 1 - seats
        nexts, next_row = unseen & possible[other], by_next[held[other]][remaining[other] - fewest]
        other += 1
        seconds, second_row = (
            unseen & possible[other],
            by_second[held[other]][remaining[other] - fewest],
        )
        other = seat - 1
        lasts, last_row = (
            unseen & possible[other],
            by_previous[held[other]][remaining[other] - fewest],
        )
        scores = []
        for option in options:
            rest, fits, suit = hand ^ option.bit, option.fits, option.opened
            if option.double:
                score = double[(rest & suit).bit_count()][(unseen & suit).bit_count()]
            else:
                score = opened[(rest & suit).bit_count()][(unseen & suit).bit_count()]
                suit = option.covered
                score += covered[(rest & suit).bit_count()][(unseen & suit).bit_count()]
            own, hidden = (rest & fits).bit_count(), (unseen & fits).bit_count()
            if duel_next and hidden < NEAR_BLOCK:
                score += duel_next[hidden][own][duel_steps(rest, nexts, held[seat + 1 - seats])]
                score += duel_previous[hidden][own][duel_steps(rest, lasts, held[seat - 1])]
            scores.append(
                score
                + tile[option.index]
                + ends[own][hidden]
                + next_row[(nexts & fits).bit_count()]
                + second_row[(seconds & fits).bit_count()]
                + last_row[(lasts & fits).bit_count()]
            )
        return scores

    def discard(
        board: Bitboard, seat: int, hand: int, remainder: int, options: Options
    ) -> list[int]:
        size = board.held[seat]
        tile, either, double = discard_by_phase[phases[size] + (min(board.held) < size)]
        if remainder & at_risk:
            tile = _added(tile, tables["discard blank"][(remainder & BLANKS).bit_count()])
        unseen = board.unplayed ^ remainder
        scores = []
        for option in options:
            rest, suit = hand ^ option.bit, option.opened
            if option.double:
                score = double[(rest & suit).bit_count()][(unseen & suit).bit_count()]
            else:
                score = either[(rest & suit).bit_count()][(unseen & suit).bit_count()]
                suit = option.covered
                score += either[(rest & suit).bit_count()][(unseen & suit).bit_count()]
            scores.append(score + tile[option.index])
        return scores

    return Policy(place, discard)
