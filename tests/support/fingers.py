"""Real touch input, sent through the browser's own gesture handling."""

import time
from collections.abc import Sequence

from playwright.sync_api import Locator, Page

Point = Sequence[float]


def centre(locator: Locator) -> tuple[float, float]:
    box = locator.first.bounding_box()
    assert box is not None
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._session = page.context.new_cdp_session(page)

    def send(self, kind: str, points: Sequence[Point], at: float | None = None) -> None:
        """`at` is the event's time, in seconds since 1970."""
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches} | ({"timestamp": at} if at else {})
        self._session.send("Input.dispatchTouchEvent", event)

    def trace(self, *points: Point, rest_ms: float = 0) -> None:
        """One finger, with 16 ms between its points by the events' times, whatever the load."""
        start = time.time()
        for step, point in enumerate(points):
            self.send("touchMove" if step else "touchStart", [point], start + 0.016 * step)
        self.send("touchEnd", [], start + 0.016 * len(points) + rest_ms / 1000)

    def tap(self, point: Point, ms: float) -> None:
        """It lasts as a finger's does. Playwright's own lifts before the touch is handled."""
        self.send("touchStart", [point])
        self._page.wait_for_timeout(ms)
        self.send("touchEnd", [])

    def slide(self, *strokes: tuple[Point, Point], end: str = "touchEnd", steps: int = 8) -> None:
        """Each stroke is one finger's (from, to)."""
        for step in range(steps + 1):
            points = [
                [a + (b - a) * step / max(steps, 1) for a, b in zip(*stroke, strict=True)]
                for stroke in strokes
            ]
            self.send("touchMove" if step else "touchStart", points)
        self.send(end, [])

    def double_tap(self, point: Point) -> None:
        for _ in range(2):
            self.slide((point, point), steps=0)
