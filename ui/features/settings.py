"""The settings."""

from ui.framework.context import Context
from ui.framework.markup import Child, el
from ui.framework.mode import SimpleDialog, Step
from ui.storage.settings import Settings
from ui.text import _
from ui.widgets.parts import card, segments, switch


def open_settings(_value: None, context: Context) -> Step:
    return SimpleDialog("settings", lambda: _("Settings"), lambda: _controls(context.tab.settings))


def _controls(chosen: Settings) -> Child:
    def toggle(name: str, label: str, about: str = "") -> Child:
        return switch("setting", name, label, about, on=getattr(chosen, name))

    themes: dict[str, Child] = {
        "paper": [el("span", card(1, 4, ".flat"), data_theme="paper"), _("Paper cards")],
        "ivory": [el("span", card(1, 4, ".flat"), data_theme="ivory"), _("Ivory tiles")],
    }
    speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
    sizes = {"normal": _("Normal"), "large": _("Large"), "largest": _("Largest")}
    quick = _(
        "With the device to yourself, drag a tile to an end or tap it again to play it. With no "
        "choice, it plays itself."
    )
    return [
        segments("setting", "text", _("Size of text and tiles"), sizes, chosen.text),
        segments("setting", "theme", _("Tiles"), themes, chosen.theme),
        segments("setting", "speed", _("Computer speed"), speeds, chosen.speed),
        toggle("quick", _("Quick play"), quick),
        toggle("sound", _("Sound and vibration")),
        toggle("reactions", _("Reactions"), _("Players smile, frown and speak up.")),
        el("h3", _("Help with counting")),
        toggle("unseen", _("Unseen tiles"), _("Shows the tiles that you have not seen yet.")),
        toggle(
            "lacks", _("Missing numbers"), _("Shows the numbers that each player could not match.")
        ),
        el("h3", _("Keyboard")),
        toggle("positions", _("List of moves"), _("Shows a button for every move you can make.")),
        toggle("shortcuts", _("Shortcut keys"), _("They are listed under the rules.")),
    ]
