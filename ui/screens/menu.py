"""The menu, and the settings and sharing dialogs."""

from ui.coach import links
from ui.markup import Child, Node, el
from ui.narration import Names
from ui.screens import frame, offers
from ui.screens.parts import button, card, row_button, segments, switch
from ui.screens.setup import language_select
from ui.state import State
from ui.text import _


def commands(state: State) -> list[Node]:
    if frame.commands_in_bar(state):
        return []
    return [
        row_button(action, symbol, label, disabled=not enabled)
        for action, symbol, label, enabled in frame.game_commands(state)
    ]


def menu(state: State) -> Child:
    return [
        el(
            "div.menu",
            commands(state),
            row_button("choose-file", "upload", _("Import"), data_value="import"),
            state.session is not None and row_button("log", "log", _("Moves")),
            row_button("lifetime", "chart", _("Your record")),
            state.stage != "setup"
            and [
                row_button("daily", "daily", _("Daily deal")),
                row_button("learn", "learn", _("Learn to play")),
            ],
            row_button("settings", "settings", _("Settings")),
            language_select(state),
        ),
        el("div.foot", offers.offers(state)),
        el("p.credits", el("a", _("Licences"), href="notices.txt", target="_blank")),
    ]


def settings(state: State) -> Child:
    chosen = state.settings
    themes: dict[str, Child] = {
        "paper": [el("span", card(1, 4, ".flat"), data_theme="paper"), _("Paper cards")],
        "ivory": [el("span", card(1, 4, ".flat"), data_theme="ivory"), _("Ivory tiles")],
    }
    speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
    return [
        segments("setting", "theme", _("Tiles"), themes, chosen.theme),
        segments("setting", "speed", _("Computer speed"), speeds, chosen.speed),
        switch("setting", "sound", _("Sound and vibration"), "", on=chosen.sound),
        el("h3", _("Counting aids")),
        switch(
            "setting",
            "unseen",
            _("Unseen tiles"),
            _("The tiles that you have not seen yet."),
            on=chosen.unseen,
        ),
        switch(
            "setting",
            "lacks",
            _("Missing numbers"),
            _("The numbers each seat could not play on."),
            on=chosen.lacks,
        ),
        el("h3", _("Keyboard")),
        switch(
            "setting",
            "positions",
            _("Legal moves"),
            _("A list of every move you can make."),
            on=chosen.positions,
        ),
        switch(
            "setting",
            "shortcuts",
            _("Shortcut keys"),
            _("They are listed under the rules."),
            on=chosen.shortcuts,
        ),
    ]


def _link(state: State, kind: str, title: str, about: str, fragment: str) -> Node:
    address = f"{state.device.address}#{fragment}"
    return el(
        "section.link",
        el("h3", title),
        el("p.quiet", about),
        el(
            "div",
            el(
                "input", type="text", readonly=True, value=address, aria_label=title, data_link=kind
            ),
            button("copy", _("Copy"), data_value=address),
            state.device.can_share and button("send", _("Send"), data_value=address),
        ),
    )


def share(state: State) -> Child:
    session = state.session
    if session is None or not session.finished:
        return None
    names = Names(session.seats)
    deals = [
        _link(
            state,
            "deal",
            _("Play this deal as {name}", name=names[seat])
            if session.shared
            else _("Play this deal"),
            _("A friend gets the same tiles in the same seat."),
            links.deal_link(session, seat),
        )
        for seat, sitter in enumerate(session.seats)
        if sitter.is_person
    ]
    about = _("A friend steps through the round, names and all.")
    return [
        deals,
        _link(state, "replay", _("Replay this round"), about, links.replay_link(session)),
    ]
