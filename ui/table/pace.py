"""How long `expert` is made to take, so that its time says nothing about its hand.

Its search is a fixed amount of work at most, but less for some hands. So each of its turns is held
for as long as the longest search would take on this device.
"""

from collections import deque
from collections.abc import Callable

from game.ai import Thought
from game.ai.pace import longest_search, reference_search, warm_up
from game.view import Table


class Pace:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._timings: deque[float] = deque(maxlen=3)  # One alone can be luckily short.

    def measure(self, table: Table) -> Thought[float]:
        """The seconds to allow for this measurement and the search that follows it."""
        began = self._clock()
        yield from warm_up(table.rules)
        warm = self._clock()
        yield from reference_search()
        now = self._clock()
        self._timings.append(now - warm)
        return now - began + max(self._timings) * longest_search(table)
