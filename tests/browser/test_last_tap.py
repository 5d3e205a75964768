"""Nothing that leaves a result for good lies where the last tap before it was."""

import pytest

from tests.support.visiting import saved

SIZES = [(360, 640), (390, 780), (640, 360), (1280, 800)]


def box(visitor, action):
    return visitor.button(action).first.bounding_box()


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_neither_next_round_nor_rematch_lies_under_it(visit, size):
    visitor = visit(size, stored=saved("pairs"))
    rematch = box(visitor, "rematch")
    visitor.press("last-round")
    visitor.wait_for("result")
    onward = box(visitor, "next-round")
    visitor.press("undo")
    visitor.wait_for("play")
    confirm = box(visitor, "confirm")
    assert (overlap(confirm, onward), overlap(onward, rematch)) == (False, False)
