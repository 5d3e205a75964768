"""Offline use, installing and updating: said and offered, never forced."""

from ui.framework.markup import Child, el
from ui.framework.messages import Action
from ui.framework.tab import Device, Tab
from ui.text import _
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


def install_action(device: Device) -> Action:
    return "install" if device.install == "prompt" else "install-steps"


def offers(tab: Tab, *, playing: bool) -> Child:
    device, ready = tab.device, _("Ready to play without internet.")
    return [
        tab.can_update(playing=playing)
        and row_button("update", "download", _("Update to the new version")),
        device.clears_storage and el("p.apart", clears_storage()),
        (device.install is not None or device.clears_storage)
        and row_button(install_action(device), "install", _("Install the app")),
        device.clears_storage and row_button("backup", "download", _("Save a copy")),
        tab.has_kept and row_button("kept", "download", _("Download what was set aside")),
        device.stores_apart and not playing and el("p.apart", stores_apart()),
        device.ready and el("p.offline", icon("check"), ready, data_offline="ready"),
    ]
