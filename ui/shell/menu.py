"""The menu, grouped by what its buttons act on."""

from ui.loop import messages as say
from ui.page import bar, offers
from ui.page.mode import Dialog
from ui.shell.shell import Shell
from ui.storage import keys
from ui.text import _
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import language_select, row_button


def commands(shell: Shell) -> list[Node]:
    """Unless the bar has room for them. They are page hooks, so a shut menu holds them too."""
    front = shell.navigation.front
    state = front.state
    if bar.has_commands(shell.page) and state:
        return []
    available = bar.game_commands(
        restart=state is not None and "restart" in state.commands,
        away=not front.is_home,
        export=bool(shell.navigation.game),
    )
    return [
        row_button(action, symbol, label, disabled=not enabled)
        for action, symbol, label, enabled in available
    ]


def _group(title: str, *rows: Child) -> Child:
    menu = el("div.menu", rows)
    return bool(menu.children) and [el("h3", title), menu]


class Menu(Dialog):
    name = "menu"

    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def title(self) -> str:
        return _("Menu")

    def content(self) -> Child:
        shell = self._shell
        page, front = shell.page, shell.navigation.front
        rows = commands(shell)
        home, game_commands = rows[:1], rows[1:]
        # A table has Leave in its bar.
        leave = front.is_side_game and front.screen().name == "review"
        top = el("div.menu", leave and row_button(say.Leave, "previous", _("Leave")), home)
        return [
            bool(top.children) and top,
            _group(
                _("This game"),
                front.state is not None and row_button(say.ShowLog, "log", _("Moves")),
                game_commands,
                row_button(
                    say.ChooseFile, "upload", _("Open a file"), data_value=say.Import.action
                ),
            ),
            not front.is_home and _group(_("Play something else"), self._other_games()),
            _group(_("Your results"), self._results()),
            _group(
                _("Language and settings"),
                language_select(page.language),
                row_button(say.ShowSettings, "settings", _("Settings")),
            ),
            el("div.foot", offers.offers(page, playing=bool(shell.navigation.game))),
            el("p.credits", el("a", _("Licences"), href="notices.txt", target="_blank")),
        ]

    def _other_games(self) -> Child:
        return [
            row_button(entry.message, entry.icon, entry.label, data_value=entry.value)
            for entry in self._shell.entries()
            if entry.in_menu
        ]

    def _results(self) -> Child:
        past = {"result": _("Last result"), "finale": _("Last match")}
        return [
            row_button(say.ShowRecord, "chart", _("Your record")),
            row_button(say.ShowCalendar, "daily", _("Calendar")),
            [
                row_button(say.ShowPast, "cup", label, data_value=name)
                for name, label in past.items()
                if self._shell.store.text(keys.PAST + name)
            ],
        ]
