"""How `expert` plays on under `finish`: `hard`'s terms, and more for the ending and the partner.

`hard`'s terms are written out again, as a second pass over the options would slow every playout.
"""

from functools import cache

from game.ai.board import Bitboard, Policy
from game.ai.learned import duel_steps, learned_policy
from game.ai.masks import BLANKS, DOUBLE_BLANK_BIT, DOUBLES, Options
from game.ai.playout import pips_of
from game.ai.weights import EVEN_BLOCK, NEAR_BLOCK, PIPS_A_STEP, phases_by_size, read_finish_tables
from game.rules import Rules

_SEATS = 4
_EVERY_SEAT = (1 << _SEATS) - 1


def _seen_from(seat: int, seats: int) -> int:
    """Rotate a mask of seats, so that `seat` is its lowest bit."""
    return (seats >> seat | seats << _SEATS - seat) & _EVERY_SEAT


def _block_steps(unseen: int, rest: int, partner: int, rival: int) -> tuple[bool, int]:
    """If the line blocked: whether `rest` beats the partner, and the pair's lead, from 0 up.

    `partner` and `rival` are sizes of hands, whose tiles are taken to have the mean unseen pips.
    """
    pips, count = pips_of(unseen), unseen.bit_count()
    own, partners = pips_of(rest) * count, pips * partner
    steps = (pips * rival - min(own, partners)) // (PIPS_A_STEP * count)
    return own < partners, EVEN_BLOCK + min(max(steps, -EVEN_BLOCK), EVEN_BLOCK)


@cache
def finish_policy(rules: Rules) -> Policy:
    tables = read_finish_tables(rules)
    by_phase = [
        *zip(*map(tables.get, ("tile", "covered", "opened", "double", "ends")), strict=True)
    ]
    by_seat = [
        [
            [tables[name][_seen_from(seat, seats)] for seats in range(_EVERY_SEAT + 1)]
            for name in ("shown covered", "shown opened", "shown double")
        ]
        for seat in range(_SEATS)
    ]
    by_next, by_second, by_previous = tables["next"], tables["second"], tables["previous"]
    by_ceki, by_block, by_blanks = tables["ceki"], tables["block"], tables["blank"]
    duel_next, duel_previous = tables.get("duel next", []), tables.get("duel previous", [])
    at_risk, phases = DOUBLE_BLANK_BIT if rules.blank25 else 0, phases_by_size(rules)

    def place(board: Bitboard, seat: int, hand: int, remainder: int, options: Options) -> list[int]:
        held, possible, shown = board.held, board.possible, board.shown
        size, fewest, unseen = held[seat], min(held), board.unplayed ^ hand
        following, partner, previous = held[seat - 3], held[seat - 2], held[seat - 1]
        tile, covered, opened, double, ends = by_phase[phases[size] + (fewest < size)]
        shown_covered, shown_opened, shown_double = by_seat[seat]
        nexts, next_row = unseen & possible[seat - 3], by_next[following][following - fewest]
        partners, partner_row = unseen & possible[seat - 2], by_second[partner][partner - fewest]
        lasts, last_row = unseen & possible[seat - 1], by_previous[previous][previous - fewest]
        ceki = by_ceki[(following == 1) + 2 * (partner == 1) + 4 * (previous == 1)][size]
        blank = by_blanks[(hand & BLANKS).bit_count()] if hand & at_risk else None
        scores = []
        for option in options:
            rest, fits, suit = hand ^ option.bit, option.fits, option.opened
            own, hidden = (rest & suit).bit_count(), (unseen & suit).bit_count()
            seats = shown >> option.opened_at & _EVERY_SEAT
            if option.double:
                score = double[own][hidden] + shown_double[seats][0][own][hidden]
            else:
                bit = suit & DOUBLES
                row = shown_opened[seats][2 if unseen & bit else 1 if rest & bit else 0]
                score = opened[own][hidden] + row[own][hidden]
                suit, seats = option.covered, shown >> option.covered_at & _EVERY_SEAT
                own, hidden = (rest & suit).bit_count(), (unseen & suit).bit_count()
                bit = suit & DOUBLES
                row = shown_covered[seats][2 if unseen & bit else 1 if rest & bit else 0]
                score += covered[own][hidden] + row[own][hidden]
            own, hidden = (rest & fits).bit_count(), (unseen & fits).bit_count()
            if duel_next and hidden < NEAR_BLOCK:
                score += duel_next[hidden][own][duel_steps(rest, nexts, following)]
                score += duel_previous[hidden][own][duel_steps(rest, lasts, previous)]
            elif hidden < NEAR_BLOCK:
                is_lighter, steps = _block_steps(unseen, rest, partner, min(following, previous))
                score += by_block[hidden][own][is_lighter][steps]
            if blank:
                score += blank[option.index]
            bit = 1 << option.ends
            row = ceki[2 if unseen & bit else 1 if rest & bit else 0]
            scores.append(
                score
                + tile[option.index]
                + ends[own][hidden]
                + row[1 if bit & DOUBLES else 0][hidden]
                + next_row[(nexts & fits).bit_count()]
                + partner_row[(partners & fits).bit_count()]
                + last_row[(lasts & fits).bit_count()]
            )
        return scores

    return learned_policy(rules)._replace(place=place)
