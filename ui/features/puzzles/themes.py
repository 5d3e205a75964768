"""Each theme's name and lesson, and the dialog that lists them."""

from collections.abc import Callable, Sequence

from game.puzzles import THEMES, Puzzle, key_of
from ui.loop.messages import Message
from ui.page.mode import Dialog, Done, Step
from ui.profile.facts import Profile
from ui.text import _, ngettext
from ui.widgets.markup import Child, el
from ui.widgets.parts import button

OWN = "own"


class ShowThemes(Message, action="themes"): ...


class PickTheme(Message, action="theme"):
    def __init__(self, value: str) -> None:
        self.theme = value


def name_and_lesson(theme: str) -> tuple[str, str]:
    return {
        "stranded": (
            _("Dead tiles"),
            _(
                "A tile is dead if its numbers never come up again. Place it in time, or keep its "
                "number open."
            ),
        ),
        "discard": (
            _("Discarding"),
            _(
                "A discard counts against you. Give up a small tile, or one that you could never "
                "place."
            ),
        ),
        "squeeze": (
            _("Keeping them stuck"),
            _(
                "A player who was stuck has neither of those numbers. Leave them the same numbers "
                "again."
            ),
        ),
        "counting": (
            _("Counting tiles"),
            _(
                "Each number is on seven tiles. If you hold all that are left, only you can play "
                "on it."
            ),
        ),
        "blocking": (
            _("Blocking"),
            _(
                "If you have the fewest pips, end the round now: leave ends that nobody can play "
                "on."
            ),
        ),
        "partner": (
            _("Helping a partner"),
            _(
                "If your partner wins, so do you. Keep their numbers open, and cover those they "
                "don’t have."
            ),
        ),
        OWN: (
            _("Your mistakes"),
            _("You went wrong here in one of your rounds."),
        ),
    }[theme]


def unsolved(pack: Sequence[Puzzle], theme: str, profile: Profile) -> list[Puzzle]:
    return [p for p in pack if p.theme == theme and key_of(p.record) not in profile.solved]


class Themes(Dialog):
    name = "themes"

    def __init__(
        self, pack: Sequence[Puzzle], profile: Profile, due: int, pick: Callable[[str], None]
    ) -> None:
        self._due, self._pick, self._waiting = due, pick, len(profile.mistakes) - due
        self._sizes = {theme: sum(puzzle.theme == theme for puzzle in pack) for theme in THEMES}
        self._left = {theme: len(unsolved(pack, theme, profile)) for theme in THEMES}

    def title(self) -> str:
        return _("Puzzles")

    def handle(self, message: Message) -> Step:
        if isinstance(message, PickTheme) and (message.theme in THEMES or self._due):
            self._pick(message.theme)
            return Done()
        return None

    def content(self) -> Child:
        rows = [
            (theme, *name_and_lesson(theme), f"{size - self._left[theme]}/{size}", size > 0)
            for theme, size in self._sizes.items()
        ]
        about = _("Mistakes from your reviews come back here a few days later.")
        if self._waiting:
            about = ngettext(
                "{count} is still to come.", "{count} are still to come.", self._waiting
            )
        rows.append((OWN, name_and_lesson(OWN)[0], about, str(self._due), self._due > 0))
        return el(
            "div.stack",
            [
                button(
                    PickTheme,
                    el("span.words", el("b", name), " ", el("small", lesson)),
                    el("span.art", figure),
                    look=".offer",
                    enabled=enabled,
                    data_value=theme,
                )
                for theme, name, lesson, figure, enabled in rows
            ],
        )
