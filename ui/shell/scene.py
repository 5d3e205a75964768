"""The one description of the page that Python sends: elements, the board, and where focus rests."""

from typing import Any

from game.document import MAX_BYTES
from ui.loop.messages import Close, Import, Restore
from ui.page.mode import Dialog, Screen
from ui.page.page import Page
from ui.shell import menu, notices
from ui.shell.fault import Fault
from ui.shell.shell import Shell
from ui.shell.taps import scene_hash
from ui.text import _
from ui.widgets.cloths import cloth_style
from ui.widgets.markup import Node, el
from ui.widgets.parts import icon_button
from ui.widgets.seats import regular_drawings

Scene = dict[str, Any]


def compose(shell: Shell) -> Scene:
    page, navigation = shell.page, shell.navigation
    dialog = navigation.dialog
    # After a fault the table itself may be what cannot be drawn.
    screen = Screen("fault", el("main")) if isinstance(dialog, Fault) else navigation.front.screen()
    files = [
        el("input", type="file", hidden=True, data_action=name, data_limit=MAX_BYTES, key=name)
        for name in (Import.action, Restore.action)
    ]
    paints_faces = bool(screen.board) or screen.name == "finale"
    node = el(
        "div.page",
        notices.unsaved()
        if page.device.storing
        else notices.storage_warning(has_game=bool(navigation.game)),
        notices.notice(page, None if dialog else page.notice),
        screen.node,
        _dialog(dialog, page) if dialog else el("dialog", menu.commands(shell), key="shut"),
        files,
        paints_faces and regular_drawings(navigation.front.setup.faces),
        style=cloth_style(screen.cloth or page.settings.cloth),
    )
    named = dialog and (screen.name != "handoff" or dialog.name == "rules")
    return {
        "screen": dialog.name if dialog and named else screen.name,
        "hash": scene_hash(navigation, screen),
        "language": page.language,
        "theme": page.settings.theme,
        "text": page.settings.text,
        "shortcuts": page.settings.shortcuts,
        "sound": page.settings.sound,
        "page": node,
        "board": screen.board,
        "focus": screen.focus,
        "layers": navigation.layers,
        "private": screen.private,
    }


def _dialog(dialog: Dialog, page: Page) -> Node:
    return el(
        "dialog",
        el(
            "div.head",
            el("h2", dialog.title(), id="dialog-title", tabindex=-1, autofocus=True),
            not dialog.asks and icon_button(Close, "close", _("Close")),
        ),
        el("div.body", dialog.content(), id="dialog-body", tabindex=0 if dialog.is_text else None),
        notices.notice(page, page.notice),
        key=dialog.name,
        data_dialog=dialog.name,
        role="alertdialog" if dialog.asks else None,
        aria_labelledby="dialog-title",
        aria_describedby="dialog-body" if dialog.asks else None,
    )
