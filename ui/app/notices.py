"""Messages that do not stop play."""

from ui.app.shell import Shell
from ui.framework.markup import Node, el
from ui.framework.tab import Notice, Tab
from ui.text import _
from ui.widgets import offers
from ui.widgets.parts import button, icon_button


def tell_once(shell: Shell) -> None:
    """Give the news about this device that is told only once. It never covers a round in play."""
    tab, front = shell.tab, shell.navigation.front
    is_result = front.is_at_rest and not front.is_home
    if tab.device.clears_storage and is_result and not (tab.settings.clearing_told or tab.notice):
        tab.set("clearing_told", True)
        tab.notice = Notice(offers.clears_storage(), "clearing")
    is_finale = is_result and front.layers and front.state and front.state.match_is_over
    # Only a match that was played with the device to oneself enters the record.
    if is_finale and shell.profile.facts.matches and not (tab.settings.quick_offered or tab.notice):
        tab.set("quick_offered", True)
        if not tab.settings.quick:
            tab.notice = Notice(_("Try Quick play? Just drag a tile to an end."), "quick-play")
    if tab.device.ready and not tab.settings.offline_told and (front.is_home or is_result):
        tab.set("offline_told", True)
        # The first screen says so itself.
        if is_result and not tab.notice:
            tab.notice = Notice(_("Ready to play without internet."), "brief")


def notice(tab: Tab, shown: Notice | None) -> Node:
    """The empty region stays in the page, so that a screen reader hears what is put in it."""
    content = shown and el(
        f"div.notice.{shown.kind}",
        el("p", shown.words),
        shown.kind == "kept" and button("kept", _("Download")),
        shown.kind == "quick-play" and button("use-quick-play", _("Turn on")),
        shown.kind == "clearing"
        and [
            button(offers.install_action(tab.device), _("Install the app")),
            button("backup", _("Save a copy")),
        ],
        shown.kind != "brief" and icon_button("dismiss", "close", _("Close this message")),
        key=shown.words,
    )
    return el("div.notices", content, role="alert", key="notices")


def unsaved() -> Node:
    """Hidden, until the bridge has to show a scene that storage has not taken yet."""
    return el("p.unsaved", _("Not saved yet…"), role="status", key="unsaved")


def storage_warning(*, has_game: bool) -> Node:
    words = _("This game is not being saved. The device is full, or the browser does not allow it.")
    rescue = has_game and button("rescue", _("Save to a file"))
    return el("div.warning", el("p", words), rescue, role="alert", key="warning")
