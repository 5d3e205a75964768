"""The people around the table. All that they show, reactions included, is public."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from game.rules import Rules
from game.tiles import Tile
from game.view import Drew, Event, Missed, Placed, Table
from ui.text import _, ngettext
from ui.text.names import Names
from ui.text.narration import player_name
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import minis, unseen_text

Mood = Literal["calm", "glad", "glum"]

# Where the other seats sit, clockwise from the one at the bottom.
_PLACES = {
    2: ("top",),
    3: ("left", "right"),
    4: ("left", "top", "right"),
    5: ("left", "top-left", "top-right", "right"),
}
_MOST_BACKS, _MOST_PILED = 9, 4


class Reaction(NamedTuple):
    move: int  # Its key, so that the next one starts afresh.
    words: str
    mood: Mood


@cache
def face(number: int, mood: Mood = "calm") -> Node:
    """ui/art/faces.svg draws them, and the stylesheet gives each its colour."""
    drawing = [el("use", href=f"#face-{number}"), el("use", href=f"#{mood}")]
    return el(f"svg.face.c{number}", drawing, viewBox="0 0 48 48", aria_hidden=True)


def _reaction(table: Table, event: Event) -> tuple[str, Mood] | None:
    match event:
        case Drew(drawn=drawn):
            return f"+{drawn}", "glum"
        case Missed():
            return _("Stuck!"), "glum"
        case Placed(seat=seat) if table.held[seat] == 1:
            return _("Last tile!"), "glad"
        case Placed(tile=tile) if tile.is_double:
            return _("Double!"), "glad"
    return None


def reactions(table: Table, since: int) -> dict[int, Reaction]:
    """By seat, to the moves after the first `since`."""
    moves = enumerate(table.events[since:], since)
    found = ((event.seat, move, _reaction(table, event)) for move, event in moves)
    return {seat: Reaction(move, *reaction) for seat, move, reaction in found if reaction}


def team_badge(rules: Rules, seat: int) -> Node | None:
    if not rules.teams:
        return None
    letter = "AB"[seat % 2]
    return el(
        f"span.team.team-{letter}", letter, role="img", aria_label=_("Team {letter}", letter=letter)
    )


def seat_name(table: Table, seat: int, names: Names) -> Node:
    on_turn = table.turn == seat
    return el(
        "span.who",
        on_turn and el("span.pointer", role="img", aria_label=_("To play:")),
        el("span.name", names[seat], dir="auto"),
        team_badge(table.rules, seat),
    )


def _figure(look: str, label: str, *content: Child) -> Node:
    return el(f"span.{look}", content, role="img", aria_label=label, title=label)


@cache
def _fan(held: int) -> Node:
    shown = min(held, _MOST_BACKS)
    backs = [el("i", style=f"--n:{number}") for number in range(shown)]
    return el("span.fan", backs, style=f"--of:{shown}", aria_hidden=True)


def _pile(count: int) -> Node:
    # The newest has a key of its own, and so is the one that is seen to land.
    backs = [el("i", key=number) for number in range(count)][-_MOST_PILED:]
    label = ngettext("{count} discard", "{count} discards", count)
    return _figure("discarded", label, el("span", backs), el("b", str(count)))


def chair(table: Table, seat: int, content: Child, place: str, look: str = "") -> Node:
    return el(
        f"li.chair{look}",
        content,
        key=seat,
        data_chair=seat,
        data_place=place,
        aria_current=table.turn == seat or None,
    )


def _player(
    table: Table, seat: int, names: Names, place: str, reaction: Reaction | None, more: Child
) -> Node:
    held, discarded, player = table.held[seat], table.discarded(seat), names.seats[seat]
    score = table.scoreboard and table.scoreboard.scores[seat]
    left = ngettext("{count} tile left", "{count} tiles left", held)
    content = [
        el(
            "span.portrait",
            place != "bottom" and _fan(held),
            face(names.faces[seat], reaction.mood if reaction else "calm"),
        ),
        el("span.plate", seat_name(table, seat, names), _figure("held", left, str(held))),
        not player.is_person and el("span.level", player_name(player.player)),
        score is not None and _figure("score", _("Score: {score}", score=score), str(score)),
        bool(discarded) and not (place == "bottom" and more) and _pile(discarded),
        more,
        reaction and el("span.bubble", reaction.words, key=reaction.move, aria_hidden=True),
    ]
    return chair(table, seat, content, place, f".c{names.faces[seat]}")


def _stock(table: Table) -> Node:
    label = ngettext("{count} tile in the stock", "{count} tiles in the stock", table.stock)
    heap = el("span.heap", [el("i")] * min(table.stock, _MOST_PILED))
    plate = el("span.plate", el("span.name", _("Stock")), el("span.held", str(table.stock)))
    return el("li.stock", _figure("whole", label, heap, plate), key="stock", data_stock=table.stock)


def around(
    table: Table,
    bottom: int,
    names: Names,
    reacting: dict[int, Reaction],
    *,
    lacks: bool,
    discards: Sequence[Tile],
) -> list[Node]:
    """`discards` are shown face up, so they are only ever those of the viewer at the bottom."""
    count, others = table.rules.seats, []
    for step, place in enumerate(_PLACES[count], 1):
        seat = (bottom + step) % count
        numbers = lacks and " ".join(map(str, table.lacks(seat)))
        lacked = bool(numbers) and el("span.lacks", _("no {numbers}", numbers=numbers))
        others.append(_player(table, seat, names, place, reacting.get(seat), lacked))
    own = bool(discards) and el(
        "span.own-discards", unseen_text(_("Your discards:")), minis(discards, ".gone")
    )
    return [
        el(
            f"ul.seats.of-{count}",
            others,
            table.rules.draw and _stock(table),
            aria_label=_("Other seats"),
            key="seats",
        ),
        el("ul.me", _player(table, bottom, names, "bottom", reacting.get(bottom), own), key="me"),
    ]


def cheer(winners: Sequence[int], names: Names, *, reacts: bool) -> Node:
    """The winners' faces, in a burst of paper."""
    faces = [face(names.faces[seat], "glad" if reacts else "calm") for seat in winners]
    paper = [el(f"i.c{number % 8}", style=f"--n:{number}") for number in range(16)]
    return el("div.winners", el("span.confetti", paper), faces, aria_hidden=True)
