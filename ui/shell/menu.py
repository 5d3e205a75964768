"""The menu."""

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


class Menu(Dialog):
    name = "menu"

    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def title(self) -> str:
        return _("Menu")

    def content(self) -> Child:
        shell = self._shell
        page, front = shell.page, shell.navigation.front
        past = {"result": _("Last result"), "finale": _("Last match")}
        rows = el(
            "div.menu",
            # A table has this in its bar.
            front.is_side_game
            and front.screen().name == "review"
            and row_button(say.Leave, "previous", _("Leave")),
            commands(shell),
            row_button(say.ChooseFile, "upload", _("Import"), data_value=say.Import.action),
            front.state is not None and row_button(say.ShowLog, "log", _("Moves")),
            [
                row_button(say.ShowPast, "cup", label, data_value=name)
                for name, label in past.items()
                if shell.store.text(keys.PAST + name)
            ],
            row_button(say.ShowRecord, "chart", _("Your record")),
            row_button(say.ShowCalendar, "daily", _("Calendar")),
            not front.is_home and [row_button(*entry[:3]) for entry in shell.entries()],
            row_button(say.ShowSettings, "settings", _("Settings")),
            language_select(page.language),
        )
        return [
            rows,
            el("div.foot", offers.offers(page, playing=bool(shell.navigation.game))),
            el("p.credits", el("a", _("Licences"), href="notices.txt", target="_blank")),
        ]
