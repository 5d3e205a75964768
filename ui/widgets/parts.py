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

# Strokes on a 24 × 24 grid.
_ICONS = {
    "undo": "M9 4 4 9 9 14M4 9H14A6 6 0 0 1 14 21H9",
    "redo": "M15 4 20 9 15 14M20 9H10A6 6 0 0 0 10 21H15",
    "hint": "M9 18H15M10 21.5H14M9 15C9 13 6 12 6 8.5A6 6 0 0 1 18 8.5C18 12 15 13 15 15Z",
    "rules": "M8 8.5A4 4 0 1 1 14 12C12.7 12.8 12 13.5 12 15M12 19.4V19.5",
    "menu": "M4 6H20M4 12H20M4 18H20",
    "close": "M6 6 18 18M18 6 6 18",
    "in": "M10.5 4A6.5 6.5 0 1 0 10.51 4M15.5 15.5 21 21M8 10.5H13M10.5 8V13",
    "out": "M10.5 4A6.5 6.5 0 1 0 10.51 4M15.5 15.5 21 21M8 10.5H13",
    "fit": "M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15",
    "previous": "M15 5 8 12 15 19",
    "next": "M9 5 16 12 9 19",
    "restart": "M4 4V9H9M4.5 9A8 8 0 1 1 4.5 15",
    "new": "M12 5V19M5 12H19",
    "download": "M12 4V15M7 11 12 16 17 11M5 20H19",
    "upload": "M12 16V5M7 9 12 4 17 9M5 20H19",
    "paste": "M9 3H15V7H9ZM9 5H5V21H19V5H15",
    "seats": "M8 8H16V16H8ZM9 4H15M9 20H15M4 9V15M20 9V15",
    "log": "M9 6H20M9 12H20M9 18H20M4 6H5M4 12H5M4 18H5",
    "settings": "M4 7H13M17 7H20M4 17H7M11 17H20M15 4V10M9 14V20",
    "chart": "M5 20V13M12 20V5M19 20V9",
    "daily": "M4 6H20V20H4ZM4 11H20M8 3V7M16 3V7",
    "learn": "M2 9 12 4 22 9 12 14ZM6 12V17C9 20 15 20 18 17V12",
    "share": "M14 4H20V10M20 4 11 13M18 14V20H4V6H10",
    "install": "M7 3H17V21H7ZM12 7V14M9.5 12 12 14.5 14.5 12",
    "home": "M3 11 12 3 21 11M6 9V20H10V14H14V20H18V9",
    "puzzle": "M4 8H9A2.6 2.6 0 1 1 13 8H17V12A2.6 2.6 0 1 1 17 16V21H4V16A2.3 2.3 0 1 0 4 12Z",
    "flag": "M5 21V4H19L15.5 8.5 19 13H5",
    "cup": "M7 4H17V10A5 5 0 0 1 7 10ZM7 6H3Q3 11 7 11M17 6H21Q21 11 17 11M12 15V20M8 20H16",
    "people": "M9 4A3 3 0 1 0 9.01 4M2 20C2 12 16 12 16 20M16 4A3 3 0 0 1 16 10M19 15Q22 16 22 20",
    "down": "M12 4V19M6 13 12 19 18 13",
    "speech": "M4 5H20V16H12L7 20V16H4Z",
    "street": "M2 20H22M4 20V11L8 7 12 11V20M12 13H20V20M8 16V20",
    "check": "M5 13 10 18 19 7",
    "eye": "M2 12C7 4 17 4 22 12C17 20 7 20 2 12ZM12 9.5A2.5 2.5 0 1 0 12.01 9.5",
}


@cache
def icon(name: str) -> Node:
    return el("svg.icon", el("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden=True)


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
