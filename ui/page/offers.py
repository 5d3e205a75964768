"""Offline use, installing and updating: said and offered, never forced."""

from ui.loop.messages import Action, Backup, DownloadKept, Install, ShowInstallSteps, Update
from ui.page.page import Device, Page
from ui.text import _
from ui.widgets.markup import Child, el
from ui.widgets.parts import icon, row_button


def stores_apart() -> str:
    return _(
        "The installed app does not see your games and record from Safari. To bring them along, "
        "save them to a file in Safari, then open that file in the app."
    )


def clears_storage() -> str:
    return _(
        "This browser erases your games and your record if you stay away for seven days. Install "
        "the app to keep them, or save a copy."
    )


def install_action(device: Device) -> type[Action]:
    return Install if device.install == "prompt" else ShowInstallSteps


def offers(page: Page, *, playing: bool) -> Child:
    device = page.device
    return [
        page.can_update(playing=playing)
        and row_button(Update, "download", _("Update to the new version")),
        device.clears_storage and el("p.apart", clears_storage()),
        (device.install is not None or device.clears_storage)
        and row_button(install_action(device), "install", _("Install the app")),
        device.clears_storage and row_button(Backup, "download", _("Save a copy")),
        page.has_kept and row_button(DownloadKept, "download", _("Download what was set aside")),
        device.stores_apart and not playing and el("p.apart", stores_apart()),
        device.ready
        and el(
            "p.offline", icon("check"), _("Ready to play without internet."), data_offline="ready"
        ),
    ]
