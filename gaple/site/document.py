"""Builds index.html, which holds the script, the first screen in each language, and its styles."""

import json
import re
import tomllib
from contextvars import copy_context
from html import escape
from string import Template

from game import puzzles
from gaple.site import ROOT, node
from gaple.site.archive import integrity
from ui import text
from ui.app.loop import first_scene
from ui.storage import bookmarks
from ui.widgets import splash

# With nothing stored, the home screen is the same on every day.
_ANY_DAY = "2026-01-01"
# The page puts its own relays and the invitation's name in the place of these.
_ANY_RELAY, _ANY_TABLE = "any-relay.invalid", "any table"


def home(language: str) -> str:
    """The scene of a first visit."""
    device = {"languages": [language], "today": _ANY_DAY}
    return first_scene(json.dumps({"device": device, "stored": {}}))


def _join_form(language: str) -> object:
    """The scene of any invitation. It has no hash, so a tap on it counts whatever lies behind."""
    device = {"languages": [language], "today": _ANY_DAY, "relays": [f"ws://{_ANY_RELAY}"]}
    tab = bookmarks.dumps([bookmarks.Bookmark("invitation", json.dumps(["", "", _ANY_TABLE]))])
    scene = first_scene(json.dumps({"device": device, "stored": {}, "tab": tab}))
    return json.loads(scene) | {"hash": None}


def _translated() -> dict[str, str]:
    screens, notices, too_old = [], [], []
    for language in text.LANGUAGES:
        text.use(language)
        built = {"home": json.loads(home(language)), "splash": splash.splash()}
        built["join"] = _join_form(language)
        data = json.dumps(built, ensure_ascii=False, separators=(",", ":"))
        data = data.replace("<", "\\u003c")  # Nothing in it may end the element.
        screens.append(f'<script type="application/json" lang="{language}">{data}</script>')
        notices.append(f'<p lang="{language}">{escape(splash.no_script())}</p>')
        too_old.append(f'<p lang="{language}">{escape(splash.too_old())}</p>')
    return {
        "screens": "\n".join(screens),
        "no_script": "".join(notices),
        "too_old": "".join(too_old),
    }


def document(addresses: dict[str, str], modules: list[str], release: str) -> bytes:
    """`addresses` maps file names to their paths in the site; `modules` are preloaded."""
    constants = {
        "aliases": text.ALIASES,
        "anyRelay": _ANY_RELAY,
        "anyTable": _ANY_TABLE,
        "download": addresses["download.js"],
        "files": {name: addresses[name] for name in (puzzles.PATH.name, "relay.js")},
        "pyscript": addresses["core.js"],
        "release": release,
        "styles": addresses["game.css"],
    }
    # A module would wait for the browser to lay out the empty page.
    script = node.bundle("ui/web/boot/boot.js", {"BUILD": constants}, module=False).strip()
    style = node.bundle("ui/web/styles/page.css").strip()
    style = style.replace(b"/nunito.woff2", addresses["nunito.woff2"].encode())
    plugins = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))["plugins"]
    template, faces = (
        re.sub(r"<!--.*?-->\n", "", (ROOT / name).read_text("utf-8"))
        for name in ("index.html", "ui/art/faces.svg")
    )
    preloads = [f'<link rel="modulepreload" href="{addresses[name]}">' for name in modules] + [
        f'<link rel="preload" href="{addresses[name]}" as="fetch" crossorigin>'
        for name in ("pyscript.toml", "main.py")
    ]
    page = Template(template).substitute(
        copy_context().run(_translated),
        faces=faces.strip(),
        icon=addresses["icon.svg"],
        touch_icon=addresses["icon-apple.png"],
        config=addresses["pyscript.toml"],
        entry=addresses["main.py"],
        preloads="\n".join(preloads),
        no_plugins=json.dumps({"plugins": plugins}),
        script=script.decode(),
        script_hash=integrity(script),
        style=style.decode(),
        style_hash=integrity(style),
    )
    return page.encode()
