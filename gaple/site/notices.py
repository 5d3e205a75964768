"""notices.txt: the licences of everything that the site carries."""

import json
from pathlib import Path

from gaple.site import ROOT, node, read_sources

# These are not sent to the browser, except Pyodide, whose licence is in licences/.
_NOT_LISTED = {"esbuild", "pyodide", "ws"}
_LICENCE = "[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*"
_RULE = f"\n\n{'=' * 78}\n\n"


def _npm_notices() -> list[str]:
    """The libraries, what they bundle, and the typeface, grouped by licence."""
    by_text: dict[str, set[str]] = {}
    for path, entry in json.loads((ROOT / "package-lock.json").read_bytes())["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if not path or entry.get("dev") or entry.get("optional") or name in _NOT_LISTED:
            continue
        if name.startswith("@types/"):
            continue
        # A package without a text of its own may have one in another of its versions.
        texts = [*(ROOT / path).glob(_LICENCE), *(node.MODULES / name).glob(_LICENCE)]
        if texts:
            text = texts[0].read_text("utf-8").strip()
        else:
            author = json.loads((ROOT / path / "package.json").read_bytes())["author"]
            text = f"Copyright (c) {author}, under the {entry['license']} licence, printed here."
        by_text.setdefault(text, set()).add(name)
    return [f"{', '.join(sorted(names))}\n\n{text}" for text, names in by_text.items()]


def notices() -> bytes:
    own = f"Gaple\n\n{(ROOT / 'LICENSE').read_text('utf-8')}"
    runtime = map(bytes.decode, read_sources(Path(__file__).with_name("licences")).values())
    parts = [own, *runtime, *_npm_notices()]
    return (_RULE.join(part.strip() for part in parts) + "\n").encode()
