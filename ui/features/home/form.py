"""What the first screen and the forms behind it share: the draft, and starting a game from it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.seats import FACES, NAME_LIMIT
from game.setup import GameSetup
from ui.features.home.draft import Draft, EditDraft
from ui.loop.messages import Back, Escape, Message, Start
from ui.page import bar
from ui.page.mode import Begin, Dialog, Done, Mode, Screen, Step
from ui.page.page import Page
from ui.page.requests import OpenLobby
from ui.storage.hosted_game import HostedGame
from ui.text import _, ngettext
from ui.text.names import CHARACTERS, Names
from ui.text.narration import player_name
from ui.text.terms import goal_name, rules_summary
from ui.widgets import seats
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button, icon_button


class ShowFaces(Message, action="faces"):
    def __init__(self, value: str) -> None:
        self.seat = int(value)


class PickFace(Message, action="face"):
    def __init__(self, value: str) -> None:
        self.face = str(value)


class SetupContext(NamedTuple):
    draft: Draft
    page: Page
    playing: bool  # A game lies behind.
    agreed: bool  # The person has already said yes to a new game.
    is_for_lobby: bool = False  # The table is for several phones.


class SetupMode(Mode):
    is_home = True

    def __init__(self, context: SetupContext) -> None:
        self.context = context

    @property
    def setup(self) -> GameSetup:
        return self.context.draft.setup

    def handle(self, message: Message) -> Step:
        match message:
            case EditDraft(name=name, value=value):
                self.context.draft.change(name, value)
            case ShowFaces(seat=seat):
                return FacePicker(self.context.draft, seat)
            case Start() if self.setup.people:
                return self.begin(self.setup)
            case Escape():
                return Done()
        return None

    def storage_changed(self) -> None:
        self.context.draft.refresh()

    def begin(self, setup: GameSetup) -> Step:
        if self.context.is_for_lobby:
            return OpenLobby(setup)
        return Begin(HostedGame.begin(setup), ask=None if self.context.agreed else "new")

    def form(
        self, title: str, boxes: Sequence[Child], losses: str, problem: str | None = None
    ) -> Screen:
        """Play stays in reach, while the boxes scroll."""
        page = self.context.page
        label = _("Back to the invitation") if self.context.is_for_lobby else _("Play")
        node = el(
            "main.form",
            el(
                "div.bar",
                icon_button(Back, "previous", _("Back")),
                el("h1", title, tabindex=-1),
                el("div.commands", bar.help_and_menu(page, playing=self.context.playing)),
            ),
            el("div.scroll", el("div.boxes", boxes)),
            el(
                "div.go",
                el("p.losses", losses, role="status"),
                el("p" + ".problem" * bool(problem), problem or summary(self.setup), role="status"),
                button(Start, label, look=".primary.big", enabled=not problem),
            ),
            key=type(self).__name__,
        )
        return Screen("setup", node)


class FacePicker(Dialog):
    name = "faces"

    def __init__(self, draft: Draft, seat: int) -> None:
        self._draft, self._seat = draft, seat

    def title(self) -> str:
        return _("Choose a face")

    def content(self) -> Child:
        worn = self._draft.setup.faces[self._seat]
        choices = [
            button(
                PickFace,
                seats.face(face, "glad" if face == worn else "calm"),
                data_value=face,
                aria_label=CHARACTERS[face],
                aria_pressed=face == worn,
            )
            for face in FACES
        ]
        return el("div.gallery", choices)

    def handle(self, message: Message) -> Step:
        if isinstance(message, PickFace):
            self._draft.change(f"face{self._seat}", message.face)
            return Done()
        return None


def summary(setup: GameSetup) -> str:
    """Who plays, and by what."""
    levels = {seat.player for seat in setup.seats if not seat.is_person}
    computers = len(setup.seats) - setup.people
    parts = [_("Classic rules") if setup.rules == GameSetup().rules else rules_summary(setup.rules)]
    parts += [goal_name(*setup.goal)] if setup.goal else []
    if setup.people == 1:
        parts.append(player_name(levels.pop() if len(levels) == 1 else "mixed"))
    else:
        parts.append(ngettext("{count} person", "{count} people", setup.people))
        parts += [ngettext("{count} computer", "{count} computers", computers)] * bool(computers)
    return "\u00a0· ".join(parts)


def seat_row(setup: GameSetup, seat: int, field: str, *more: Child) -> Node:
    number = seat + 1
    portrait = button(
        ShowFaces,
        seats.face(setup.faces[seat]),
        seats.team_badge(setup.rules, seat),
        look=".sitter",
        enabled=setup.faces[seat] in FACES,  # A regular keeps its own.
        data_value=seat,
        aria_label=_("Face of player {number}", number=number),
    )
    name = el(
        "input",
        type="text",
        name=f"{field}{seat}",
        defaultValue=setup.seats[seat].name,
        placeholder=Names(setup.seats, setup.faces).default(seat),
        maxlength=NAME_LIMIT,
        dir="auto",
        autocomplete="off",
        aria_label=_("Name of player {number}", number=number),
        data_action=EditDraft.action,
    )
    return el("li", portrait, name, more, key=seat)
