"""The first screen offers games, not fields. One tap starts any of them."""

from collections.abc import Sequence

from ui.loop.messages import Message
from ui.loop.page import Page
from ui.modes.home.options import ShowOptions
from ui.modes.home.setup import Start, summary
from ui.modes.home.together import ShowTogether
from ui.modes.mode import Door, Mode
from ui.table.plan import Plan
from ui.text import _
from ui.widgets import frame, offers, seats
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import Screen, button, card, icon, language_select


class Resume(Message): ...


class Classic(Message):
    """The default game, when the table was last set otherwise."""


def _offer(action: type[Message], title: str, about: str, art: Child, look: str = "") -> Node:
    words = el("span.words", el("b", title), " ", el("small", about))
    return button(action, words, el("span.art", art), look=f".offer{look}")


def _company(plan: Plan) -> list[Node]:
    """One person sees the opponents; several see themselves."""
    shown = [n for n, seat in enumerate(plan.seats) if seat.is_person == (plan.people > 1)]
    return [seats.face(plan.faces[seat]) for seat in shown[:3]]


def _games(plan: Plan, behind: Mode | None, *, anew: bool) -> list[Child]:
    """The one that is wanted most comes first."""
    if behind is None or anew:
        return [
            _offer(Start, _("Play"), summary(plan), _company(plan), ".primary"),
            behind is not None and button(Resume, icon("previous"), _("Back to the game")),
        ]
    return [
        _offer(Resume, _("Continue"), behind.title, _company(behind.plan), ".primary"),
        _offer(Start, _("New game"), summary(plan), icon("new"), ".slim"),
    ]


def screen(
    page: Page, plan: Plan, doors: Sequence[Door], behind: Mode | None, *, anew: bool
) -> Screen:
    playing = behind is not None
    tiles = card(1, 2), card(6, 6), card(0, 0), card(3, 4), card(1, 5)
    hero = el(
        "div.hero",
        el(
            "div.bar",
            language_select(page.language),
            el("div.commands", frame.help_and_menu(page, playing=playing)),
        ),
        el("div.spread", tiles, aria_hidden=True),
        el("h1", "Gaple", tabindex=-1),
        el("p", _("The Indonesian domino game")),
    )
    party = [seats.face(face, "glad") for face in (4, 5, 7)]
    games = el(
        "div.games",
        _games(plan, behind, anew=anew),
        el(
            "div.links",
            button(ShowOptions, _("Change rules, players or match"), look=".plain"),
            not plan.is_classic and button(Classic, _("Play a classic round"), look=".plain"),
        ),
        el(
            "div.doors",
            _offer(ShowTogether, _("Together"), _("Pass one phone around"), party),
            [_offer(door.message, door.label, door.about, icon(door.icon)) for door in doors],
        ),
        el("div.foot", offers.offers(page, playing=playing), key="foot"),
    )
    return Screen("setup", el("main.home" + ".playing" * playing, hero, games, key="home"))
