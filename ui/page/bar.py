"""The buttons of the bar at the top of every screen."""

from ui.loop.messages import Export, GoHome, Message, NewGame, Restart, ShowMenu, ShowRules
from ui.page.page import Page
from ui.text import _
from ui.widgets.markup import Node, el
from ui.widgets.parts import icon_button


def game_commands(
    *, restart: bool, away: bool = True, export: bool = True
) -> list[tuple[type[Message], str, str, bool]]:
    """Action, icon, label and whether it applies: in the bar if there is room, else the menu."""
    return [
        (GoHome, "home", _("Home"), away),
        (Restart, "restart", _("Restart"), restart),
        (NewGame, "new", _("New game"), away),
        (Export, "download", _("Save to a file"), export),
    ]


def has_commands(page: Page) -> bool:
    return page.device.shape == "desktop"


def menu_button(page: Page, *, playing: bool = True) -> Node:
    return icon_button(ShowMenu, "menu", _("Menu"), "M", news=page.can_update(playing=playing))


def help_and_menu(page: Page, *, playing: bool = True) -> list[Node]:
    return [icon_button(ShowRules, "rules", _("Rules"), "?"), menu_button(page, playing=playing)]


def commands(page: Page, *, can_restart: bool) -> Node:
    buttons = [
        icon_button(action, symbol, label, enabled=enabled)
        for action, symbol, label, enabled in game_commands(restart=can_restart)
        if has_commands(page)
    ]
    return el("div.commands", buttons, help_and_menu(page))
