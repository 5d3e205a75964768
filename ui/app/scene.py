"""The one description of the page that Python sends: elements, the board, and where focus rests.

A tap names the scene that it was made on by its hash, and is dropped if that scene has gone. This
one check serves taps made before Python has started, double taps, and a slow answer.
"""

import zlib
from typing import Any

from game.document import MAX_BYTES
from ui.app import menu, notices
from ui.app.fault import Fault
from ui.app.navigation import Navigation
from ui.app.shell import Shell
from ui.framework.markup import Node, el
from ui.framework.mode import Dialog, Screen
from ui.framework.tab import Tab
from ui.text import _
from ui.widgets.cloths import cloth_style
from ui.widgets.parts import icon_button
from ui.widgets.seats import regular_drawings

Scene = dict[str, Any]

SceneHash = list[int]  # Of the screen, and of what it previews.
_ON_PREVIEW = ("confirm", "confirm-tile", "disclose", "try")


def compose(shell: Shell) -> Scene:
    tab, navigation = shell.tab, shell.navigation
    dialog = navigation.dialog
    # After a fault the table itself may be what cannot be drawn.
    screen = Screen("fault", el("main")) if isinstance(dialog, Fault) else navigation.front.screen()
    files = [
        el("input", type="file", hidden=True, data_action=name, data_limit=MAX_BYTES, key=name)
        for name in ("import", "restore")
    ]
    alerts = [*filter(None, (each.alert(navigation.front) for each in shell.context.services))]
    paints_faces = bool(screen.board) or screen.name == "finale"
    cloth = screen.cloth or tab.settings.cloth
    node = el(
        "div.page",
        notices.unsaved()
        if tab.device.storing
        else notices.storage_warning(has_game=bool(navigation.game)),
        notices.notice(tab, None if dialog else tab.notice),
        [alert.banner for alert in alerts],
        screen.node,
        _dialog(dialog, tab) if dialog else el("dialog", menu.commands(shell), key="shut"),
        files,
        paints_faces and regular_drawings(navigation.front.setup.faces),
        style=cloth_style(cloth),
        data_cloth=cloth or None,
    )
    named = dialog and (screen.name != "handoff" or dialog.name == "rules")
    return {
        "screen": dialog.name if dialog and named else screen.name,
        "title": alerts[0].title if alerts else "Gaple",
        "badge": bool(alerts) and tab.settings.notify,
        "hash": scene_hash(navigation, screen),
        "language": tab.language,
        "theme": tab.settings.theme,
        "text": "room" if screen.is_for_room else tab.settings.text,
        # A TV's remote control has only arrows and Enter, and must get as far as the table.
        "arrows_move_focus": (screen.is_for_room or screen.name in ("setup", "lobby"))
        and not (dialog and dialog.is_text),
        "shortcuts": tab.settings.shortcuts,
        "sound": tab.settings.sound,
        "page": node,
        "board": screen.board,
        "focus": screen.focus,
        "layers": navigation.layers,
        "private": screen.private,
    }


def _dialog(dialog: Dialog, tab: Tab) -> Node:
    title = el("h2", dialog.title(), id="dialog-title", tabindex=-1, autofocus=True)
    return el(
        "dialog",
        el("div.head", title, not dialog.asks and icon_button("close", "close", _("Close"))),
        el("div.body", dialog.content(), id="dialog-body", tabindex=0 if dialog.is_text else None),
        notices.notice(tab, tab.notice),
        key=dialog.name,
        data_dialog=dialog.name,
        role="alertdialog" if dialog.asks else None,
        aria_labelledby="dialog-title",
        aria_describedby="dialog-body" if dialog.asks else None,
    )


def scene_hash(navigation: Navigation, screen: Screen) -> SceneHash:
    """Equal for scenes on which a tap means the same, even in another process."""
    dialog = navigation.dialog
    modes = [type(mode).__name__ for mode in navigation.modes]
    # Play under a dialog changes no tap in it, and neither does a title, unless it is a question.
    detail = (dialog.name, dialog.asks and dialog.title()) if dialog else screen.position
    place = modes, detail, not dialog and screen.name
    return [zlib.crc32(ascii(part).encode()) for part in (place, screen.preview)]


def is_current(action: str, seen: SceneHash | None, now: SceneHash) -> bool:
    """False for a tap on a scene that has gone, or on a preview that has changed."""
    return not seen or (seen == now if action in _ON_PREVIEW else seen[0] == now[0])
