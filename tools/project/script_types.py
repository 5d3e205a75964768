"""Checks the JavaScript's types, and that the bridge and Python agree on every effect.

Run it alone with: python -m tools.project.script_types
"""

import re
import subprocess
import sys
from pathlib import Path
from types import ModuleType

from gaple.site import ROOT, node
from tools.project.effect_types import EffectTypes
from ui.framework import effects

_PAGE = "tsconfig.json"
_OTHERS = ("ui/web/types/tsconfig.workers.json", "ui/web/types/tsconfig.node.json")
_GENERATED = "build/types/effects.ts"
# TypeScript's words for a private field that is read: from one class, and from a union of several.
_READ = re.compile(
    r"Property '(\w+)' (?:is private and only accessible within class|does not exist on type)"
    r" '(.+)'"
)


def _errors(root: Path, project: str) -> str:
    options = ["--project", project, "--pretty", "false", "--noErrorTruncation"]
    command = ["node", str(node.MODULES / "typescript/bin/tsc"), *options]
    done = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8")
    return (done.stdout + done.stderr or "tsc failed.\n") if done.returncode else ""


def disagreements(module: ModuleType, root: Path) -> str:
    """What is wrong with the page's scripts in `root`, given the effects of `module`."""
    types, generated = EffectTypes(module), root / _GENERATED
    generated.parent.mkdir(parents=True, exist_ok=True)
    # A field that no script reads is no type error. With every field private, each read is one.
    generated.write_text(types.declarations(private=True), "utf-8")
    read = {
        (owner, field)
        for field, owners in _READ.findall(_errors(root, _PAGE))
        for owner in re.findall(r"\w+", owners)
    }
    generated.write_text(types.declarations(), "utf-8")
    unread = [
        f"The bridge never reads {owner}.{field}, which Python sends.\n"
        for owner, fields in types.fields.items()
        for field in fields
        if (owner, field) not in read
    ]
    return _errors(root, _PAGE) + "".join(unread)


def main() -> int:
    errors = disagreements(effects, ROOT) + "".join(_errors(ROOT, each) for each in _OTHERS)
    print(errors or "The scripts' types are sound, and they know every effect.\n", end="")
    return int(bool(errors))


if __name__ == "__main__":
    sys.exit(main())
