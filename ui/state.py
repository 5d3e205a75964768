"""Everything that the page remembers between one tap and the next."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.document import RecordError
from game.scoring import Result
from game.view import View
from ui import saves, text
from ui.coach import lesson, links, spoilers
from ui.coach.lifetime import LIFETIME, Lifetime
from ui.coach.review import Review
from ui.draft import Draft
from ui.selection import Selection
from ui.session import Session
from ui.settings import SETTINGS, Settings
from ui.shelf import Shelf
from ui.text import _


class Notice(NamedTuple):
    words: str
    kind: str = "error"  # Or "kept", which offers a download, or "brief", which fades.


class Question(NamedTuple):
    title: str
    words: str
    yes: str
    then: Callable[[], None]
    back: str | None  # The dialog that either answer returns to.


class Device(NamedTuple):
    """What the browser has said about itself."""

    languages: tuple[str, ...] = ()
    address: str = ""
    today: str = ""
    shape: str = "phone"
    can_share: bool = False
    storing: bool = True
    ready: bool = False
    update: bool = False
    install: str | None = None


class Turn:
    """What goes with the hand on the screen, and is dropped when that hand or position goes."""

    def __init__(self, owner: object = None) -> None:
        self.owner = owner
        self.selection = Selection()
        self.note: str | None = None  # Why a tile was refused, or the hint's reason.
        self.hinting = False
        self.hinted = False


class State:
    def __init__(self) -> None:
        self.device = Device()
        self.shelf = Shelf({})
        self.settings = Settings()
        self.lifetime = Lifetime()
        self.game: Session | None = None
        self.lesson: Session | None = None
        self.review: Review | None = None
        self.draft: Draft | None = Draft()
        self.turn = Turn()
        self.dialog: str | None = None
        self.question: Question | None = None
        self.clash = False  # Another tab has saved over this one's game.
        self.fault: str | None = None
        self.notice: Notice | None = None
        self.expert_results: dict[str, Result] = {}  # For daily deals, by date.
        self.effects: dict[str, Any] = {}  # For the browser to carry out once.
        self._saved: object = None

    @property
    def language(self) -> str:
        return self.settings.language or text.negotiate(self.device.languages)

    @property
    def session(self) -> Session | None:
        """The round at the table. The guided round stands in front of the real game."""
        return self.lesson or (None if self.draft else self.game)

    @property
    def view(self) -> View | None:
        """The hand that is being played on the screen."""
        if self.review:
            return self.review.view_at(self.review.step) if self.review.trying else None
        return self.session.view if self.session else None

    @property
    def overlay(self) -> str | None:
        return "fault" if self.fault else "clash" if self.clash else self.dialog

    @property
    def can_update(self) -> bool:
        """An update reloads the page, which would cost a game that is not being saved."""
        return self.device.update and (self.device.storing or self.game is None)

    @property
    def stage(self) -> str:
        """What is shown under any dialog."""
        if self.review:
            return "review"
        if self.session is None:
            return "setup"
        return "result" if self.session.finished else "handoff" if self.session.covered else "play"

    def refresh_turn(self) -> None:
        owner = self.view and (self.review, self.session and self.session.stamp, self.view)
        if owner != self.turn.owner:
            self.turn = Turn(owner)

    def load(self, stored: dict[str, str]) -> None:
        self.shelf = shelf = Shelf(stored)
        self.settings = shelf.read(SETTINGS, Settings.loads) or Settings()
        shelf.trouble = None  # Lost settings are not worth a notice.
        text.use(self.language)
        self.lifetime = shelf.read(LIFETIME, Lifetime.loads) or Lifetime()
        self.game = shelf.read(saves.GAME, saves.resume)
        self._saved = self._game_version
        moves = stored.get(lesson.LESSON, "")
        self.lesson = lesson.begin(int(moves[:2])) if moves.isdecimal() else None
        self.draft = None if self.game else Draft()
        self.review = self.dialog = None
        if shelf.trouble:
            words = _("Something saved here could not be opened, and has been kept.")
            self.notice = Notice(f"{words} {explain(shelf.trouble)}", "kept")

    def adopt(self, game: Session) -> None:
        """Put `game` in the place of the one in progress."""
        old = self.game
        if old and not old.marks.counted and (old.round_has_play or old.marks.practice):
            spoilers.spoil(self.shelf, old)
        if spoilers.is_spoiled(self.shelf, game):
            game.mark_practice()
        saves.replace(self.shelf, old, game)
        self.game = game
        self.draft = self.lesson = self.review = self.dialog = self.notice = None
        self.effects["persist"] = True
        self.sound("deal")

    def save(self) -> None:
        game = self.game
        if game and game.finished and not game.marks.counted:
            self.lifetime.count(game)
            game.marks = game.marks._replace(counted=True)
            self.shelf.write(LIFETIME, self.lifetime.dumps())
        # A tab that has changed nothing writes nothing, so that it cannot disturb another.
        if game and self._game_version != self._saved:
            saves.save(self.shelf, game)
            self._saved = self._game_version
        self.shelf.write(links.REPLAY, self.review.link if self.review else None)
        self.shelf.write(lesson.LESSON, str(len(self.lesson.table.events)) if self.lesson else None)

    @property
    def _game_version(self) -> object:
        return self.game and (self.game.stamp, self.game.marks)

    def ask(self, title: str, words: str, yes: str, then: Callable[[], None]) -> None:
        back = self.dialog if self.dialog == "lifetime" else None
        self.question, self.dialog = Question(title, words, yes, then, back), "ask"

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.effects["sound"] = name

    def download(self, name: str, content: str) -> None:
        self.effects.setdefault("downloads", []).append([name, content])


Actions = dict[str, Callable[[State, Any], None]]


def explain(error: RecordError) -> str:
    return _(error.template, **error.details)
