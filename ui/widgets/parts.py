"""The small pieces that screens are made of."""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from typing import Any

from game.seats import NAME_LIMIT
from game.tiles import Tile
from ui.framework.markup import Child, Node, el
from ui.framework.messages import Action
from ui.text import LANGUAGES, _
from ui.text.narration import tile_name
from ui.widgets.drawing import drawing


# Strokes on a 24 × 24 grid.
@cache
def icon(name: str) -> Node:
    return el("svg.icon", drawing(f"{name}-icon"), viewBox="0 0 24 24", aria_hidden=True)


def bare_button(name: str, action: Action | None, /, *content: Child, **more: object) -> Node:
    """A button with no look of its own. `name` is as for `el`."""
    return el(name, content, type="button", data_action=action, **more)


def button(
    action: Action, *content: Child, look: str = "", enabled: bool = True, **more: object
) -> Node:
    more.setdefault("key", f"{action}{more.get('data_value', '')}")
    return bare_button(f"button.btn{look}", action, content, disabled=not enabled, **more)


def icon_button(
    action: Action,
    symbol: str,
    label: str,
    shortcut: str | None = None,
    *,
    enabled: bool = True,
    value: object = None,
    news: bool = False,
) -> Node:
    """The stylesheet shows the label beside the icon where there is room."""
    return button(
        action,
        icon(symbol),
        el("span.label", label),
        look=".tool" + ".news" * news,
        enabled=enabled,
        title=label,
        aria_keyshortcuts=shortcut,
        data_value=value,
    )


def row_button(action: Action, symbol: str, label: str, **more: object) -> Node:
    return bare_button("button.btn.row", action, icon(symbol), el("span", label), **more)


def captioned(title: str, about: Child) -> Node:
    """A bold title, with a small line under it."""
    return el("span.words", el("b", title), " ", el("small", about))


def offer_button(action: Action, title: str, about: str, art: Child, **more: Any) -> Node:
    """A wide button: its caption, and at its end any `art`, such as an icon or a figure."""
    return button(
        action, captioned(title, about), art and el("span.art", art), look=".offer", **more
    )


def text_field(action: Action, name: str, **more: object) -> Node:
    more.setdefault("autocomplete", "off")
    return el("input", type="text", name=name, data_action=action, **more)


def name_input(action: Action, name: str, value: str, **more: object) -> Node:
    return text_field(action, name, defaultValue=value, maxlength=NAME_LIMIT, dir="auto", **more)


def link_field(kind: str, address: str, label: str) -> Node:
    return el("input", type="text", readonly=True, value=address, aria_label=label, data_link=kind)


def unseen_text(*words: Child) -> Node:
    """Words for a screen reader only."""
    return el("span.sr", *words)


def card(first: int, second: int, look: str = "") -> Node:
    """The picture of a tile. Whatever holds it gives it its name."""
    return el(f"span.tile{look}", el(f"i.p{first}"), el(f"i.p{second}"), aria_hidden=True)


def logo() -> Node:
    tiles = card(1, 2), card(6, 6), card(0, 0), card(3, 4), card(1, 5)
    return el("div.spread", tiles, aria_hidden=True)


def named_card(tile: Tile) -> Node:
    return el("span.card", card(*tile), role="img", aria_label=tile_name(tile))


def minis(tiles: Iterable[Tile], look: str = "") -> list[Node]:
    """Tiles too small for pips, written in figures."""
    mini = partial(el, f"span.mini{look}", role="img")
    return [
        mini([el("i", str(half)) for half in tile], aria_label=tile_name(tile)) for tile in tiles
    ]


def progress_bar(share: float, label: str) -> Node:
    return el("progress", value=round(100 * share), max=100, aria_label=label)


def switch(action: Action, name: str, label: Child, about: str, *, on: bool) -> Node:
    box = el("input", type="checkbox", role="switch", name=name, checked=on, data_action=action)
    words = el("span.words", el("b", label), about and el("small", about))
    return el("label.switch", box, words, el("span.knob", aria_hidden=True), key=name)


def segments(
    action: Action, name: str, legend: Child, options: Mapping[str, Child], value: str
) -> Node:
    radio = partial(el, "input", type="radio", name=name, data_action=action)
    choices = [
        el("label", radio(value=key, checked=key == value), el("span", label))
        for key, label in options.items()
    ]
    return el("fieldset.segments", el("legend", legend), el("div", choices))


def select(action: Action, name: str, label: str, options: Mapping[str, str], value: str) -> Node:
    choices = [el("option", words, value=key) for key, words in options.items()]
    return el("select", choices, name=name, value=value, aria_label=label, data_action=action)


def language_select(language: str) -> Node:
    return select("setting", "language", _("Language"), LANGUAGES, language)
