"""What the host's mode and a guest's share: storage, the connection, and the table's screens."""

from collections.abc import Callable
from typing import ClassVar

from game.seat_state import SeatState
from game.setup import GameSetup
from ui.features.phones import screen
from ui.features.phones.connection import Connection
from ui.features.phones.finished import FinishedRounds
from ui.features.phones.messages import Forget, ShowPhrases, ShowTable, ShowTablePast
from ui.features.phones.packets import Update
from ui.features.phones.phrases import Bubbles, PhrasePicker
from ui.features.phones.screen import Banner
from ui.loop.effects import Relay
from ui.loop.messages import Export, Hint, Message, OpenReview, ReturnToTable, ShowPast
from ui.loop.thinker import Task
from ui.page.context import AppContext
from ui.page.mode import Dialog, Done, Mode, Screen, Step
from ui.page.requests import OpenPast, ReviewRound
from ui.storage.bookmarks import Bookmark
from ui.storage.flags import RoundNotes
from ui.table.client import TableClient
from ui.table.link import Link
from ui.table.options import TableOptions
from ui.table.rounds import Rounds
from ui.text import _
from ui.text.names import Names
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button, icon, icon_button

_YOUR_TURN = [60, 80, 60]  # Milliseconds of buzz and of rest.


class PhoneTable(Mode):
    is_side_game = hides_game_behind = True
    role: ClassVar[str]  # Its stored key, and its bookmark.

    def __init__(
        self, context: AppContext, connection: Connection, finished: FinishedRounds
    ) -> None:
        self.context, self.page, self.connection = context, context.page, connection
        self._finished = finished
        self._text = context.store.read(self.role, str)  # As this tab last knew it.
        self._saved: object = None
        self._is_elsewhere = self._is_forgotten = False
        self._rounds: tuple[object, Rounds] | None = None
        self._bubbles = Bubbles()
        self._buzzed_at: int | None = None

    # Each role has its own of these.

    @property
    def update(self) -> Update | None:
        """What this phone knows of the table."""
        raise NotImplementedError

    def _revision(self) -> object:
        """Changes whenever there is something new to store."""
        raise NotImplementedError

    def _dumps(self) -> str:
        raise NotImplementedError

    def _send(self) -> None:
        raise NotImplementedError

    def _link(self) -> tuple[object, Callable[[], Link]] | None:
        """What tells one link from the next, and how to make it. None unless a game is on."""
        raise NotImplementedError

    def _screen_without_game(self) -> Screen:
        raise NotImplementedError

    def _banner(self) -> Banner | None:
        raise NotImplementedError

    def _about_table(self) -> Child:
        raise NotImplementedError

    def _end_button(self) -> Node:
        raise NotImplementedError

    def _finale_button(self) -> Node:
        raise NotImplementedError

    def _say(self, which: int) -> None:
        raise NotImplementedError

    def _act(self, message: Message) -> Step:
        raise NotImplementedError

    @property
    def _is_sending(self) -> bool:
        """Whether a move has been confirmed, and not yet made."""
        return False

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("phones", self.role)

    @property
    def title(self) -> str:
        return _("Several phones")

    @property
    def state(self) -> SeatState | None:
        return rounds.state if (rounds := self._table()) else None

    @property
    def setup(self) -> GameSetup:
        if rounds := self._table():
            return rounds.setup
        return (self.update and self.update.lobby) or GameSetup()

    @property
    def layers(self) -> int:
        return rounds.layers if (rounds := self._table()) else 0

    def task(self) -> Task | None:
        return rounds.task() if (rounds := self._table()) else None

    def leave(self) -> None:
        if self._rounds:
            self._rounds[1].leave()

    def close(self) -> None:
        self.connection.close()

    def handle(self, message: Message) -> Step:
        if self._is_elsewhere:
            return None
        match message:
            case ShowPhrases():
                return PhrasePicker(self._say)
            case ShowTable():
                return _AboutTable(self._table_dialog, self._act_in_dialog)
            case ShowTablePast():
                return self._open_past(message.name)
            case Forget():
                return self._forget()
        return self._act(message)

    def screen(self) -> Screen:
        if self._is_elsewhere:
            words = _("Only one tab at a time can play at this table.")
            back = button(ReturnToTable, _("Play here"), look=".primary.big", data_value=self.role)
            return screen.news(self.page, _("Open in another tab"), words, back)
        if not (rounds := self._table()):
            return screen.with_banner(self._screen_without_game(), self._banner())
        now, names = self.page.clock(), Names(rounds.state.seats, rounds.state.faces)
        self._bubbles.hear(self.update.phrases if self.update else (), now)
        spoken = [
            el("p", f"{names[seat]}: {said.words}", key=f"{seat}{said.move}")
            for seat, said in self._bubbles.showing(now).items()
        ]
        return screen.with_banner(rounds.screen(), self._banner(), spoken, sending=self._is_sending)

    def save(self) -> None:
        """It runs after every change, so it is also where all that follows from one is sent."""
        if self._is_elsewhere or self._is_forgotten:
            return
        if (revision := self._revision()) != self._saved:
            self._saved, self._text = revision, self._dumps()
            self.context.store.write(self.role, self._text)
        self._send()
        self._buzz_on_turn()
        self.game = self._finished.as_game()
        if ended := self._finished.take_new():
            self.context.keep_past(ended)

    def storage_changed(self) -> None:
        """Whichever tab opened the table last has it."""
        if self.context.store.read(self.role, str) != self._text:
            self._is_elsewhere = True
            self.connection.close()

    def _table(self) -> Rounds | None:
        if self._is_elsewhere or not (link := self._link()):
            return None
        identity, make = link
        if not self._rounds or self._rounds[0] != identity:
            self._rounds = identity, _Rounds(make(), self, self._options, self._finale_button)
            self._bubbles = Bubbles()
        return self._rounds[1]

    def _options(self, options: TableOptions, state: SeatState) -> TableOptions:
        words, presence = screen.presence_words(), self.update.presence if self.update else ()
        return options._replace(
            history=False,
            hints=False,
            tools=[
                not state.revealed and icon_button(ShowPhrases, "speech", _("Say something")),
                _table_button(),
            ],
            bubbles=self._bubbles.showing(self.page.clock()),
            marks={seat: words[each] for seat, each in enumerate(presence) if each in words},
        )

    def _table_dialog(self) -> Child:
        # The host may have started the next round while this phone was still at the result.
        review = bool(self.state and self._finished) and button(
            OpenReview, _("Review the last round")
        )
        had_match = bool(self.update and self.update.game > 1)
        past = [
            bool(self._finished) and button(ShowTablePast, _("Last result"), data_value="result"),
            had_match and button(ShowPast, _("Last match"), data_value="finale"),
        ]
        return [self._about_table(), el("div.stack", past, review, self._end_button())]

    def _act_in_dialog(self, message: Message) -> Step:
        if isinstance(message, OpenReview) and self.state and (last := self._finished.as_game()):
            seat = self.state.seat
            return ReviewRound(last.host.state(seat), RoundNotes(), (seat,), None)
        if isinstance(message, ShowTablePast):
            return self._open_past(message.name)
        return self._act(message)

    def _open_past(self, name: str) -> Step:
        last = self._finished.as_game()
        return OpenPast(name, last) if last else None

    def _last_screen(self, heading: str, words: str, onward: Child = None) -> Screen:
        buttons: list[Child] = []
        if last := self._finished.as_game():
            is_over = last.state.match_is_over
            name, label = ("finale", _("Final score")) if is_over else ("result", _("Last result"))
            buttons.append(button(ShowTablePast, label, data_value=name))
            buttons.append(button(Export, icon("download"), _("Save to a file")))
        close = onward or button(Forget, _("Close"), look=".primary.big")
        return screen.news(self.page, heading, words, el("div.pair", buttons), close)

    def _forget(self) -> Step:
        self._is_forgotten = True
        self._finished.clear()
        self.context.store.write(self.role, None)
        return Done(mode=self)

    def _buzz_on_turn(self) -> None:
        state = self.update.state if self.update and self.update.standing == "seated" else None
        if state and state.view.legal and not state.drawn and state.version != self._buzzed_at:
            self._buzzed_at = state.version
            if self.page.settings.sound:
                self.page.emit(Relay("buzz", [_YOUR_TURN]))


class _Rounds(Rounds):
    def __init__(
        self,
        link: Link,
        mode: PhoneTable,
        adjust: Callable[[TableOptions, SeatState], TableOptions],
        finale_button: Callable[[], Node],
    ) -> None:
        super().__init__(TableClient(link, mode.page), mode.page)
        self._adjust, self._finale_button = adjust, finale_button

    def options(self) -> TableOptions:
        return self._adjust(super().options(), self.state)

    def finale_button(self) -> Node:
        return el("div.phones", self._finale_button(), _table_button())

    def handle(self, message: Message) -> Step:
        return None if isinstance(message, Hint) else super().handle(message)


def _table_button() -> Node:
    return icon_button(ShowTable, "people", _("Who is at the table"))


class _AboutTable(Dialog):
    name = "table"

    def __init__(self, content: Callable[[], Child], act: Callable[[Message], Step]) -> None:
        self._content, self._act = content, act

    def title(self) -> str:
        return _("Who is at the table")

    def content(self) -> Child:
        return self._content()

    def handle(self, message: Message) -> Step:
        return self._act(message)
