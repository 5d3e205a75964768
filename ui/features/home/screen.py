"""The first screen offers games, not fields. One tap starts any of them."""

from collections.abc import Sequence

from game.setup import GameSetup
from ui.features.home.form import summary
from ui.features.home.options import ShowOptions
from ui.features.home.together import ShowTogether
from ui.loop.messages import Message, Start
from ui.page import bar, offers
from ui.page.context import MenuEntry
from ui.page.mode import Screen
from ui.page.page import Page
from ui.text import _
from ui.text.terms import known_games
from ui.widgets import seats
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button, card, house_tag, icon, language_select


class Resume(Message): ...


class Classic(Message):
    """The default game, when the table was last set otherwise."""


class KnownGame(Message):
    def __init__(self, value: str) -> None:
        self.name = value


def _main_action(action: type[Message], title: str, about: str, setup: GameSetup) -> Node:
    words = el("span.words", el("b", title), " ", el("small", about))
    return button(action, words, el("span.art", _company(setup)), look=".offer.primary")


def _company(setup: GameSetup) -> list[Node]:
    """One person sees the opponents; several see themselves."""
    shown = [n for n, seat in enumerate(setup.seats) if seat.is_person == (setup.people > 1)]
    return [seats.face(setup.faces[seat]) for seat in shown[:3]]


def _title(entry: MenuEntry) -> Node:
    return el("b", entry.label, entry.message is KnownGame and [" ", house_tag()])


def _list(entries: Sequence[MenuEntry], group: str) -> Child:
    rows = [
        button(
            entry.message,
            icon(entry.icon),
            el("span.words", _title(entry), " ", el("small", entry.about)),
            look=".entry",
            data_value=entry.value,
        )
        for entry in entries
        if entry.group == group
    ]
    return bool(rows) and el("div.entries", rows, data_group=group, key=group)


def _games(
    setup: GameSetup,
    entries: Sequence[MenuEntry],
    behind: tuple[str, GameSetup] | None,
    *,
    anew: bool,
) -> list[Child]:
    """One main action, which is to go on if a game is waiting. The rest are rows of lists."""
    own = [MenuEntry(ShowTogether, "people", _("Together"), _("With family or friends"), "friends")]
    if behind and not anew:
        main = _main_action(Resume, _("Continue"), *behind)
        own.append(MenuEntry(Start, "new", _("New game"), summary(setup), "waiting"))
    else:
        main = _main_action(Start, _("Play"), summary(setup), setup)
        if behind:
            own.append(MenuEntry(Resume, "previous", _("Back to the game"), behind[0], "waiting"))
    if not setup.is_classic:
        about = _("Fewest pips left wins")
        own.append(MenuEntry(Classic, "restart", _("Classic game"), about, "games"))
    own += [
        MenuEntry(KnownGame, symbol, *known_games()[name], "games", name)
        for name, symbol in (("warung", "glass"), ("tournament", "cup"))
    ]
    entries = [*own, *entries]
    return [
        main,
        _list(entries, "waiting"),
        button(ShowOptions, _("Change the rules or players"), look=".plain"),
        [_list(entries, group) for group in ("games", "friends", "practice")],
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
    games = el(
        "div.games",
        _games(setup, entries, behind, anew=anew),
        el("div.foot", offers.offers(page, playing=playing), key="foot"),
    )
    node = el("main.home", hero, games, key="home")
    return Screen("setup", node, position=(setup, playing, anew))
