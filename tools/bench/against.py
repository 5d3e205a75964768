"""What a person waits for, against another release: python -m tools.bench.against SITE

SITE is a folder that the other release's `gaple build` wrote. The two take turns at each tap, in
one browser, as this kind of time drifts by more than the releases differ.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from gaple.site import read_tree
from tests.support import stage
from tests.support.tour import position
from tests.support.visitor import Visitor

_PROBES = stage.NEXT_SCENE + Path(__file__).with_name("probes.js").read_text("utf-8")
_MARK = "name => performance.getEntriesByName(name)[0].startTime"
_REST_MS = 150  # Between taps, so that none waits for the one before.


def _waits(browser: Browser, url: str) -> Iterator[tuple[str, float]]:
    """In milliseconds. A tap is timed to its scene, which is stored first."""
    visitor = Visitor.arrive(
        browser,
        url,
        stored={"game": position("blunder", 16)},
        settings={"speed": "slow"},
        script=_PROBES,
        reduced_motion="reduce",
    )
    page = visitor.page

    def press(selector: str) -> float:
        page.wait_for_timeout(_REST_MS)
        return float(page.evaluate("selector => probes.press(selector)", selector))

    for _ in range(2):
        page.wait_for_timeout(_REST_MS)
        visitor.reload()
        yield "a reload, to the first screen", page.evaluate(_MARK, "gaple:shown")
        yield "a reload, to ready", page.evaluate(_MARK, "gaple:ready")
    for _ in range(12):
        yield "selecting a tile", press("[data-playable]")
        yield "Confirm", press("[data-action=confirm]")
        yield "Undo", press("[data-action=undo]")
    yield "the rules", press("[data-action=rules]")
    press("dialog [data-action=close]")
    for action in ("together", "ladder", "daily"):
        page.wait_for_timeout(_REST_MS)
        if visitor.screen != "setup":
            press("[data-action=home]")
        yield f"the first `{action}`", press(f"[data-action={action}]")
        page.wait_for_timeout(_REST_MS)
        page.evaluate("document.querySelector('.bar > .btn').click()")
    page.context.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--runs", type=int, default=9)
    options = parser.parse_args()
    times: dict[str, dict[str, list[float]]] = {}
    with (
        stage.serving() as own,
        stage.serving(read_tree(options.site)) as other,
        stage.chromium() as browser,
    ):
        turns = [own.url, other.url]
        for _ in range(options.runs):
            for pair in zip(*(_waits(browser, url) for url in turns), strict=True):
                for url, (name, took) in zip(turns, pair, strict=True):
                    times.setdefault(name, {}).setdefault(url, []).append(took)
            turns.reverse()
        for name, found in times.items():
            now, then = median(found[own.url]), median(found[other.url])
            print(f"{name}: {now:.1f} ms against {then:.1f}, or {now / then:.2f}×")


if __name__ == "__main__":
    main()
