"""The few things that people can say. Only a number travels, so each reads its own language."""

from collections.abc import Callable, Sequence

from ui.features.phones.messages import Say
from ui.features.phones.packets import Phrase
from ui.loop.messages import Message
from ui.page.mode import Dialog, Done, Step
from ui.text import _
from ui.widgets.markup import Child, el
from ui.widgets.parts import button
from ui.widgets.seats import Mood, Reaction

_SHOWN_FOR = 4  # Seconds.


def phrases() -> list[tuple[str, Mood]]:
    """Their order is part of the protocol."""
    return [
        (_("Well played!"), "glad"),
        (_("Oh no!"), "glum"),
        (_("Your turn!"), "calm"),
        (_("One moment…"), "calm"),
        (_("Thank you!"), "glad"),
        (_("One more round?"), "glad"),
    ]


class Bubbles:
    """What each seat has just said."""

    def __init__(self) -> None:
        self._heard: dict[int, tuple[Phrase | None, float]] = {}

    def hear(self, said: Sequence[Phrase | None], now: float) -> None:
        """What was said before this phone came is not shown."""
        for seat, phrase in enumerate(said):
            if seat not in self._heard:
                self._heard[seat] = phrase, now
            elif phrase and phrase != self._heard[seat][0]:
                self._heard[seat] = phrase, now + _SHOWN_FOR

    def showing(self, now: float) -> dict[int, Reaction]:
        return {
            seat: Reaction(-phrase.number, *phrases()[phrase.which])
            for seat, (phrase, until) in self._heard.items()
            if phrase and now < until
        }


class PhrasePicker(Dialog):
    name = "phrases"

    def __init__(self, say: Callable[[int], None]) -> None:
        self._say = say

    def title(self) -> str:
        return _("Say something")

    def content(self) -> Child:
        choices = [button(Say, words, data_value=n) for n, (words, _mood) in enumerate(phrases())]
        return el("div.phrases", choices)

    def handle(self, message: Message) -> Step:
        if isinstance(message, Say) and message.which in range(len(phrases())):
            self._say(message.which)
            return Done()
        return None
