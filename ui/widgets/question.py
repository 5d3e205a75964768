"""A question with two answers."""

from collections.abc import Callable

from ui.framework.markup import Child, el
from ui.framework.mode import Dialog, Step
from ui.text import _
from ui.widgets.parts import button


class Question(Dialog):
    name, asks = "ask", True

    def __init__(
        self,
        title: str,
        words: str,
        yes: str,
        then: Callable[[], Step],
        *,
        rescue: Child = None,
        under: Dialog | None = None,
    ) -> None:
        """`rescue` is a button that saves what a yes would throw away."""
        self._title, self._words, self._yes, self._rescue = title, words, yes, rescue
        self.then, self.under = then, under

    def title(self) -> str:
        return self._title

    def content(self) -> Child:
        answers = button("close", _("Cancel")), button("yes", self._yes, look=".primary")
        return [el("p", self._words), self._rescue, el("div.pair", answers)]
