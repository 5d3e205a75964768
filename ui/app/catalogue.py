"""Every feature: the message that opens it, the bookmark that reopens it, and its button.

Each is a function or a class under ui.features that takes a value and the context. Its module is
imported when it is first opened.
"""

from importlib import import_module

from ui.framework.context import Context, MenuEntry
from ui.framework.messages import Action
from ui.framework.mode import Step
from ui.profile.facts import Profile
from ui.profile.figures import due_mistakes, streak, unfinished_day
from ui.storage import keys
from ui.storage.store import Store
from ui.text import _, ngettext
from ui.text.terms import streak_words

OPENERS: dict[Action, str] = {
    "calendar": "daily.calendar.Calendar",
    "challenges": "challenge.open_list",
    "counting": "puzzles.quiz.Counting",
    "daily": "daily.deal.open_today",
    "day": "daily.deal.open_day",
    "in-progress": "game.InProgress",
    "install-steps": "help.open_install_steps",
    "invitation": "group.opening.open_invitation",
    "ladder": "ladder.street.Street",
    "learn": "lesson.Lesson",
    "lifetime": "lifetime.LifetimeDialog",
    "link": "challenge.open_link",
    "log": "help.open_log",
    "open-table": "group.opening.open_table",
    "options": "group.opening.open_alone",
    "past": "game.open_past",
    "past-tables": "group.opening.open_past_tables",
    "puzzles": "puzzles.puzzles.open_puzzles",
    "replay": "review.reviewing.Replay",
    "review-round": "review.reviewing.open_review",
    "rules": "help.open_rules",
    "settings": "settings.open_settings",
    "share-round": "share.ShareDialog",
    "show-home": "home.Home",
    "start-groups": "group.opening.start_groups",
    "together": "group.opening.open_together",
}
# By the kind of bookmark. Tabs store these words, so they never change.
RESUMERS = {
    "counting": "puzzles.quiz.Counting",
    "daily": "daily.deal.resume_today",
    "day": "daily.deal.resume_day",
    "deal": "challenge.resume",
    "group": "group.opening.open_table",
    "invitation": "group.opening.resume_invitation",
    "ladder": "ladder.street.resume",
    "lesson": "lesson.Lesson",
    "past": "game.open_past",
    "puzzle": "puzzles.puzzles.resume",
    "replay": "review.reviewing.Replay",
}


def call(function: str, value: object, context: Context) -> Step:
    module, _dot, name = function.rpartition(".")
    step: Step = getattr(import_module(f"ui.features.{module}"), name)(value, context)
    return step


def _daily_entry(facts: Profile, today: str) -> MenuEntry:
    days = streak(facts, today)
    about = streak_words(days) if days else _("New every day")
    if yesterday := unfinished_day(facts, today):
        about = _("Finish yesterday’s")
    elif today in facts.dailies:
        return MenuEntry("daily", "daily", f"{_('Daily deal')}\u00a0✓", about)
    return MenuEntry("daily", "daily", _("Daily deal"), about, value=yesterday)


def entries(facts: Profile, store: Store, today: str) -> list[MenuEntry]:
    """The buttons of the other ways to play, in order within each group."""
    puzzles = _("Moves and counting")
    if due := len(due_mistakes(facts, today)):
        puzzles = ngettext("{count} from your rounds", "{count} from your rounds", due)
    elif facts.solved:
        puzzles = ngettext("{count} solved", "{count} solved", len(facts.solved))
    ladder = _("Beat the regulars, one by one")
    if facts.rungs:
        ladder = ngettext("{count} match won", "{count} matches won", len(facts.rungs))
    found = [
        MenuEntry("ladder", "street", _("The neighbourhood"), ladder, "street"),
        _daily_entry(facts, today),
        MenuEntry("puzzles", "puzzle", _("Puzzles"), puzzles),
        MenuEntry("learn", "learn", _("Learn to play"), _("Step by step")),
    ]
    if store.under(keys.CHALLENGES):
        about = _("Sent by friends")
        found.append(MenuEntry("challenges", "flag", _("Challenges"), about, "friends"))
    return found
