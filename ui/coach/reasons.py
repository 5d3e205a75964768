"""Why a move is good, in words that are true of the position and drawn from one view."""

from collections.abc import Iterator

from game.ai.appraisal import Appraisal
from game.counting import is_sure_block
from game.scoring import LONE_BLANK, counted, standing
from game.tiles import PASS, Ends, Move, Tile, ends_after
from game.view import View
from ui.coach.contrasts import about_blocking, contrasts, tenths, with_cause
from ui.coach.counts import Reason, scarce, threat, void
from ui.text import _, ngettext
from ui.text.names import Names

_HOPELESS = 0.02  # Below this chance, no move can be said to help win the round.
_OFTEN = 0.25
_THREAT = 0.04  # How much more often a move must lead to a lost block, for that to be the reason.

# A kind of reason, how strongly it holds for the move, and the sentence.
Fact = tuple[str, int, str | Reason]


def _at_worst(view: View, tile: Tile) -> int:
    """What `tile` counts if the rest of the hand gets placed."""
    return counted(tile, (*view.discards, tile), view.table.rules)


def _shed(view: View, tile: Tile | None) -> int:
    """By how much placing `tile` lowers the remainder, as the scorer counts it."""
    remainder, rules = view.hand + view.discards, view.table.rules
    rest = [other for other in remainder if other != tile]
    return standing(remainder, rules).total - standing(rest, rules).total


def _discard_facts(view: View, tile: Tile) -> Iterator[Fact]:
    rest = [other for other in view.hand if other != tile]
    remainder, rules = view.hand + view.discards, view.table.rules
    if not any(other.fits(tile) for other in (*view.unseen, *rest)):
        words = _("This tile can never be placed, so it counts against you anyway.")
        yield "dead", 1, with_cause(words, scarce(view, {*tile}))
    if all(_at_worst(view, tile) <= counted(other, remainder, rules) for other in rest):
        yield "light", 1, _("A discard always counts against you, and you hold no lighter tile.")
    if tile.is_double:
        yield "double", 1, _("A double fits only one number, so it is hard to place later.")
    if all(any(number in other for other in rest) for number in tile):
        yield "cover", 1, _("You still have these numbers on your other tiles.")
    count = sum(other.fits(tile) for other in view.unseen)
    words = ngettext(
        "It is harder to place: it matches {count} tile that you have not seen.",
        "It is harder to place: it matches {count} tiles that you have not seen.",
        count,
    )
    yield "lonely", -count, words


def _blocking_facts(view: View, before: Ends | None, ends: Ends, names: Names) -> Iterator[Fact]:
    rules = view.table.rules
    for step in range(1, rules.seats):
        seat = (view.seat + step) % rules.seats
        lacked, said = {*ends} & {*view.table.lacks(seat)}, void(view, seat, {*ends}, names)
        is_news = step == 1 or before is None or not lacked <= {*before}
        if said and is_news and seat not in rules.team(view.seat):
            yield f"lacks {seat}", sum(end in lacked for end in ends), said


def _placing_facts(view: View, move: Move, tile: Tile, ends: Ends, names: Names) -> Iterator[Fact]:
    table = view.table
    rest = [other for other in view.hand if other != tile]
    if not rest:
        total = standing(view.discards, table.rules).total
        yield "out", 1, _("It is your last tile, and your pips left come to {total}.", total=total)
    if _at_worst(view, tile) == LONE_BLANK:
        yield "blank", 1, _("It gets rid of the double blank, which can count 25.")
    yield from _blocking_facts(view, table.ends, ends, names)
    for end in ends:
        if any(end in other for other in rest) and not any(end in other for other in view.unseen):
            words = _("Only you can play on the {number} that stays open.", number=end)
            yield "own", 1, with_cause(words, scarce(view, {end}))
    if 0 < (shed := _shed(view, tile)) == max(_shed(view, other.tile) for other in view.legal):
        yield "heavy", 1, _("It gets rid of the most pips that you can: {pips}.", pips=shed)
    if tile.is_double:
        yield "double", 1, _("A double fits only one number, so it is hard to place later.")
    if fitting := sum(other.fits(ends) for other in rest):
        words = ngettext(
            "You still have {count} tile that fits the new ends.",
            "You still have {count} tiles that fit the new ends.",
            fitting,
        )
        yield "follow", fitting, words
    variety = len({number for other in rest for number in other})
    if variety > 1:
        words = ngettext(
            "You keep {count} number in hand.",
            "You keep {count} different numbers in hand.",
            variety,
        )
        yield "variety", variety, words
    count = sum(other.fits(ends) for other in view.unseen)
    words = ngettext(
        "It is harder to follow: the new ends fit {count} tile that you have not seen.",
        "It is harder to follow: the new ends fit {count} tiles that you have not seen.",
        count,
    )
    yield "tight", -count, words


def facts(view: View, move: Move, names: Names) -> list[tuple[str, int, Reason]]:
    """What speaks for `move`, the most telling first."""
    ends = ends_after(view.table.ends, move)
    if move.tile is None or ends is None:
        return []
    placing = _placing_facts(view, move, move.tile, ends, names)
    found = _discard_facts(view, move.tile) if move.kind == "discard" else placing
    return [(kind, n, Reason(said) if isinstance(said, str) else said) for kind, n, said in found]


def fact_for(view: View, move: Move, other: Move, names: Names, *kinds: str) -> Reason | None:
    """The first fact that sets `move` above `other`, of these `kinds` if any are given."""
    theirs = {kind: size for kind, size, _said in facts(view, other, names)}
    for kind, size, said in facts(view, move, names):
        if size > theirs.get(kind, 0) and (not kinds or kind in kinds):
            return said
    return None


def _is_round_lost(view: View, appraisal: Appraisal) -> bool:
    if view.table.scoreboard:  # The chances are then those of the match.
        return all(prospect.wins < _HOPELESS for prospect in appraisal.prospects.values())
    return appraisal.chances[appraisal.best] < _HOPELESS


def _in_a_lost_round(view: View, move: Move) -> str:
    if is_sure_block(view, move):
        return _("It blocks the game, but no move is likely to win this round.")
    if view.table.scoreboard:
        return _("No move is likely to win this round, but this one is best for the match.")
    return _("No move is likely to win this round.")


def _with_no_choice(view: View, move: Move) -> str:
    if len(view.legal) == 1:
        return _("No tile fits, so you must pass.") if move == PASS else _("It is your only move.")
    if not view.has_choice:
        return _("Only this tile fits, and the end makes no difference.")
    return _("Any move will do here.")


def _what_decides(view: View, appraisal: Appraisal, other: Move, names: Names) -> Reason | None:
    move = appraisal.best
    own, rival = appraisal.prospects[move], appraisal.prospects[other]
    if found := about_blocking(view, move, other, appraisal, names):
        return found
    if rival.lost_blocks - own.lost_blocks >= _THREAT and (
        found := threat(view, move, other, names)
    ):
        return found
    if move.kind == "discard" and move.tile and _at_worst(view, move.tile) == LONE_BLANK:
        risk = rival.stranded[move.tile]
        if risk >= _OFTEN:
            words = _(
                "It can count 25, but if you keep it you are still left with it "
                "about {more} times in 10.",
                more=tenths(risk),
            )
            return Reason(words)
    if found := fact_for(view, move, other, names, "own", "blank", "dead"):
        return found
    # A difference that counting explains comes first, if it is at least half of the largest.
    seen = contrasts(view, move, other, appraisal, names)
    counted_out = [each for each in seen if each.cause and 2 * each.weight >= seen[0].weight]
    for contrast in counted_out or seen:
        return with_cause(contrast.words, contrast.cause)
    return fact_for(view, move, other, names)


def reason(
    view: View, appraisal: Appraisal, names: Names, instead_of: Move | None = None
) -> Reason:
    """What sets the best move above `instead_of`, or else above the next best."""
    other = instead_of or appraisal.runner_up()
    if other is None or not view.has_choice:
        return Reason(_with_no_choice(view, appraisal.best))
    if _is_round_lost(view, appraisal):
        return Reason(_in_a_lost_round(view, appraisal.best))
    if found := _what_decides(view, appraisal, other, names):
        return found
    is_close = appraisal.verdict(other) == "sound"
    return Reason(
        _("Another move is almost as good.") if is_close else _("This move wins most often.")
    )
