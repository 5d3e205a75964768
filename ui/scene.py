"""The one description of the page that Python sends: elements, the board, and where focus rests."""

from typing import Any

from game.document import MAX_BYTES
from ui.markup import el
from ui.screens import dialogs, notices, play, result, review, setup
from ui.screens.parts import Screen
from ui.state import State

_STAGES = {
    "setup": setup.screen,
    "play": play.screen,
    "handoff": play.screen,
    "result": result.screen,
    "review": review.screen,
}


def compose(state: State) -> dict[str, Any]:
    overlay = state.overlay
    # After a fault the table itself may be what cannot be drawn.
    screen = Screen(el("main")) if state.fault else _STAGES[state.stage](state)
    stage = "fault" if state.fault else state.stage
    files = [
        el("input", type="file", hidden=True, data_action=name, data_limit=MAX_BYTES, key=name)
        for name in ("import", "restore")
    ]
    page = el(
        "div.page",
        notices.storage_warning(state),
        notices.notice(None if overlay else state.notice),
        screen.node,
        dialogs.layer(state),
        files,
    )
    session = None if state.fault else state.session
    return {
        "screen": stage if not overlay or (stage == "handoff" and overlay != "rules") else overlay,
        "language": state.language,
        "theme": state.settings.theme,
        "shortcuts": state.settings.shortcuts,
        "page": page,
        "board": screen.board and {**screen.board._asdict(), "key": screen.key},
        "home": screen.home,
        "back": bool(overlay or state.review or (stage == "setup" and state.game)),
        "private": bool(session and session.shared and stage == "play"),
    }
