"""The menu, grouped by what its buttons act on."""

from game import __version__
from ui.app.shell import Shell
from ui.framework.markup import Child, Node, el
from ui.framework.messages import Action
from ui.framework.mode import Dialog, SimpleDialog
from ui.storage import keys
from ui.text import _
from ui.widgets import bar, offers
from ui.widgets.parts import language_select, row_button


def commands(shell: Shell) -> list[Node]:
    """The page hooks that the bar has no room for. A shut menu holds them too."""
    front = shell.navigation.front
    state = front.state
    can_restart = state is not None and "restart" in state.commands
    available = bar.game_commands(restart=can_restart, away=not front.is_home)
    rows = [
        row_button(action, symbol, label, disabled=not enabled)
        for action, symbol, label, enabled in available
        if not (bar.has_commands(shell.tab) and state)
    ]
    has_game = bool(shell.navigation.game)
    return [*rows, row_button("export", "download", _("Save to a file"), disabled=not has_game)]


def _group(title: str, *rows: Child) -> Child:
    menu = el("div.menu", rows)
    return bool(menu.children) and [el("h3", title), menu]


def open_menu(shell: Shell) -> Dialog:
    return SimpleDialog("menu", lambda: _("Menu"), lambda: _content(shell))


def _content(shell: Shell) -> Child:
    tab, front = shell.tab, shell.navigation.front
    *rows, export = commands(shell)
    home, game_commands = rows[:1], rows[1:]
    # A table has Leave in its bar.
    leave = front.is_side_game and front.screen().name == "review"
    top = el("div.menu", leave and row_button("leave", "previous", _("Leave")), home)
    words = _("Play Gaple, the Indonesian domino game. It is free, with no ads:")
    send: Action = "send" if tab.device.can_share else "copy"
    share = row_button(send, "share", _("Share Gaple"), data_value=f"{words} {tab.device.address}")
    moves = front.state is not None and row_button("log", "log", _("Moves"))
    settings = row_button("settings", "settings", _("Settings"))
    licences = el("a", _("Licences"), href="notices.txt", target="_blank")
    return [
        bool(top.children) and top,
        _group(_("This game"), moves, game_commands),
        not front.is_home and _group(_("Play something else"), _other_games(shell)),
        _group(_("Your results"), _results(shell)),
        _group(_("Language and settings"), language_select(tab.language), settings),
        _group(
            _("Files"),
            export,
            row_button("choose-file", "upload", _("Open a file"), data_value="import"),
            row_button("paste", "paste", _("Open copied text")),
        ),
        el("div.foot", share, offers.offers(tab, playing=bool(shell.navigation.game))),
        el("p.credits", f"Gaple {__version__} · ", licences),
    ]


def _other_games(shell: Shell) -> Child:
    return [
        row_button(entry.action, entry.icon, entry.label, data_value=entry.value)
        for entry in shell.entries()
    ]


def _results(shell: Shell) -> Child:
    past = {"result": _("Last result"), "finale": _("Last match")}
    return [
        row_button("lifetime", "chart", _("Your record")),
        bool(shell.store.under(keys.RESULTS))
        and row_button("past-tables", "people", _("Your tables")),
        [
            row_button("past", "cup", label, data_value=name)
            for name, label in past.items()
            if shell.store.text(keys.PAST + name)
        ],
    ]
