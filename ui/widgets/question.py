"""A question with two answers."""

from collections.abc import Callable

from ui.framework.markup import Child, el
from ui.framework.mode import Dialog, SimpleDialog, Step
from ui.text import _
from ui.widgets.parts import button


class Question(SimpleDialog):
    asks = True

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
        answers = button("close", _("Cancel")), button("yes", yes, look=".primary")
        content = [el("p", words), rescue, el("div.pair", answers)]
        super().__init__("ask", lambda: title, lambda: content)
        self.then, self.under = then, under
