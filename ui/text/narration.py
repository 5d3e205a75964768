"""The game in words: tiles, moves and why the winner won."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.rules import Rules
from game.scoring import Result, lowest_tile, score
from game.tiles import DRAW, Ends, Move, Side, Tile
from game.view import Drew, Event, Placed, Table
from ui.text import _, ngettext
from ui.text.names import Names

Place = Literal["left", "right", "upper", "lower"]


class SeenEnds(NamedTuple):
    """The open ends as they lie on the screen, where a line that bends can swap them."""

    numbers: Ends  # Those of the record's L and R.
    places: tuple[Place, Place] = ("left", "right")

    def in_order(self, numbers: Ends) -> Ends:
        """A number for each end, as they would be read."""
        return numbers[::-1] if self.places[0] == "right" else numbers


def player_name(player: str) -> str:
    return {
        "human": _("Person"),
        "easy": _("Easy"),
        "medium": _("Medium"),
        "hard": _("Hard"),
        "expert": _("Expert"),
        "mixed": _("Mixed levels"),
        "people": _("With people"),
    }[player]


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


def place_name(place: int) -> str:
    return (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"))[place - 1]


def tile_name(tile: Tile) -> str:
    if not tile.is_double:
        return f"{tile.low}–{tile.high}"
    return _("double {number}", number=tile.low) if tile.low else _("double blank")


def ends_sentence(ends: SeenEnds | None) -> str:
    if ends is None:
        return _("The table is empty.")
    left, right = ends.in_order(ends.numbers)
    return _("The ends are {left} and {right}.", left=left, right=right)


def end_name(side: Side, ends: SeenEnds) -> str:
    place, number = ends.places[side == "R"], ends.numbers[side == "R"]
    return {
        "left": _("Left end, on {number}", number=number),
        "right": _("Right end, on {number}", number=number),
        "upper": _("Upper end, on {number}", number=number),
        "lower": _("Lower end, on {number}", number=number),
    }[place]


def move_name(move: Move, ends: SeenEnds | None) -> str:
    """A move as one entry in a list of choices."""
    if move.tile is None:
        return _("Draw") if move == DRAW else _("Pass")
    tile = tile_name(move.tile)
    if ends is None:
        return _("Open with {tile}", tile=tile)
    if move.kind == "discard":
        return _("Discard {tile}", tile=tile)
    place, number = ends.places[move.kind == "R"], ends.numbers[move.kind == "R"]
    return {
        "left": _("{tile} on the left {number}", tile=tile, number=number),
        "right": _("{tile} on the right {number}", tile=tile, number=number),
        "upper": _("{tile} on the upper {number}", tile=tile, number=number),
        "lower": _("{tile} on the lower {number}", tile=tile, number=number),
    }[place]


def event_sentence(event: Event, rules: Rules, names: Names) -> str:
    you, name = names.is_you(event.seat), names[event.seat]
    if isinstance(event, Placed):
        tile = tile_name(event.tile)
        if you:
            return _("You placed {tile}.", tile=tile)
        return _("{name} placed {tile}.", name=name, tile=tile)
    if isinstance(event, Drew):
        if you:
            return ngettext("You drew {count} tile.", "You drew {count} tiles.", event.drawn)
        return ngettext(
            "{name} drew {count} tile.", "{name} drew {count} tiles.", event.drawn, name=name
        )
    if rules.discard:
        return _("You discarded a tile.") if you else _("{name} discarded a tile.", name=name)
    return _("You passed.") if you else _("{name} passed.", name=name)


def history(table: Table, names: Names) -> list[str]:
    """Everything that has happened in the round, one sentence each."""
    opening = []
    if table.starter:
        opening.append(_("The first tile is {tile}.", tile=tile_name(table.starter)))
    for seat in table.skipped:
        you, name = names.is_you(seat), names[seat]
        opening.append(_("You have no double.") if you else _("{name} has no double.", name=name))
    return opening + [event_sentence(event, table.rules, names) for event in table.events]


def moves_since_turn(table: Table, seat: int) -> Sequence[Event]:
    """The moves since the seat's last turn ended. A draw does not end a turn."""
    ends = (n for n, e in enumerate(table.events, 1) if e.seat == seat and not isinstance(e, Drew))
    return table.events[max(ends, default=0) :]


def since_last_turn(table: Table, seat: int, sentences: list[str]) -> list[str]:
    """Those `sentences` of the round's `history` that came after the seat's last turn."""
    since = len(moves_since_turn(table, seat))
    return sentences[len(sentences) - since :] if since < len(table.events) else sentences


def turn_sentence(seat: int, names: Names) -> str:
    return _("Your turn.") if names.is_you(seat) else _("{name}’s turn.", name=names[seat])


def headline(result: Result, names: Names) -> str:
    best = result.ranking[0]
    if len(result.winners) > 1:
        if any(names.is_you(seat) for seat in result.winners):
            return _("Your team wins!")
        one, other = (names[seat] for seat in result.winners)
        return _("{one} and {other} win", one=one, other=other)
    return _("You win!") if names.is_you(best) else _("{name} wins", name=names[best])


def _duel_verdict(result: Result, names: Names) -> str:
    best, rival = result.ranking[0], result.rival
    if result.decider == "tied duel":
        total = result.totals[best]
        return _("The duel is a tie on {total}, so the player who blocked loses it", total=total)
    totals = {"best": result.totals[best], "next": result.totals[rival]}
    name, other = names[best], names[rival]
    if names.is_you(best):
        return _("You win the duel with {other}: {best} against {next}", other=other, **totals)
    if names.is_you(rival):
        return _("{name} wins the duel with you: {best} against {next}", name=name, **totals)
    return _(
        "{name} wins the duel with {other}: {best} against {next}", name=name, other=other, **totals
    )


def verdict(
    remainders: Sequence[Sequence[Tile]], rules: Rules, result: Result, names: Names
) -> str:
    """One sentence on why the winner won."""
    best, second = result.ranking[0], result.rival
    total = result.totals[best]
    if result.duellists:
        why = _duel_verdict(result, names)
    elif result.decider == "total" and names.is_you(best):
        why = _("You have the fewest pips left")
    elif result.decider == "total":
        why = _("{name} has the fewest pips left", name=names[best])
    elif result.decider == "empty":
        why = _("A tie on {total}, so the player with no tiles at all wins", total=total)
    else:
        one, other = (tile_name(lowest_tile(remainders[seat], rules)) for seat in (best, second))
        tie = {"total": total, "one": one, "other": other}
        if result.decider == "lowest tile":
            why = _("A tie on {total}, so the smallest tile wins: {one} beats {other}", **tie)
        else:
            why = _(
                "A tie on {total} and on the smallest tile, so its smaller number wins: {one} "
                "beats {other}",
                **tie,
            )
    clauses = [why]
    plain = score(remainders, rules._replace(blank25=False), out=False, duellists=result.duellists)
    if plain.winners != result.winners:
        clauses.append(_("the double blank counted 25, with no other blank beside it"))
    if rules.teams:
        clauses.append(_("one partner’s win is a win for both"))
    return "; ".join(clauses) + "."


def ending(table: Table, names: Names) -> str:
    if table.duellists:
        blocker = table.duellists[0]
        if names.is_you(blocker):
            return _("You blocked the game.")
        return _("{name} blocked the game.", name=names[blocker])
    if all(table.held):
        return _("Blocked: nobody could play.")
    seat = table.held.index(0)
    if names.is_you(seat):
        return _("You ran out of tiles.")
    return _("{name} ran out of tiles.", name=names[seat])


def next_leader(
    remainders: Sequence[Sequence[Tile]], rules: Rules, result: Result, names: Names
) -> str:
    best, second = result.ranking[:2]
    you, name = names.is_you(best), names[best]
    if rules.has_starter or rules.opening == "any":
        words = (
            _("You start the next round.") if you else _("{name} starts the next round.", name=name)
        )
    elif you:
        words = _("You start the next round, if you get a double.")
    else:
        words = _("{name} starts the next round, if dealt a double.", name=name)
    partners_tied = second in result.winners and result.totals[best] == result.totals[second]
    if partners_tied and not result.duellists:
        return f"{words} {_between_partners(remainders[best], remainders[second], rules)}"
    return words


def _between_partners(first: Sequence[Tile], second: Sequence[Tile], rules: Rules) -> str:
    if not first:
        return _("The partners tied, so the one with no tiles at all goes first.")
    one, other = (tile_name(lowest_tile(tiles, rules)) for tiles in (first, second))
    return _("The partners tied, and {one} is lower than {other}.", one=one, other=other)
