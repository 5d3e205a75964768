"""Messages that do not stop play."""

from ui.markup import Node, el
from ui.screens.parts import button, icon_button
from ui.state import Notice, State
from ui.text import _


def notice(shown: Notice | None) -> Node:
    """The empty region stays in the page, so that a screen reader hears what is put in it."""
    content = shown and el(
        f"div.notice.{shown.kind}",
        el("p", shown.words),
        shown.kind == "kept" and button("kept", _("Download")),
        shown.kind != "brief" and icon_button("dismiss", "close", _("Dismiss")),
        key=shown.words,
    )
    return el("div.notices", content, role="alert", key="notices")


def storage_warning(state: State) -> Node | None:
    if state.device.storing:
        return None
    return el(
        "div.warning",
        el("p", _("This game is not being saved: storage is full or blocked.")),
        state.game is not None and button("rescue", _("Export")),
        role="alert",
        key="warning",
    )
