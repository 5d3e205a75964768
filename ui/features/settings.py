"""The settings."""

from ui.loop.messages import Message, Setting
from ui.page.context import AppContext
from ui.page.mode import Dialog, Step
from ui.page.page import Page
from ui.text import _
from ui.widgets.markup import Child, el
from ui.widgets.parts import card, segments, switch


def start(message: Message, context: AppContext) -> Step:
    return SettingsDialog(context.page)


class SettingsDialog(Dialog):
    name = "settings"

    def __init__(self, page: Page) -> None:
        self._page = page

    def title(self) -> str:
        return _("Settings")

    def content(self) -> Child:
        chosen = self._page.settings
        themes: dict[str, Child] = {
            "paper": [el("span", card(1, 4, ".flat"), data_theme="paper"), _("Paper cards")],
            "ivory": [el("span", card(1, 4, ".flat"), data_theme="ivory"), _("Ivory tiles")],
        }
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        sizes = {"normal": _("Normal"), "large": _("Large"), "largest": _("Largest")}
        return [
            segments(Setting, "text", _("Size of text and tiles"), sizes, chosen.text),
            segments(Setting, "theme", _("Tiles"), themes, chosen.theme),
            segments(Setting, "speed", _("Computer speed"), speeds, chosen.speed),
            switch(
                Setting,
                "quick",
                _("Quick play"),
                _(
                    "When you play alone, tap a tile again to play it. "
                    "With no choice, it plays itself."
                ),
                on=chosen.quick,
            ),
            switch(Setting, "sound", _("Sound and vibration"), "", on=chosen.sound),
            switch(
                Setting,
                "reactions",
                _("Reactions"),
                _("Players smile, frown and speak up."),
                on=chosen.reactions,
            ),
            el("h3", _("Help with counting")),
            switch(
                Setting,
                "unseen",
                _("Unseen tiles"),
                _("Shows the tiles that you have not seen yet."),
                on=chosen.unseen,
            ),
            switch(
                Setting,
                "lacks",
                _("Missing numbers"),
                _("Shows the numbers that each player could not match."),
                on=chosen.lacks,
            ),
            el("h3", _("Keyboard")),
            switch(
                Setting,
                "positions",
                _("List of moves"),
                _("Shows a button for every move you can make."),
                on=chosen.positions,
            ),
            switch(
                Setting,
                "shortcuts",
                _("Shortcut keys"),
                _("They are listed under the rules."),
                on=chosen.shortcuts,
            ),
        ]
