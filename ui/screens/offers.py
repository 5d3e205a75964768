"""Offline use, installing and updating: said and offered, never forced."""

from ui.markup import Child, el
from ui.screens.parts import icon, row_button
from ui.state import State
from ui.text import _


def offers(state: State) -> Child:
    device = state.device
    install = {"prompt": "install", "ios": "install-steps"}.get(device.install or "")
    return [
        state.can_update and row_button("update", "download", _("Update to the new version")),
        install and row_button(install, "install", _("Install the app")),
        bool(state.shelf.kept) and row_button("kept", "download", _("Download the kept save")),
        device.ready
        and el("p.offline", icon("check"), _("Ready to play offline."), data_offline="ready"),
    ]


def install_steps(_state: State) -> Child:
    steps = (
        _("Tap the Share button in the browser’s toolbar."),
        _("Choose “Add to Home Screen”."),
        _("Open Gaple from its new icon once while online."),
    )
    return [
        el("ol.steps", [el("li", step) for step in steps]),
        el("p.quiet", _("The installed app has its own storage. Export a game to take it along.")),
    ]
