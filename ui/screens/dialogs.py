"""The one dialog element, and what it holds."""

from game.rules import Rules
from ui.markup import Child, Node, el
from ui.narration import Names
from ui.screens import frame, lifetime, menu, notices, offers, rules
from ui.screens.parts import button, icon_button
from ui.state import State
from ui.text import _

# These end in buttons that answer them, in place of a Close button.
_QUESTIONS = ("ask", "clash", "fault")


def _rules(state: State) -> Child:
    in_force = state.draft.rules if state.draft else Rules()
    return [rules.sheet(state.session.table.rules if state.session else in_force), rules.controls()]


def _log(state: State) -> Child:
    return state.session is not None and frame.log(state.session.table, Names(state.session.seats))


def _ask(state: State) -> Child:
    question = state.question
    return question and [
        el("p", question.words),
        el("div.pair", button("close", _("Cancel")), button("yes", question.yes, look=".primary")),
    ]


def _clash(state: State) -> Child:
    return [
        el(
            "p",
            _(
                "The saved game was changed in another tab. Which one should go on? The other is "
                "lost."
            ),
        ),
        el(
            "div.stack",
            button("other-tab", _("Use the other tab’s game"), look=".primary"),
            state.game is not None and button("this-tab", _("Keep this tab’s game")),
            state.game is not None and button("rescue", _("Export this tab’s game")),
        ),
    ]


def _fault(state: State) -> Child:
    return [
        el("p", _("The game ran into an error. Your moves so far are safe.")),
        el("p.quiet", el("code", state.fault)),
        el(
            "div.stack",
            button("recover", _("Continue"), look=".primary"),
            state.game is not None and button("rescue", _("Export")),
            button("new-game", _("New game")),
        ),
    ]


def layer(state: State) -> Node:
    name = state.overlay
    if name is None:
        # The menu's page hooks stay in the page while it is shut.
        return el("dialog", menu.commands(state), key="shut")
    title, content = {
        "menu": (_("Menu"), menu.menu),
        "rules": (_("Rules"), _rules),
        "settings": (_("Settings"), menu.settings),
        "log": (_("Moves"), _log),
        "lifetime": (_("Your record"), lifetime.record),
        "share": (_("Share"), menu.share),
        "install-steps": (_("Install the app"), offers.install_steps),
        "ask": (state.question.title if state.question else "", _ask),
        "clash": (_("Open in another tab"), _clash),
        "fault": (_("Something went wrong"), _fault),
    }[name]
    question = name in _QUESTIONS
    return el(
        "dialog",
        el(
            "div.head",
            el("h2", title, id="dialog-title", tabindex=-1, autofocus=True),
            not question and icon_button("close", "close", _("Close")),
        ),
        el(
            "div.body",
            content(state),
            id="dialog-body",
            tabindex=0 if name in ("rules", "log") else None,
        ),
        notices.notice(state.notice),
        key=name,
        data_dialog=name,
        role="alertdialog" if question else None,
        aria_labelledby="dialog-title",
        aria_describedby="dialog-body" if question else None,
    )
