"""Every feature: what opens it, which stored keys are its own, and its button.

A feature's module has `start(message or request, context) -> Step`. That of a side game also has
`resume(place, context) -> Mode`. It is imported when it is first opened.
"""

from importlib import import_module
from typing import NamedTuple

from ui.loop import messages as say
from ui.page import requests
from ui.page.context import AppContext, MenuEntry
from ui.page.mode import Mode, Request, Step
from ui.profile.facts import Profile
from ui.profile.figures import streak
from ui.storage import keys
from ui.storage.store import Store
from ui.text import _, ngettext
from ui.text.terms import streak_words


class Feature(NamedTuple):
    module: str  # Under ui.features.
    opened_by: tuple[type[say.Message | Request], ...]
    keys: str | None = None  # The beginning of its stored keys, if that is not its own name.
    bookmark: str | None = None  # Stored in the tab, so it never changes.

    @property
    def prefix(self) -> str:
        return self.keys or f"{self.module.partition('.')[0]}/"

    def start(self, opener: say.Message | Request, context: AppContext) -> Step:
        step: Step = import_module(f"ui.features.{self.module}").start(opener, context)
        return step

    def resume(self, place: str, context: AppContext) -> Mode | None:
        mode: Mode | None = import_module(f"ui.features.{self.module}").resume(place, context)
        return mode


_PHONES = Feature("phones.mode", (requests.OpenLobby, say.ReturnToTable), keys.PHONES, "phones")
FEATURES = (
    _PHONES,
    Feature("home.mode", (requests.OpenHome, requests.ChangeTable), keys.TABLE),
    Feature("game.mode", (requests.OpenGame,)),
    Feature("game.past", (say.ShowPast, requests.OpenPast), keys.PAST, "past"),
    Feature("daily.mode", (say.OpenDaily, say.OpenDay, say.ShowCalendar), keys.DAILY, "daily"),
    Feature("challenge.mode", (say.OpenLink, say.ShowChallenges), keys.CHALLENGES, "deal"),
    Feature("ladder.mode", (say.OpenLadder,), bookmark="ladder"),
    Feature("lesson.mode", (say.Learn,), bookmark="lesson"),
    Feature("puzzles.mode", (say.OpenPuzzles,), bookmark="puzzle"),
    Feature("review.mode", (requests.ReviewRound,)),
    Feature("review.replay", (requests.OpenReplay,), bookmark="replay"),
    Feature("share", (requests.ShareRound,)),
    Feature("record", (say.ShowRecord, say.Backup)),
    Feature("settings", (say.ShowSettings,)),
    Feature("help", (say.ShowRules, say.ShowLog, say.ShowInstallSteps)),
)


def opened_by(opener: say.Message | Request) -> Feature | None:
    if isinstance(opener, say.OpenLink) and opener.fragment.startswith("join"):
        return _PHONES
    return next((each for each in FEATURES if isinstance(opener, each.opened_by)), None)


def entries(facts: Profile, store: Store, today: str) -> list[MenuEntry]:
    """The buttons of the other ways to play, in order within each group."""
    daily, puzzles = _("New every day"), _("Find the move")
    if days := streak(facts, today):
        daily = streak_words(days)
    if due := len(facts.due(today)):
        puzzles = ngettext("{count} from your rounds", "{count} from your rounds", due)
    elif facts.solved:
        puzzles = ngettext("{count} solved", "{count} solved", len(facts.solved))
    ladder = _("Beat the regulars, one by one")
    if facts.rungs:
        ladder = ngettext("{count} match won", "{count} matches won", len(facts.rungs))
    found = [
        MenuEntry(say.OpenLadder, "street", _("The neighbourhood"), ladder, "games"),
        MenuEntry(say.OpenDaily, "daily", _("Daily deal"), daily),
        MenuEntry(say.OpenPuzzles, "puzzle", _("Puzzles"), puzzles),
        MenuEntry(say.Learn, "learn", _("Learn to play"), _("Step by step")),
    ]
    if store.under(keys.CHALLENGES):
        about = _("Sent by friends")
        found.append(MenuEntry(say.ShowChallenges, "flag", _("Challenges"), about, "friends"))
    for role, about in ("host", _("You are the host")), ("guest", _("On several phones")):
        if store.text(keys.PHONES + role):
            label = _("Back to the table")
            found.append(MenuEntry(say.ReturnToTable, "people", label, about, "waiting", role))
    return found
