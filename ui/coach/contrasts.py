"""What the search saw to differ between a move and the next best, in one sentence.

A percentage is only ever the review's own chance to win. Every other share is given in tenths.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.appraisal import Appraisal, Prospect, has_reliable_chances
from game.counting import cannot_follow, is_sure_block, next_seat
from game.rules import has_duel
from game.tiles import Move
from game.view import View
from ui.coach.counts import Reason, ends_left, more_open, scarce, void, why_it_blocks
from ui.text import _
from ui.text.names import Names
from ui.text.narration import percent, tile_name

# A difference is worth a sentence from this size up: a share of the playouts, or else pips.
_WORTH_SAYING = {"stuck": 0.15, "partner": 0.15, "blocks": 0.1, "stranded": 0.25, "pips": 1.0}
_PROBABLE, _RARE = 0.5, 0.05

# Its kind, its size, the sentence, and any count or void that lies behind it.
_Difference = tuple[str, float, str, Reason | None]


class Contrast(NamedTuple):
    weight: float  # 1 is just worth saying.
    kind: str
    words: str
    cause: Reason | None


def with_cause(words: str, cause: Reason | None) -> Reason:
    return Reason(f"{words} {cause.words}", cause.lit) if cause else Reason(words)


def tenths(share: float) -> int:
    return round(10 * share)


def _sure_block(view: View, move: Move, appraisal: Appraisal, names: Names) -> str:
    wins, chance = appraisal.prospects[move].wins > _PROBABLE, percent(appraisal.chances[move])
    in_match = view.table.scoreboard is not None
    if wins and has_duel(view.table.rules):
        name = names[next_seat(view)]
        return _("It blocks the game, and you will probably win the duel with {name}.", name=name)
    if in_match and not wins and move == appraisal.best:
        return _("It blocks the game and may well lose the round, but it is best for the match.")
    if not has_reliable_chances(view.table.rules):
        return _("It blocks the game, which is good for you.") if wins else _("It blocks the game.")
    if in_match:
        return _("It blocks the game, and your chance to win the match is {chance}.", chance=chance)
    return _("It blocks the game, and your chance to win is {chance}.", chance=chance)


def about_blocking(
    view: View, move: Move, other: Move, appraisal: Appraisal, names: Names
) -> Reason | None:
    """The reason for the best `move` if it, or else `other`, is likely to end the round at once."""
    own, rival = appraisal.prospects[move], appraisal.prospects[other]
    if is_sure_block(view, move):
        words, cause = _sure_block(view, move, appraisal, names), why_it_blocks(view, move, names)
    elif own.blocks_now > _PROBABLE >= rival.blocks_now:
        words = _("It will probably block the game, which is your best chance.")
        cause = scarce(view, {*ends_left(view, move)})
    elif is_sure_block(view, other) and rival.wins < _PROBABLE < own.wins and not own.blocks_now:
        words = _("It keeps the game going, as you would probably lose if it blocked now.")
        if has_duel(view.table.rules):
            words = _(
                "It keeps the game going, as you would probably lose a duel with {name} now.",
                name=names[next_seat(view)],
            )
        cause = why_it_blocks(view, other, names)
    else:
        return None
    return with_cause(words, cause)


def _stuck(
    view: View, move: Move, other: Move, appraisal: Appraisal, names: Names
) -> Iterator[_Difference]:
    own, rival = appraisal.prospects[move], appraisal.prospects[other]
    following = next_seat(view)
    is_sure, name = cannot_follow(view, move, following), names[following]
    # A block ends the round, so the next seat has no turn on which to be stuck.
    if own.blocks_now > (0 if is_sure else _RARE):
        return
    shares = {"name": name, "more": tenths(own.stuck), "less": tenths(rival.stuck)}
    if view.table.stock and is_sure:
        words = _("{name} then has to draw.", name=name)
    elif view.table.stock:
        words = _("{name} then has to draw about {more} times in 10, instead of {less}.", **shares)
    elif is_sure:
        words = _("{name} is then sure to be stuck.", name=name)
    else:
        words = _("{name} is then stuck about {more} times in 10, instead of {less}.", **shares)
    kept_open = more_open(view, move, other)
    cause = void(view, following, kept_open, names) or scarce(view, kept_open)
    yield "stuck", own.stuck - rival.stuck, words, cause


def _stranded(
    view: View, move: Move, other: Move, own: Prospect, rival: Prospect
) -> Iterator[_Difference]:
    for tile in (tile for tile in view.hand if tile.pips > 2):
        less, more = own.stranded[tile], rival.stranded[tile]
        shares = {"tile": tile_name(tile), "more": tenths(more), "less": tenths(less)}
        if other == Move("discard", tile):
            shares["more"] = tenths(1 - less)
            words = _("If you keep {tile}, you can place it about {more} times in 10.", **shares)
        elif tile == move.tile:
            words = _(
                "If you keep {tile}, you are left with it about {more} times in 10.", **shares
            )
        else:
            words = _(
                "You are then left with {tile} about {less} times in 10, instead of {more}.",
                **shares,
            )
        # A double has one number, so its count says how many chances are left.
        cause = scarce(view, {tile.low}, 1) if tile.is_double else None
        # A heavy tile matters more.
        yield "stranded", (more - less) * min(tile.pips / 7, 1), words, cause


def _differences(
    view: View, move: Move, other: Move, appraisal: Appraisal, names: Names
) -> Iterator[_Difference]:
    own, rival = appraisal.prospects[move], appraisal.prospects[other]
    yield from _stuck(view, move, other, appraisal, names)

    shares = {"more": tenths(own.partner_in), "less": tenths(rival.partner_in)}
    words = _(
        "Your partner can play on these ends about {more} times in 10, instead of {less}.", **shares
    )
    partner = (view.seat + 2) % view.table.rules.seats
    cause = void(view, partner, more_open(view, other, move), names)
    yield "partner", own.partner_in - rival.partner_in, words, cause

    # This share has no figure, as it would be taken for the chance to win.
    words = _("The game is then more likely to block with you ahead.")
    if is_sure_block(view, move):
        words = _sure_block(view, move, appraisal, names)
    yield "blocks", own.blocks - rival.blocks, words, scarce(view, more_open(view, move, other), 1)

    yield from _stranded(view, move, other, own, rival)

    pips = {"less": round(own.pips), "more": round(rival.pips)}
    words = _("Your pips left then come to about {less}, instead of {more}.", **pips)
    # Nearly every good move leaves fewer pips, so the cap lets other differences come first.
    yield "pips", min(rival.pips - own.pips, _WORTH_SAYING["pips"]), words, None


def contrasts(
    view: View, move: Move, other: Move, appraisal: Appraisal, names: Names
) -> list[Contrast]:
    """The differences that speak for `move`, the most telling first."""
    found = _differences(view, move, other, appraisal, names)
    weighed = (
        Contrast(size / _WORTH_SAYING[kind], kind, words, cause)
        for kind, size, words, cause in found
    )
    telling = (contrast for contrast in weighed if contrast.weight >= 1)
    return sorted(telling, key=lambda contrast: contrast[:3], reverse=True)
