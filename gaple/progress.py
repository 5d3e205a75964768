"""A progress bar. It is our own so that the wheel installs with no network."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

_T = TypeVar("_T")
_WIDTH = 30


def with_progress(items: Iterable[_T], total: int) -> Iterator[_T]:
    """Pass `items` through, redrawing a bar on standard error at each new percent."""
    start, shown = time.monotonic(), -1
    for done, item in enumerate(items, 1):
        percent = 100 * done // total
        if percent > shown:
            shown = percent
            minutes, seconds = divmod(round((time.monotonic() - start) * (total / done - 1)), 60)
            bar = ("#" * (_WIDTH * done // total)).ljust(_WIDTH, ".")
            line = f"\r[{bar}] {percent:3}% {done}/{total}, {minutes:3}:{seconds:02} left"
            print(line, end="\n" if done == total else "", file=sys.stderr, flush=True)
        yield item
