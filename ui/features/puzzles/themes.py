"""Each theme's name and lesson, and the dialog that lists them."""

from collections.abc import Callable

from game.puzzles import THEMES, Pack
from ui.framework.markup import Child, el
from ui.framework.messages import Message
from ui.framework.mode import Dialog, Done, SimpleDialog, Step
from ui.profile.facts import Profile
from ui.text import _, ngettext
from ui.widgets.parts import offer_button

OWN, RUN = "own", "run"


def theme_name(theme: str) -> str:
    return {
        "stranded": _("Dead tiles"),
        "discard": _("Discarding"),
        "squeeze": _("Keeping them stuck"),
        "counting": _("Counting tiles"),
        "blocking": _("Blocking"),
        "partner": _("Helping a partner"),
        OWN: _("Your mistakes"),
    }[theme]


def theme_lesson(theme: str) -> str:
    return {
        "stranded": _(
            "A tile is dead if its numbers never come up again. Place it in time, or keep its "
            "number open."
        ),
        "discard": _(
            "A discard counts against you. Give up a small tile, or one that you could never place."
        ),
        "squeeze": _(
            "A player who was stuck has neither of those numbers. Leave them the same numbers "
            "again."
        ),
        "counting": _(
            "Each number is on seven tiles. If you hold all that are left, only you can play on it."
        ),
        "blocking": _(
            "If you have the fewest pips, end the round now: leave ends that nobody can play on."
        ),
        "partner": _(
            "If your partner wins, so do you. Keep their numbers open, and cover those they don’t "
            "have."
        ),
        OWN: _("You went wrong here in one of your rounds."),
    }[theme]


def theme_picker(pack: Pack, profile: Profile, due: int, pick: Callable[[str], None]) -> Dialog:
    """`due` is how many of the person's own mistakes have come back."""
    waiting = len(profile.mistakes) - due

    def row(theme: str, about: str, figure: str, *, enabled: bool = bool(pack.puzzles)) -> Child:
        name = _("Puzzle run") if theme == RUN else theme_name(theme)
        return offer_button("theme", name, about, figure, enabled=enabled, data_value=theme)

    def content() -> Child:
        best = _("Best: {best}", best=profile.best_run) if profile.best_run else ""
        rows = [
            row(RUN, _("They get harder, and your first miss ends it."), best),
            offer_button(
                "counting",
                _("Who has what?"),
                _("Watch a round, keep count, and answer three questions."),
                None,
            ),
            *(
                row(t, theme_lesson(t), "{}/{}".format(*pack.score(t, profile.solved)))
                for t in THEMES
            ),
        ]
        about = _("Mistakes from your reviews come back here a few days later.")
        if waiting:
            about = ngettext("{count} is still to come.", "{count} are still to come.", waiting)
        return el("div.stack", rows, row(OWN, about, str(due), enabled=due > 0))

    def handle(message: Message) -> Step:
        if message.action == "theme" and (message.value in (*THEMES, RUN) or due):
            pick(message.value)
            return Done()
        return None

    return SimpleDialog("themes", lambda: _("Puzzles"), content, handle)
