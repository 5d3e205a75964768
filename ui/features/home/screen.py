"""The first screen offers games, not fields. One tap starts any of them."""

from collections.abc import Sequence

from game.setup import GameSetup
from ui.features.home.form import Start, summary
from ui.features.home.options import ShowOptions
from ui.features.home.together import ShowTogether
from ui.loop.messages import Message
from ui.page import bar, offers
from ui.page.context import MenuEntry
from ui.page.mode import Screen
from ui.page.page import Page
from ui.text import _
from ui.widgets import seats
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button, card, icon, language_select


class Resume(Message): ...


class Classic(Message):
    """The default game, when the table was last set otherwise."""


def _offer(action: type[Message], title: str, about: str, art: Child, look: str = "") -> Node:
    words = el("span.words", el("b", title), " ", el("small", about))
    return button(action, words, el("span.art", art), look=f".offer{look}")


def _company(setup: GameSetup) -> list[Node]:
    """One person sees the opponents; several see themselves."""
    shown = [n for n, seat in enumerate(setup.seats) if seat.is_person == (setup.people > 1)]
    return [seats.face(setup.faces[seat]) for seat in shown[:3]]


def _games(setup: GameSetup, behind: tuple[str, GameSetup] | None, *, anew: bool) -> list[Child]:
    """The one that is wanted most comes first."""
    if behind is None or anew:
        return [
            _offer(Start, _("Play"), summary(setup), _company(setup), ".primary"),
            behind is not None and button(Resume, icon("previous"), _("Back to the game")),
        ]
    return [
        _offer(Resume, _("Continue"), behind[0], _company(behind[1]), ".primary"),
        _offer(Start, _("New game"), summary(setup), icon("new"), ".slim"),
    ]


def screen(
    page: Page,
    setup: GameSetup,
    entries: Sequence[MenuEntry],
    behind: tuple[str, GameSetup] | None,
    *,
    anew: bool,
) -> Screen:
    playing = behind is not None
    tiles = card(1, 2), card(6, 6), card(0, 0), card(3, 4), card(1, 5)
    hero = el(
        "div.hero",
        el(
            "div.bar",
            language_select(page.language),
            el("div.commands", bar.help_and_menu(page, playing=playing)),
        ),
        el("div.spread", tiles, aria_hidden=True),
        el("h1", "Gaple", tabindex=-1),
        el("p", _("The Indonesian domino game")),
    )
    party = [seats.face(face, "glad") for face in (4, 5, 7)]
    games = el(
        "div.games",
        _games(setup, behind, anew=anew),
        el(
            "div.links",
            button(ShowOptions, _("Change rules, players or match"), look=".plain"),
            not setup.is_classic and button(Classic, _("Play a classic round"), look=".plain"),
        ),
        el(
            "div.entries",
            _offer(ShowTogether, _("Together"), _("Pass one phone around"), party),
            [_offer(each.message, each.label, each.about, icon(each.icon)) for each in entries],
        ),
        el("div.foot", offers.offers(page, playing=playing), key="foot"),
    )
    node = el("main.home" + ".playing" * playing, hero, games, key="home")
    return Screen("setup", node, position=(setup, playing, anew))
