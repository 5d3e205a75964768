"""The first screen. Over a game it only stands in front, and the game goes on until replaced."""

from game.setup import GameSetup
from ui.features.home.draft import Draft
from ui.features.home.form import SetupContext, SetupMode
from ui.features.home.options import Options, ShowOptions
from ui.features.home.screen import Classic, KnownGame, Resume, screen
from ui.features.home.together import ShowTogether, Together
from ui.loop.messages import Message
from ui.page.context import AppContext
from ui.page.mode import Done, Screen, Step
from ui.page.requests import ChangeTable, OpenHome


def start(request: OpenHome | ChangeTable, context: AppContext) -> Step:
    if isinstance(request, ChangeTable):
        draft, page = Draft(context.store), context.page
        return Options(SetupContext(draft, page, playing=True, agreed=True, is_for_lobby=True))
    return Home(request, context)


class Home(SetupMode):
    def __init__(self, request: OpenHome, context: AppContext) -> None:
        playing = request.behind is not None
        super().__init__(SetupContext(Draft(context.store), context.page, playing, request.anew))
        self._entries, self._behind = context.entries, request.behind

    @property
    def setup(self) -> GameSetup:
        """A form that was left with no person in it gives way to the default game."""
        draft = self.context.draft
        draft.refresh()
        return draft.setup if draft.setup.people else draft.classic

    def screen(self) -> Screen:
        page, anew = self.context.page, self.context.agreed
        return screen(page, self.setup, self._entries(), self._behind, anew=anew)

    def handle(self, message: Message) -> Step:
        match message:
            case ShowOptions():
                return Options(self.context)
            case ShowTogether():
                return Together(self.context)
            case Classic():
                return self.begin(self.context.draft.classic)
            case KnownGame(name=name):
                return self.begin(self.context.draft.known_game(name))
            case Resume():
                return Done()
        return super().handle(message)
