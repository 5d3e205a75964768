"""Home offers games, not fields. Over a game it only stands in front, and that game waits."""

from collections.abc import Sequence

from game.seats import HUMAN, Seat, assign_faces
from game.setup import GameSetup
from ui.framework.context import Beginning, Context, MenuEntry
from ui.framework.markup import Child, Node, el
from ui.framework.messages import Message
from ui.framework.mode import Done, Mode, Screen, Step
from ui.storage import keys, last_table
from ui.storage.stored_game import new_game
from ui.text import _
from ui.text.games import NAMED_GAMES, name_and_terms, named_games, summary
from ui.widgets import bar, offers, seats
from ui.widgets.parts import button, captioned, card, icon, language_select, logo

# The regulars who sit at a named game that is started from here.
_COMPANY = {"warung": ("yanto", "wati", "nining"), "tournament": ("tigor", "hasan", "lina")}
_EMBLEMS = {"classic": (0, 0), "warung": (5, 6), "tournament": (6, 6)}
_TABLES_ON_TOP = 2  # Any more are listed last, unless they wait for this device.


class Home(Mode):
    is_home = True
    title = "Gaple"

    def __init__(self, anew: str | None, context: Context) -> None:
        """`anew` means that the person has already said yes to a new game."""
        self._context, self._anew = context, bool(anew)

    @property
    def setup(self) -> GameSetup:
        """The last game. A named game never replaces the last table, so it is looked for first."""
        if last := self._context.in_progress():
            played = GameSetup.of(last.table, last.seats, last.faces)
            for named in map(self._named_game, NAMED_GAMES):
                if (named.rules, named.goal, named.seats) == played[:3]:
                    return named
        return last_table.stored(self._context.store)

    def handle(self, message: Message) -> Step:
        match message.action:
            case "start":
                return self._begin(self.setup)
            case "known-game":
                return self._begin(self._named_game(message.value))
            case "resume" | "escape":
                return Done()
        return None

    def screen(self) -> Screen:
        tab, setup, playing = self._context.tab, self.setup, self._context.behind() is not None
        top = el("div.bar", language_select(tab.language), bar.help_and_menu(tab, playing=playing))
        name = el("h1", "Gaple", tabindex=-1), el("p", _("The Indonesian domino game"))
        hero = el("div.hero", top, el("div.title", logo(), name))
        entries = self._context.entries()
        tables = [entry for entry in entries if entry.group == "tables"]
        last = [table for table in tables[_TABLES_ON_TOP:] if not table.has_turn]
        main, *others = sorted(
            [*self._own_games(setup), *(table for table in tables if table not in last)],
            key=lambda entry: self._anew or not entry.has_turn,
        )
        if main.action == "start":
            main = main._replace(about=summary(setup))
        anew = "anew" if self._anew else None
        games = el(
            "div.games",
            _button(main, ".offer.primary"),
            _cards(others, "others"),
            el("div.entries.named-games", map(_named_game_button, NAMED_GAMES), key="named"),
            button("options", _("Change the rules or players"), look=".plain", data_value=anew),
            [
                _cards([entry for entry in (_together(), *entries) if entry.group == group], group)
                for group in ("friends", "street", "practice")
            ],
            bool(last) and [el("h2", _("Your tables")), _cards(last, "tables")],
            el("div.foot", offers.offers(tab, playing=playing), key="foot"),
        )
        node = el("main.home", hero, games, key="home")
        return Screen("setup", node, position=(setup, playing, self._anew))

    def _begin(self, setup: GameSetup) -> Step:
        return Beginning(new_game(setup, keys.GAME), ask=None if self._anew else "new").message

    def _named_game(self, game: str) -> GameSetup:
        name, face = last_table.person(self._context.store, self._context.tab.settings)
        if game in _COMPANY:
            return GameSetup.against(_COMPANY[game], *NAMED_GAMES[game], name, face)
        players = (Seat(name, HUMAN), *GameSetup().seats[1:])
        return GameSetup(seats=players, faces=assign_faces([face]))

    def _own_games(self, setup: GameSetup) -> list[MenuEntry]:
        """The game behind, if there is one, and the last game again."""
        behind = self._context.behind()
        label = _("New game") if behind and not self._anew else _("Play")
        own = [MenuEntry("start", "new", label, name_and_terms(setup)[0], faces=_company(setup))]
        if behind:
            label = _("Back to the game") if self._anew else _("Continue")
            resume = MenuEntry("resume", "next", label, behind.title, faces=_company(behind.setup))
            own.insert(self._anew, resume)
        return own


def _together() -> MenuEntry:
    label, about = _("Play with people"), _("On one phone or several")
    return MenuEntry("together", "people", label, about, "friends", faces=(4, 6))


def _company(setup: GameSetup) -> tuple[int, ...]:
    """One person sees the opponents; several see themselves."""
    sitting = zip(setup.seats, setup.faces, strict=False)
    return tuple(face for seat, face in sitting if seat.is_person == (setup.people > 1))


def _button(entry: MenuEntry, look: str) -> Node:
    art = el("span.art", map(seats.face, entry.faces[:3]) if entry.faces else icon(entry.icon))
    words, turn = captioned(entry.label, entry.about), "" if entry.has_turn else None
    return button(entry.action, words, art, look=look, data_value=entry.value, data_turn=turn)


def _named_game_button(game: str) -> Node:
    tile, words = card(*_EMBLEMS[game], ".flat"), captioned(*named_games()[game])
    return button("known-game", tile, words, look=".offer", data_value=game)


def _cards(entries: Sequence[MenuEntry], group: str) -> Child:
    cards = [_button(entry, ".offer") for entry in entries]
    return bool(cards) and el(f"div.entries.{group}", cards, key=group)
