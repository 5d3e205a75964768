"""Two attempts at one deal, the challenger's and the answer: their results, and where they part."""

from typing import NamedTuple

from game.seat_state import RevealedRound, SeatState
from ui.framework.markup import Child, Node, el
from ui.storage.marks import Challenge
from ui.table.board import seen_ends
from ui.text import _
from ui.text.names import Names, shown_name
from ui.text.narration import move_name, place_name


class Placing(NamedTuple):
    """How an attempt went. The lower is the better."""

    place: int
    total: int

    @classmethod
    def of(cls, played: RevealedRound, seat: int) -> "Placing":
        """In team play it is the team's place, and the total of its better partner."""
        result = played.result
        assert result is not None
        if not played.rules.teams:
            return cls(result.place(seat), result.totals[seat])
        total = min(result.totals[each] for each in played.rules.team(seat))
        return cls(1 if seat in result.winners else 2, total)

    @property
    def words(self) -> str:
        return _(
            "Came {place} · Pips left: {total}", place=place_name(self.place), total=self.total
        )


class Comparison(NamedTuple):
    seat: int
    first: Challenge
    second: Challenge

    @classmethod
    def of(
        cls, state: SeatState, challenge: Challenge | None, *, practice: bool
    ) -> "Comparison | None":
        if not (challenge and state.revealed):
            return None
        answer = Challenge(state.seats[state.seat].name, state.revealed, practice)
        return cls(state.seat, challenge, answer)

    @property
    def placings(self) -> list[Placing]:
        return [Placing.of(each.played, self.seat) for each in (self.first, self.second)]

    @property
    def first_difference(self) -> int | None:
        """How many moves the two had in common, unless that is all of them."""
        pairs = enumerate(zip(self.first.played.moves, self.second.played.moves, strict=False))
        return next((step for step, (one, other) in pairs if one != other), None)


def challenger(challenge: Challenge) -> str:
    return shown_name(challenge.name) or _("Challenger")


def _verdict(comparison: Comparison, first: str, second: str | None) -> str:
    theirs, own = comparison.placings
    if theirs == own:
        return _("A tie!")
    if own < theirs and second is None:
        return _("You beat the challenge!")
    return _("{name} did better.", name=second if own < theirs else first)


def _difference(
    comparison: Comparison, names: Names, labels: tuple[str, str], reach: float
) -> Child:
    step = comparison.first_difference
    if step is None:
        return el("p", _("Every move was the same."))
    before = comparison.first.played.after(step)
    words = _("You first played differently on move {number}.", number=step + 1)
    if before.turn != comparison.seat:
        name = names[before.turn or 0]
        words = _("{name} first played differently on move {number}.", name=name, number=step + 1)
    ends = seen_ends(before.table, reach)
    attempts = zip(labels, (comparison.first, comparison.second), strict=True)
    moves = [f"{label}: {move_name(each.played.moves[step], ends)}" for label, each in attempts]
    return el("p", words, [el("span.move", move) for move in moves])


def difference_note(comparison: Comparison, names: Names, step: int, reach: float) -> Node | None:
    if step != comparison.first_difference:
        return None
    labels = challenger(comparison.first), _("You")
    return el("div.sheet.duel", _difference(comparison, names, labels, reach))


def _column(attempt: Challenge, label: str) -> Node:
    practice = attempt.practice and el("small", _("practice"))
    return el("th.name", label, practice, scope="col", dir="auto")


def both_results(
    comparison: Comparison, names: Names, reach: float, *, watching: bool, more: Child = None
) -> Node:
    """`watching` means that the second attempt is not the reader's."""
    first = challenger(comparison.first)
    second = (shown_name(comparison.second.name) or _("Friend")) if watching else None
    labels = first, second or _("You")
    teams = comparison.first.played.rules.teams
    titles = (_("Team came"), _("Team’s fewest pips")) if teams else (_("Came"), _("Pips left"))
    rows = [
        el("tr", el("th", title, scope="row"), [el("td", str(figure)) for figure in figures])
        for title, *figures in zip(titles, *comparison.placings, strict=True)
    ]
    heads = [_column(comparison.first, labels[0]), _column(comparison.second, labels[1])]
    table = el("table", el("thead", el("tr", el("td"), heads)), el("tbody", rows))
    verdict = el("p", el("b", _verdict(comparison, first, second)))
    difference = _difference(comparison, names, labels, reach)
    return el("div.sheet.duel", verdict, table, difference, more, data_duel="")
