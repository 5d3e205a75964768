"""No word is under 13 px, and none breaks, clips or overlaps, even at the largest size."""

from itertools import chain
from pathlib import Path

import pytest

from tests.support.tour import coaching, ending, tour

FAULTS = (Path(__file__).parents[1] / "support/legibility.js").read_text("utf-8")


@pytest.mark.parametrize(
    ("size", "language", "text"),
    [
        ((320, 568), "en", "largest"),
        ((320, 568), "fil", "largest"),
        ((320, 568), "id", "largest"),
        ((640, 360), "id", "normal"),
    ],
)
def test_every_word_of_every_screen_can_be_read(visit, size, language, text):
    visitor = visit(size, settings={"language": language, "text": text})
    screens = chain(tour(visitor), ending(visitor), coaching(visitor))
    faults = {name: visitor.page.evaluate(FAULTS) for name in screens}
    assert {name: found for name, found in faults.items() if found} == {}
