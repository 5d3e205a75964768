"""Elements as plain data. The bridge makes DOM of them, so a string can only ever be text."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple, Union

Attributes = dict[str, Any]


class Node(NamedTuple):
    """Never changed once made, so scenes can share one."""

    tag: str
    attributes: Attributes
    children: list[Union["Node", str]]


Child = Node | str | bool | Iterable["Child"] | None


def _unbroken(words: str) -> Node:
    """No line may break at the dash of a tile's name."""
    parts = enumerate(re.split(r"(\d–\d)", words))
    kept = [Node("span", {"class": "unbroken"}, [part]) if odd % 2 else part for odd, part in parts]
    return Node("span", {}, kept)


def _gather(children: Iterable[Child], flat: list[Node | str]) -> list[Node | str]:
    for child in children:
        if isinstance(child, Node):
            flat.append(child)
        elif isinstance(child, str):
            flat.append(_unbroken(child) if "–" in child else child)
        elif child and child is not True:
            _gather(child, flat)
    return flat


@cache
def _tag_and_classes(name: str) -> tuple[str, str]:
    tag, _, classes = name.partition(".")
    return tag, classes.replace(".", " ")


@cache
def _attribute(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def el(name: str, /, *children: Child, **attributes: object) -> Node:
    """An element. `name` is `tag.class.class`; `aria_label=` becomes `aria-label`.

    Children and attributes that are None or False are left out.
    """
    tag, classes = _tag_and_classes(name)
    named: Attributes = {"class": classes} if classes else {}
    for key, value in attributes.items():
        if (value is True or value is False) and key.startswith("aria_"):
            named[_attribute(key)] = "true" if value else "false"
        elif value is not None and value is not False:
            named[_attribute(key)] = value
    return Node(tag, named, _gather(children, []))
