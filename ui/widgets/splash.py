"""The progress of a start, and what to read meanwhile. The build renders it in each language."""

from ui.framework.markup import Node, el
from ui.text import _
from ui.widgets.parts import bare_button, icon
from ui.widgets.rules import how_to_play


def no_script() -> str:
    return _("Gaple needs JavaScript. Turn it on and reload this page.")


def too_old() -> str:
    return _("This browser cannot run the game. Update it or try another.")


def _causes() -> dict[str, str]:
    return {
        "download": _("Part of the game could not be downloaded. Check your internet."),
        "stalled": _("The download has stopped. Check your internet."),
        "slow": _("Starting is taking longer than usual."),
        "browser": too_old(),
        "crash": _("The game could not start."),
    }


def splash() -> Node:
    """splash.js finds the parts by `data-splash`, and shows one `data-cause` at most."""
    downloading = el("span", _("Downloading the game…"), data_splash="downloading")
    starting = el("span", _("Starting…"), hidden=True, data_splash="starting")
    status = el("span", downloading, starting, id="splash-status", role="status")
    progress = el(
        "div",
        el("p", status, " ", el("span", data_splash="percent")),
        el("progress", value=0, max=100, aria_labelledby="splash-status", data_splash="bar"),
        el("small", _("Please wait. The game will open by itself."), data_splash="promise"),
        data_splash="progress",
    )
    trouble = el(
        "div",
        [el("p", text, hidden=True, data_cause=cause) for cause, text in _causes().items()],
        el("p", data_splash="detail"),
        el("button.btn.primary", _("Try again"), data_action="retry", data_splash="retry"),
        role="alert",
        hidden=True,
        data_splash="trouble",
    )
    back = bare_button(
        "button.btn.tool", None, icon("previous"), aria_label=_("Back"), data_splash="back"
    )
    head = el("div.splash-head", back, el("h1", "Gaple", tabindex=-1), progress, trouble)
    guide = el("div", el("h2", _("How to play")), how_to_play(), hidden=True, data_splash="guide")
    return el("main", head, guide)
