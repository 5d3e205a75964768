"""The loop: a message comes in, the state changes and is saved, one scene goes out."""

import json
from collections.abc import Callable

from ui import scene, tasks
from ui.actions import ACTIONS
from ui.state import State
from ui.thinker import Scheduler, Thinker


class App:
    def __init__(self, scheduler: Scheduler, show: Callable[[str], None]) -> None:
        self.state = State()
        self._show = show
        self._clock = scheduler.time
        self._thinker = Thinker(scheduler, self._run)

    def receive(self, message: str) -> None:
        """`message` is JSON: an action's name and its value."""

        def step() -> None:
            name, value = json.loads(message)
            ACTIONS[name](self.state, value)

        self._run(step)

    def _run(self, step: Callable[[], None]) -> None:
        state = self.state
        try:
            step()
            state.refresh_turn()
            state.save()
            self._thinker.want(tasks.wanted(state, self._clock))
            shown = scene.compose(state)
        except Exception as error:
            self._thinker.want(None)
            # Only the kind and the place: the message might name a hidden tile.
            state.fault = state.fault or _locate(error)
            shown = scene.compose(state)
        effects, state.effects = state.effects, {}
        self._show(json.dumps({**shown, **effects, "store": state.shelf.take_changes()}))


def _locate(error: Exception) -> str:
    place, trace = "", error.__traceback__
    while trace:
        place, trace = f"{trace.tb_frame.f_code.co_name}:{trace.tb_lineno}", trace.tb_next
    return f"{type(error).__name__} @ {place}"
