"""A challenge's two results, and the first move on which they differ."""

from ui.storage.flags import Challenge
from ui.table.board import seen_ends
from ui.table.duel import Duel
from ui.text import _
from ui.text.names import Names, shown_name
from ui.text.narration import move_name
from ui.widgets.markup import Child, Node, el


def challenger(challenge: Challenge) -> str:
    return shown_name(challenge.name) or _("Challenger")


def _verdict(duel: Duel, first: str, second: str | None) -> str:
    theirs, own = duel.standings
    if theirs == own:
        return _("A tie!")
    if own < theirs and second is None:
        return _("You beat the challenge!")
    return _("{name} did better.", name=second if own < theirs else first)


def _difference(duel: Duel, names: Names, labels: tuple[str, str], reach: float) -> Child:
    step = duel.first_difference
    if step is None:
        return el("p", _("Every move was the same."))
    before = duel.first.played.after(step)
    words = _("You first played differently on move {number}.", number=step + 1)
    if before.turn != duel.seat:
        name = names[before.turn or 0]
        words = _("{name} first played differently on move {number}.", name=name, number=step + 1)
    ends = seen_ends(before.table, reach)
    attempts = zip(labels, (duel.first, duel.second), strict=True)
    moves = [f"{label}: {move_name(each.played.moves[step], ends)}" for label, each in attempts]
    return el("p", words, [el("span.move", move) for move in moves])


def difference_note(duel: Duel, names: Names, step: int, reach: float) -> Node | None:
    if step != duel.first_difference:
        return None
    return el("div.sheet.duel", _difference(duel, names, (challenger(duel.first), _("You")), reach))


def _column(attempt: Challenge, label: str) -> Node:
    practice = attempt.practice and el("small", _("practice"))
    return el("th.name", label, practice, scope="col", dir="auto")


def comparison(
    duel: Duel, names: Names, reach: float, *, watching: bool, more: Child = None
) -> Node:
    """`watching` means that the second attempt is not the reader's."""
    first = challenger(duel.first)
    second = (shown_name(duel.second.name) or _("Friend")) if watching else None
    labels = first, second or _("You")
    teams = duel.first.played.rules.teams
    titles = (_("Team came"), _("Team’s fewest pips")) if teams else (_("Came"), _("Pips left"))
    rows = [
        el("tr", el("th", title, scope="row"), [el("td", str(figure)) for figure in figures])
        for title, *figures in zip(titles, *duel.standings, strict=True)
    ]
    heads = [_column(duel.first, labels[0]), _column(duel.second, labels[1])]
    table = el("table", el("thead", el("tr", el("td"), heads)), el("tbody", rows))
    verdict = el("p", el("b", _verdict(duel, first, second)))
    difference = _difference(duel, names, labels, reach)
    return el("div.sheet.duel", verdict, table, difference, more, data_duel="")
