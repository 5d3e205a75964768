"""The buttons of the bar at the top of every screen."""

from ui.framework.markup import Child, Node, el
from ui.framework.messages import Action
from ui.framework.tab import Tab
from ui.text import _
from ui.widgets.parts import icon_button


def game_commands(*, restart: bool, away: bool = True) -> list[tuple[Action, str, str, bool]]:
    """Action, icon, label and whether it applies: in the bar if there is room, else the menu."""
    return [
        ("home", "home", _("Home"), away),
        ("restart", "restart", _("Restart"), restart),
        ("new-game", "new", _("New game"), away),
    ]


def has_commands(tab: Tab) -> bool:
    return tab.device.shape == "desktop"


def menu_button(tab: Tab, *, playing: bool = True) -> Node:
    return icon_button("menu", "menu", _("Menu"), "M", news=tab.can_update(playing=playing))


def help_and_menu(tab: Tab, *, playing: bool = True) -> list[Node]:
    return [icon_button("rules", "rules", _("Rules"), "?"), menu_button(tab, playing=playing)]


def commands(tab: Tab, *, can_restart: bool) -> Node:
    buttons = [
        icon_button(action, symbol, label, enabled=enabled)
        for action, symbol, label, enabled in game_commands(restart=can_restart)
        if has_commands(tab)
    ]
    return el("div.commands", buttons, help_and_menu(tab))


def over_page(tab: Tab, heading: Node, leave: str, tools: Child = None) -> Node:
    """The bar of a screen with no table. `leave` is the label of its first button."""
    buttons = el("div.commands", tools, help_and_menu(tab))
    return el("div.bar", icon_button("leave", "previous", leave), heading, buttons)
