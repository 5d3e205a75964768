"""Messages that do not stop play."""

from ui.loop.messages import Backup, Dismiss, DownloadKept, Rescue
from ui.page import offers
from ui.page.page import Notice, Page
from ui.shell.shell import Shell
from ui.text import _
from ui.widgets.markup import Node, el
from ui.widgets.parts import button, icon_button


def tell_once(shell: Shell) -> None:
    """Give the news about this device that is told only once. It never covers a round in play."""
    page, front = shell.page, shell.navigation.front
    is_result = bool(front.state and front.state.revealed)
    if (
        page.device.clears_storage
        and not page.settings.clearing_told
        and is_result
        and not page.notice
    ):
        page.set("clearing_told", True)
        page.notice = Notice(offers.clears_storage(), "clearing")
    if page.device.ready and not page.settings.offline_told and (front.is_home or is_result):
        page.set("offline_told", True)
        # The first screen says so itself.
        if is_result and not page.notice:
            page.notice = Notice(_("Ready to play without internet."), "brief")


def notice(page: Page, shown: Notice | None) -> Node:
    """The empty region stays in the page, so that a screen reader hears what is put in it."""
    content = shown and el(
        f"div.notice.{shown.kind}",
        el("p", shown.words),
        shown.kind == "kept" and button(DownloadKept, _("Download")),
        shown.kind == "clearing"
        and [
            button(offers.install_action(page.device), _("Install the app")),
            button(Backup, _("Save a copy")),
        ],
        shown.kind != "brief" and icon_button(Dismiss, "close", _("Close this message")),
        key=shown.words,
    )
    return el("div.notices", content, role="alert", key="notices")


def unsaved() -> Node:
    """Hidden, until the bridge has to show a scene that storage has not taken yet."""
    return el("p.unsaved", _("Not saved yet…"), role="status", key="unsaved")


def storage_warning(*, has_game: bool) -> Node:
    return el(
        "div.warning",
        el(
            "p",
            _(
                "This game is not being saved. The device is full, or the browser does not "
                "allow it."
            ),
        ),
        has_game and button(Rescue, _("Save to a file")),
        role="alert",
        key="warning",
    )
