"""The few things that people can say, and what a regular answers."""

from collections.abc import Callable

from ui.framework.markup import Child, el
from ui.framework.messages import Message
from ui.framework.mode import Dialog, Done, SimpleDialog, Step
from ui.text import _
from ui.widgets.parts import button
from ui.widgets.seats import Mood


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


def answers() -> list[str]:
    """To each of `phrases`."""
    return [
        _("Thank you!"),
        _("It happens."),
        _("All right, all right!"),
        _("Take your time."),
        _("You’re welcome."),
        _("Of course!"),
    ]


def phrase_picker(say: Callable[[int], None]) -> Dialog:
    def content() -> Child:
        choices = [button("say", words, data_value=n) for n, (words, _mood) in enumerate(phrases())]
        return el("div.phrases", choices)

    def handle(message: Message) -> Step:
        if message.action == "say" and int(message.value) in range(len(phrases())):
            say(int(message.value))
            return Done()
        return None

    return SimpleDialog("phrases", lambda: _("Say something"), content, handle)
