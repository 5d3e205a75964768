"""Which weights the learned policies add up for each option, for a whole batch at once."""

import numpy as np

from game.ai import masks
from game.ai.weights import (
    DUEL_OFFSETS,
    DUEL_SHAPES,
    EVEN_BLOCK,
    FINISH_OFFSETS,
    FINISH_SHAPES,
    FINISH_SIZE,
    NEAR_BLOCK,
    OFFSETS,
    PIPS_A_STEP,
    SHAPES,
    SIZE,
    phases_by_size,
)
from game.rules import has_duel
from tools.training.batch import FITS, Batch, Ints, Options, count, pips_of

UNUSED = SIZE  # A spare weight that stays at 0, for the terms that an option does not have.
# The tables of `finish` follow the spare weight, and those of the duel come last.
FINISH_START = UNUSED + 1
DUEL_START = FINISH_START + FINISH_SIZE
_SHAPES = SHAPES | FINISH_SHAPES | DUEL_SHAPES
_OFFSETS = (
    OFFSETS
    | {table: FINISH_START + offset for table, offset in FINISH_OFFSETS.items()}
    | {table: DUEL_START + offset for table, offset in DUEL_OFFSETS.items()}
)


def _entry(table: str, *indices: Ints) -> Ints:
    entry = np.minimum(indices[0], _SHAPES[table][0] - 1)
    for index, width in zip(indices[1:], _SHAPES[table][1:], strict=True):
        entry = entry * width + np.minimum(index, width - 1)
    return entry + _OFFSETS[table]


def entries(batch: Batch, seat: int, options: Options, *, placing: bool) -> Ints:
    """One row a term, one column an option."""
    rounds, owner, tile = options.rounds, options.owner, options.tile
    held, remaining = batch.held[:, rounds], batch.remaining[:, rounds]
    phases = np.array(phases_by_size(batch.rules))
    phase = (phases[held[seat]] + (held.min(axis=0) < held[seat]))[owner]
    remainder = (batch.dealt[seat][rounds] & batch.unplayed[rounds])[owner]
    unseen = batch.unplayed[rounds][owner] ^ remainder
    rest = batch.hands[seat][rounds][owner] ^ 1 << tile
    is_double = options.covered == options.opened

    def by_counts(table: str, tiles: Ints) -> Ints:
        return _entry(table, phase, count(rest & tiles), count(unseen & tiles))

    prefix = "" if placing else "discard "
    covered, opened = ("covered", "opened") if placing else ("discard suit", "discard suit")
    opened_entry = by_counts(opened, options.opened)
    double_entry = opened_entry - OFFSETS[opened] + OFFSETS[prefix + "double"]
    terms = [
        _entry(prefix + "tile", phase, tile),
        np.where(is_double, double_entry, opened_entry),
        np.where(is_double, UNUSED, by_counts(covered, options.covered)),
    ]
    if batch.rules.blank25:
        blank = _entry(prefix + "blank", count(remainder & masks.BLANKS), tile)
        terms.append(np.where(remainder & masks.DOUBLE_BLANK_BIT, blank, UNUSED))
    if placing:
        fits = FITS[options.ends]
        terms.append(by_counts("ends", fits))
        lag = remaining - remaining.min(axis=0)
        for table, step in (("next", 1), ("second", 2), ("previous", -1)):
            other = (seat + step) % batch.rules.seats
            row = _entry(table, held[other], lag[other], np.zeros_like(rounds))
            terms.append(row[owner] + count(unseen & fits & batch.possible[other][rounds][owner]))
        if has_duel(batch.rules):
            terms += _duel_entries(batch, seat, options, rest, unseen)
    return np.stack(terms)


def _duel_entries(
    batch: Batch, seat: int, options: Options, rest: Ints, unseen: Ints
) -> list[Ints]:
    """The terms of `game.ai.learned.duel_steps`, for the next seat and the previous one."""
    rounds, fits, terms = options.rounds[options.owner], FITS[options.ends], []
    hidden, own = count(unseen & fits), count(rest & fits)
    for table, step in (("duel next", 1), ("duel previous", -1)):
        other = (seat + step) % batch.rules.seats
        possible = unseen & batch.possible[other][rounds]
        lead = pips_of(possible) * batch.held[other][rounds] - pips_of(rest) * count(possible)
        steps = np.clip(lead // (PIPS_A_STEP * count(possible)), -EVEN_BLOCK, EVEN_BLOCK)
        entry = _entry(table, hidden, own, EVEN_BLOCK + steps)
        terms.append(np.where(hidden < NEAR_BLOCK, entry, UNUSED))
    return terms


def finish_entries(batch: Batch, seat: int, options: Options) -> Ints:
    """The terms that `game.ai.finish_policy` adds."""
    rounds = options.rounds[options.owner]
    hand = batch.hands[seat][rounds]
    rest, unseen, fits = hand ^ 1 << options.tile, batch.unplayed[rounds] ^ hand, FITS[options.ends]
    size, following, partner, previous = np.roll(batch.held, -seat, axis=0)[:, rounds]
    shown = np.roll(batch.shown, -seat, axis=0)[:, rounds]

    def whereabouts(tile: Ints) -> Ints:
        found: Ints = (rest & tile != 0) + 2 * (unseen & tile != 0)
        return found

    def by_suit(table: str, suit: Ints) -> Ints:
        seats = ((shown & suit != 0) << np.arange(len(shown))[:, None]).sum(axis=0)
        counts = count(rest & suit), count(unseen & suit)
        return _entry(table, seats, whereabouts(suit & masks.DOUBLES), *counts)

    is_double, both, fitting = options.covered == options.opened, 1 << options.ends, unseen & fits
    on_last = (following == 1) + 2 * (partner == 1) + 4 * (previous == 1)
    ceki = on_last, size, whereabouts(both), count(both & masks.DOUBLES), count(fitting)
    own, partners = pips_of(rest) * count(unseen), pips_of(unseen) * partner
    lead = pips_of(unseen) * np.minimum(following, previous) - np.minimum(own, partners)
    steps = np.clip(lead // (PIPS_A_STEP * count(unseen)), -EVEN_BLOCK, EVEN_BLOCK)
    block = count(fitting), count(rest & fits), 1 * (own < partners), EVEN_BLOCK + steps
    covered = by_suit("shown covered", options.covered)
    weighs_block = (count(fitting) < NEAR_BLOCK) & (not has_duel(batch.rules))
    return np.stack(
        [
            np.where(is_double, by_suit("shown double", options.opened), covered),
            np.where(is_double, UNUSED, by_suit("shown opened", options.opened)),
            _entry("ceki", *ceki),
            np.where(weighs_block, _entry("block", *block), UNUSED),
        ]
    )
