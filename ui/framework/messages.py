"""Messages: what a person, the browser or a feature asks for.

A control names its action in `data-action` and its value in `data-value`. Whoever handles the
message matches on the same word, so one search finds both ends.
"""

from typing import Any, Literal, NamedTuple

Action = Literal[
    # The browser reports these of its own accord.
    "away", "copied", "device", "link", "reply", "stored",
    # The bridge carries these out itself, as they need the tap's own permission.
    "choose-file", "copy", "copy-offered", "install", "notify", "send", "update",
    # Getting about. Unlike "back", a second "close" never leaves a side game.
    "back", "close", "dismiss", "escape", "home", "leave", "menu", "new-game", "recover",
    "resume", "yes", "other-tab", "this-tab",
    # Files and settings.
    "backup", "clear", "export", "import", "kept", "paste", "pasted", "open-pasted", "rescue",
    "restore", "setting", "use-quick-play",
    # These open a feature: see ui/app/catalogue.py.
    "calendar", "challenges", "counting", "daily", "day", "install-steps", "ladder", "learn",
    "lifetime", "log", "open-table", "options", "past", "past-tables", "puzzles", "rules",
    "settings", "together",
    # Only Python sends these, with values of the types in ui/framework/context.py.
    "begin", "in-progress", "invitation", "replay", "review-round", "share-round", "show-home",
    "start-groups",
    # Playing a round.
    "confirm", "confirm-tile", "end", "hint", "last-round", "next-round", "position", "redo",
    "rematch", "restart", "reveal", "review", "share", "share-picture", "sheet", "skip-ending",
    "drop", "tile", "undo",
    # Home and the seating screen.
    "add-person", "change-game", "deal-for", "draft", "edit-person", "edit-seat",
    "host", "known-game", "new-table", "person", "pick-game", "remove-person", "shuffle", "sit",
    "start", "table-name",
    # A table of people.
    "admit", "claim", "end-table", "forget", "give-seat", "join", "lend-seat", "noted",
    "pass-the-phone", "phrases", "refuse", "say", "seating", "show-table", "table-past",
    "table-results", "take-back", "tally", "watch",
    # Side games and the review.
    "answer", "challenge", "details", "disclose", "eyes", "give-up", "mistake", "month",
    "play-again", "preview", "rung-again", "sign", "sit-down", "step", "step-by", "theme",
    "themes", "try", "use-table",
]  # fmt: skip


class Message(NamedTuple):
    """One that no longer applies does nothing.

    It is no dataclass, as importing `dataclasses` would add `inspect` to every start.
    """

    action: Action
    value: Any = None

    @property
    def field(self) -> tuple[str, Any]:
        """The name and the new value of a form control that has changed."""
        return self.value.get("name", ""), self.value["value"]
