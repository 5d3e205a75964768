"""The side games that are open in this tab, so that they survive its reload and no other's."""

import json
from collections.abc import Sequence
from typing import NamedTuple


class Bookmark(NamedTuple):
    kind: str
    place: str  # All that the feature needs to reopen it, in a form of its own.


def dumps(bookmarks: Sequence[Bookmark]) -> str:
    return json.dumps(bookmarks)


def loads(text: str) -> list[Bookmark]:
    """A damaged text gives an empty list, as a side game can always be opened again."""
    try:
        return [Bookmark(str(kind), str(place)) for kind, place in json.loads(text)]
    except (ValueError, TypeError):
        return []
