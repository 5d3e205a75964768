"""What a change to the table took away unasked, so that the form can say so."""

from game.setup import GameSetup
from ui.text import _
from ui.text.names import Names
from ui.text.terms import goal_name, options


def _chosen(setup: GameSetup) -> list[str]:
    """The names of all that is set away from its default."""
    rules, usual = setup.rules, GameSetup().rules
    names = [
        _("passing") if option == "discard" else name
        for option, (name, _about) in options().items()
        if getattr(rules, option) != getattr(usual, option)
    ]
    return names + ([goal_name(*setup.goal)] if setup.goal else [])


def losses(before: GameSetup, after: GameSetup) -> str:
    sentences = []
    if rules := [name for name in _chosen(before) if name not in _chosen(after)]:
        sentences.append(_("Now switched off: {rules}.", rules=", ".join(rules)))
    names = Names(before.seats, before.faces).for_others()
    seated = {number for number, seat in enumerate(after.seats) if seat.is_person}
    if gone := [
        names[n] for n, seat in enumerate(before.seats) if seat.is_person and n not in seated
    ]:
        sentences.append(_("No longer at the table: {names}.", names=", ".join(gone)))
    return " ".join(sentences)
