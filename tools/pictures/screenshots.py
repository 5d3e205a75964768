"""Regenerates the README's screenshots: python -m tools.pictures.screenshots

With `--all DIR` it writes every screen, at every size and in every language, to look through.
"""

import argparse
from itertools import chain
from pathlib import Path

from tests.support import stage
from tests.support.tour import coaching, ending, tour
from tests.support.visitor import DESKTOP, PHONE, Visitor
from ui.text import LANGUAGES

_DOCS = Path(__file__).parents[2] / "docs/screenshots"
_SIZES = [(320, 568), PHONE, (390, 780), (568, 320), (640, 360), (768, 1024), DESKTOP]
_README = {PHONE: ("setup", "seating", "play", "ending", "finale", "review"), DESKTOP: ("match",)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR")
    parser.add_argument("--text", choices=("normal", "large", "largest"), default="normal")
    arguments = parser.parse_args()
    everything = arguments.all
    folder = everything or _DOCS
    with stage.serving() as server, stage.chromium() as browser:
        for size in _SIZES if everything else _README:
            for language in LANGUAGES if everything else ["en"]:
                visitor = Visitor.arrive(
                    browser,
                    server.url,
                    size,
                    settings={"language": language, "text": arguments.text},
                    reduced_motion="reduce",
                    device_scale_factor=1.5 if size == PHONE and not everything else 1,
                )
                for name in chain(tour(visitor), ending(visitor), coaching(visitor)):
                    if everything or name in _README[size]:
                        path = folder / f"{size[0]}x{size[1]}-{language}-{name}.png"
                        visitor.page.screenshot(path=path)
                        print(path)
                visitor.page.context.close()


if __name__ == "__main__":
    main()
