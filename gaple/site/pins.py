"""Stops the build when PyScript or Pyodide changes under a start-up trick.

To upgrade either: check each trick that the build names against the new release, fix the trick or
its pattern, enter the release in _TESTED, and run the browser tests and tools.bench.tricks.
"""

import json
import re
from pathlib import Path
from typing import NamedTuple

from gaple.errors import CommandError

_PYODIDE, _PYSCRIPT = "pyodide", "@pyscript/core"
_TESTED = {_PYODIDE: "314.0.7", _PYSCRIPT: "0.7.31"}


class Trick(NamedTuple):
    name: str  # As in docs/startup.md.
    package: str
    file: str
    pattern: bytes  # Matches the code in `file` that the trick depends on.


_LOADER, _ENGINE, _LIBRARY = "pyodide.mjs", "pyodide.asm.mjs", "python_stdlib.zip"
_CORE = "dist/core-*.js"
TRICKS = (
    Trick("xz", _PYODIDE, _LOADER, rb"WebAssembly\.instantiateStreaming\(\w+,\w+\)"),
    Trick("empty fetch", _PYODIDE, _LOADER, rb"response:fetch\("),
    Trick("empty fetch", _PYSCRIPT, _CORE, rb"\(json\|toml\|txt\)\$"),
    Trick("empty IndexedDB", _PYSCRIPT, _CORE, rb"\.getAllKeys\(\)"),
    Trick("silent xworker", _PYSCRIPT, _CORE, rb"`xworker\.on\$\{"),
    Trick("inert channel", _PYSCRIPT, _CORE, rb"new BroadcastChannel\("),
    Trick("reported crash", _PYSCRIPT, _CORE, rb"try\{return await \w+\.runPythonAsync\("),
    Trick("trimmed library", _PYODIDE, _LIBRARY, rb"_pyodide/jsbind\.py"),
    Trick("stubs", _PYODIDE, _LIBRARY, rb"pyodide/_package_loader\.py"),
    Trick("stubs", _PYSCRIPT, _CORE, rb"from pyscript\.display import"),
    Trick("bundled modules", _PYODIDE, _LIBRARY, rb"encodings/__init__\.py"),
    Trick("deferred imports", _PYODIDE, _LIBRARY, rb"_colorize\.py"),
)
# Each script must skip its wasm-gc helper on iOS, where that has crashed WebKit. An iPad calls
# itself a Mac, so the guard must read `maxTouchPoints`, which ui/web/boot/interpreter.js defines.
_IS_IOS = rb"[^{}]*iPad\|iPhone[^{}]*navigator\.maxTouchPoints>1[^{}]*"
_IOS_GUARDS = {
    _ENGINE: rb"function getPyEMTrampolinePtr\(\)\{%s\{return 0\}" % _IS_IOS,
    _LOADER: rb"if\(!\(%stry\{[^{}]*WebAssembly\.compile" % _IS_IOS,
}


def check_pins(modules: Path) -> None:
    for name, guard in _IOS_GUARDS.items():
        if not re.search(guard, (modules / _PYODIDE / name).read_bytes()):
            raise CommandError(
                f"This Pyodide's {name} lacks the guard against a crash on iPhones and iPads: "
                "pin a release that has it in package.json."
            )
    for package, tested in _TESTED.items():
        found = json.loads((modules / package / "package.json").read_bytes())["version"]
        if found != tested:
            names = ", ".join(trick.name for trick in TRICKS if trick.package == package)
            raise CommandError(
                f"{package} has moved from {tested} to {found} under these tricks "
                f"(see gaple/site/pins.py): {names}."
            )
    for name, package, file, pattern in TRICKS:
        paths = (modules / package).glob(file)
        if not any(re.search(pattern, path.read_bytes()) for path in paths):
            raise CommandError(
                f"{package} no longer has the code that this trick needs "
                f"(see gaple/site/pins.py): {name}."
            )
