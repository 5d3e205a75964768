"""The people around the table. All that they show, reactions included, is public."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from game.regulars import BY_FACE
from game.rules import Rules
from game.scoreboard import Scoreboard
from game.seats import FACES, regular_at
from game.tiles import Tile
from game.view import Drew, Event, Missed, Placed, Table
from ui.framework.markup import Child, Node, el
from ui.text import _, ngettext
from ui.text.names import Names, split_title
from ui.text.narration import player_name
from ui.text.scorings import WORDS
from ui.widgets.drawing import drawing
from ui.widgets.parts import minis

Mood = Literal["calm", "glad", "glum", "pegged"]

# Where the other seats sit, clockwise from the one at the bottom.
PLACES = {
    2: ("top",),
    3: ("left", "right"),
    4: ("left", "top", "right"),
    5: ("left", "top-left", "top-right", "right"),
}
_MOST_BACKS, _MOST_PILED = 7, 4


class Reaction(NamedTuple):
    """What a seat's face and bubble show. With no words it has no bubble."""

    move: int  # Its key, so that the next one starts afresh.
    words: str
    mood: Mood


@cache
def face(number: int, mood: Mood = "calm") -> Node:
    """ui/art/faces.svg and drawings.svg draw them, and the stylesheet gives each its colour."""
    head = [el("use", href=f"#face-{number}")] if number in FACES else drawing(BY_FACE[number].id)
    mouth = el("use", href=f"#{mood}")
    return el(f"svg.face.c{number}", head, mouth, viewBox="0 0 48 48", aria_hidden=True)


def regular_drawings(worn: Sequence[int]) -> Node | None:
    """The regulars' faces among `worn`, under the ids by which the canvas finds them."""
    drawings = [el("g", face(n).children[:-1], id=f"face-{n}") for n in sorted({*worn} - {*FACES})]
    unseen = el("svg.sr", el("defs", drawings), id="regulars", aria_hidden=True, key="regulars")
    return unseen if drawings else None


def _reaction(table: Table, event: Event) -> tuple[str, Mood] | None:
    match event:
        case Drew(drawn=drawn):
            return ngettext("Took {count} tile", "Took {count} tiles", drawn), "glum"
        case Missed():
            return _("Can’t play!"), "glum"
        case Placed(seat=seat) if table.held[seat] == 1:
            return _("Last tile!"), "glad"
        case Placed(tile=tile) if tile.is_double:
            return _("Double!"), "glad"
    return None


def regulars_at(names: Names) -> dict[int, str]:
    """Their ids, by seat."""
    found = enumerate(map(regular_at, names.seats, names.faces))
    return {seat: regular.id for seat, regular in found if regular}


def reactions(table: Table, since: int, names: Names, round_number: int) -> dict[int, Reaction]:
    """By seat, to the moves after the first `since`. A regular has its own words, or none."""
    regulars, shown = regulars_at(names), {}
    for move, event in enumerate(table.events[since:], since):
        if reaction := _reaction(table, event):
            words, mood = reaction
            shown[event.seat] = Reaction(move, "" if event.seat in regulars else words, mood)
    if regulars and since < len(table.events):
        from ui.text.regulars import round_remarks

        # A remark stays for one move more, as it takes longer to read.
        for move, seat, words, is_glad in round_remarks(table, regulars, round_number, since - 1):
            shown[seat] = Reaction(move, words, "glad" if is_glad else "glum")
    return shown


def team_badge(rules: Rules, seat: int) -> Node | None:
    if not rules.teams:
        return None
    letter = "AB"[seat % 2]
    label = _("Team {letter}", letter=letter)
    return el(f"span.team.team-{letter}", letter, role="img", aria_label=label)


def _name(seat: int, names: Names) -> Node:
    """A narrow plate drops the title before it cuts the name, unless only the title differs."""
    title, rest = split_title(names[seat])
    if title and sum(split_title(names[n])[1] == rest for n in range(len(names.seats))) == 1:
        return el("span.name.titled", el("span", f"{title} "), el("span.name", rest), dir="auto")
    return el("span.name", names[seat], dir="auto")


def _who(table: Table, seat: int, names: Names, after: Child) -> Node:
    pointer = el("span.pointer", role="img", aria_label=_("To play:"), key="pointer")
    return el("span.who", table.turn == seat and pointer, _name(seat, names), after)


def seat_name(table: Table, seat: int, names: Names) -> Node:
    return _who(table, seat, names, team_badge(table.rules, seat))


@cache
def _fan(held: int) -> Node:
    shown = min(held, _MOST_BACKS)
    backs = [el("i", style=f"--n:{number}") for number in range(shown)]
    return el("span.fan", backs, style=f"--of:{shown}", aria_hidden=True)


def chair(table: Table, seat: int, content: Child, place: str, look: str = "") -> Node:
    current = table.turn == seat or None
    return el(
        f"li.chair{look}",
        content,
        key=seat,
        data_chair=seat,
        data_place=place,
        aria_current=current,
    )


def _second_line(table: Table, seat: int, viewer: int | None) -> list[str]:
    """What a plate says under the name. A watcher has no seat, and so no partner."""
    held, discarded = table.held[seat], table.discarded(seat)
    words = [_("Partner")] if seat != viewer and viewer in table.rules.team(seat) else []
    words.append(ngettext("{count} tile", "{count} tiles", held))
    if discarded and seat != viewer:
        words.append(ngettext("{count} discard", "{count} discards", discarded))
    return words


def score_words(scoreboard: Scoreboard, seat: int) -> str:
    return WORDS[scoreboard.scoring].score(scoreboard.scores[seat])


def _plate(table: Table, seat: int, names: Names, second_line: list[str], lacks: str) -> Node:
    player, scoreboard = names.seats[seat], table.scoreboard
    level = not player.is_person and el("span.level", player_name(player.player))
    who = _who(table, seat, names, level)
    return el(
        "span.plate",
        el("span.line", who, scoreboard and el("span.score", score_words(scoreboard, seat))),
        el("span.holding", [[el("span", words), " "] for words in second_line]),
        bool(lacks) and el("span.lacks", _("has no {numbers}", numbers=lacks)),
    )


def _stock(table: Table) -> Node:
    heap = el("span.heap", [el("i")] * min(table.stock, _MOST_PILED))
    count = el("span.holding", ngettext("{count} tile", "{count} tiles", table.stock))
    plate = el("span.plate", el("span.who", _("Stock")), count)
    return el("li.stock", heap, plate, key="stock", data_stock=table.stock)


def around(
    table: Table,
    bottom: int,
    names: Names,
    reacting: Mapping[int, Reaction],
    *,
    lacks: bool,
    discards: Sequence[Tile],
    marks: Mapping[int, str] | None = None,
    below: Mapping[int, Child] | None = None,
    is_watched: bool = False,
) -> list[Node]:
    """`discards` are shown face up, so they are only ever those of the viewer at the bottom.

    By seat, `marks` lead the plate's second line, and what is `below` lies in front of the seat.
    """
    count, marks, below = table.rules.seats, marks or {}, dict(below or {})
    if discards:
        label = el("span.label", _("Discards"))
        below[bottom] = el("span.own-discards", label, minis(discards, ".gone"))

    def seated(seat: int, place: str) -> Node:
        reaction, is_own = reacting.get(seat), seat == bottom
        line = [marks[seat]] if seat in marks else []
        line += _second_line(table, seat, None if is_watched else bottom)
        lacked = ", ".join(map(str, table.lacks(seat))) if lacks and not is_own else ""
        worn = face(names.faces[seat], reaction.mood if reaction else "calm")
        content = [
            el("span.portrait", not is_own and _fan(table.held[seat]), worn),
            _plate(table, seat, names, line, lacked),
            below.get(seat),
            reaction and _bubble(reaction),
        ]
        return chair(table, seat, content, place, f".c{names.faces[seat]}")

    others = [seated((bottom + n) % count, place) for n, place in enumerate(PLACES[count], 1)]
    stock = table.rules.draw and _stock(table)
    return [
        el(f"ul.seats.of-{count}", others, stock, aria_label=_("Other players"), key="seats"),
        el("ul.me", seated(bottom, "bottom"), key="me"),
    ]


def _bubble(reaction: Reaction) -> Node | None:
    words = reaction.words
    return el("span.bubble", words, key=reaction.move, aria_hidden=True) if words else None


@cache
def confetti() -> Node:
    return el("span.confetti", [el(f"i.c{n % 8}", style=f"--n:{n}") for n in range(16)])


def faces(seats: Sequence[int], names: Names, mood: Mood = "calm") -> Node:
    """Those of one side, overlapping."""
    return el("span.faces", [face(names.faces[seat], mood) for seat in seats])


def cheer(winners: Sequence[int], names: Names, *, reacts: bool) -> Node:
    """The winners' faces, in a burst of paper."""
    shown = faces(winners, names, "glad" if reacts else "calm")
    return el("div.winners", confetti(), shown, aria_hidden=True)
