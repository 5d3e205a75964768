"""What the browser reports of its own accord."""

from typing import Any

from ui import saves, text
from ui.actions.coaching import open_link
from ui.actions.dialogs import change_setting
from ui.coach.lifetime import LIFETIME, Lifetime
from ui.coach.links import REPLAY
from ui.settings import SETTINGS, Settings
from ui.state import Actions, Notice, State
from ui.text import _


def boot(state: State, report: dict[str, Any]) -> None:
    state.device = state.device._replace(**report["device"])
    state.load(report["stored"])
    open_link(state, report["fragment"] or report["stored"].get(REPLAY, ""))


def device(state: State, changes: dict[str, Any]) -> None:
    before = state.device
    state.device = before._replace(**changes)
    if state.device.ready and not state.settings.offline_told and not state.shelf.trouble:
        change_setting(state, {"name": "offline_told", "value": True})
        if state.stage != "setup" and not state.notice:
            state.notice = Notice(_("Ready to play offline."), "brief")


def away(state: State, _value: object) -> None:
    if state.game:
        state.game.cover()


def stored_elsewhere(state: State, change: dict[str, Any]) -> None:
    """Another tab has written. Its settings and figures are taken over; its game is asked about."""
    key, shelf = change["key"], state.shelf
    if key == saves.GAME:
        state.clash = True
        away(state, None)
    elif key == SETTINGS:
        shelf.adopt(key, change["text"])
        state.settings = shelf.read(key, Settings.loads) or state.settings
        text.use(state.language)
    elif key == LIFETIME:
        shelf.adopt(key, change["text"])
        state.lifetime = shelf.read(key, Lifetime.loads) or Lifetime()


def use_other_tab(state: State, stored: dict[str, str]) -> None:
    state.clash = False
    state.load(stored)


def use_this_tab(state: State, _value: object) -> None:
    state.clash = False
    state.effects["overwrite"] = True


ACTIONS: Actions = {
    "boot": boot,
    "device": device,
    "away": away,
    "stored": stored_elsewhere,
    "other-tab": use_other_tab,
    "this-tab": use_this_tab,
}
