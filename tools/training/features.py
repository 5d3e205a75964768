"""Which weights `game.ai.learned` adds up for each option, for a whole batch at once."""

import numpy as np

from game.ai import masks
from game.ai.weights import OFFSETS, SHAPES, SIZE, phases_by_size
from tools.training.batch import FITS, Batch, Ints, Options, count

UNUSED = SIZE  # A spare weight that stays at 0, for the terms that an option does not have.


def _entry(table: str, *indices: Ints) -> Ints:
    entry = np.minimum(indices[0], SHAPES[table][0] - 1)
    for index, width in zip(indices[1:], SHAPES[table][1:], strict=True):
        entry = entry * width + np.minimum(index, width - 1)
    return entry + OFFSETS[table]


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
    return np.stack(terms)
