"""What the start assumes of PyScript and Pyodide from outside. The build stops if a pin moves.

After moving one: read each trick that the build names against the new release, mend it or its
sign, enter the release in _TRIED, and run the browser tests and tools.bench.tricks.
"""

import json
import re
from pathlib import Path
from typing import NamedTuple

from gaple.errors import CommandError

_PYODIDE, _PYSCRIPT = "pyodide", "@pyscript/core"
_TRIED = {_PYODIDE: "314.0.7", _PYSCRIPT: "0.7.31"}


class Trick(NamedTuple):
    name: str  # As in docs/startup.md.
    package: str
    file: str
    sign: bytes  # A pattern in that file, of what the trick rests on.


_LOADER, _ENGINE, _LIBRARY = "pyodide.mjs", "pyodide.asm.mjs", "python_stdlib.zip"
_CORE = "dist/core-*.js"
TRICKS = (
    Trick("xz", _PYODIDE, _LOADER, rb"WebAssembly\.instantiateStreaming\(\w+,\w+\)"),
    Trick("empty fetch", _PYODIDE, _LOADER, rb"response:fetch\("),
    Trick("empty fetch", _PYSCRIPT, _CORE, rb"\(json\|toml\|txt\)\$"),
    Trick("empty IndexedDB", _PYSCRIPT, _CORE, rb"\.getAllKeys\(\)"),
    Trick("silent xworker", _PYSCRIPT, _CORE, rb"`xworker\.on\$\{"),
    Trick("reported crash", _PYSCRIPT, _CORE, rb"try\{return await \w+\.runPythonAsync\("),
    Trick("compiled PyScript", _PYSCRIPT, _CORE, rb'"import pyscript as _pyscript"'),
    Trick("link filter", _PYODIDE, _ENGINE, rb'\w+=Module\["\w+"\]=wasmExports\["\w+"\]'),
    Trick("trimmed library", _PYODIDE, _LIBRARY, rb"_pyodide/jsbind\.py"),
    Trick("stand-ins", _PYODIDE, _LIBRARY, rb"pyodide/_package_loader\.py"),
    Trick("bundled modules", _PYODIDE, _LIBRARY, rb"encodings/__init__\.py"),
    Trick("deferred imports", _PYODIDE, _LIBRARY, rb"_colorize\.py"),
)
# Each script has a wasm-gc helper, which has crashed WebKit on iOS: it must look before loading it.
_IOS_GUARDS = {
    _ENGINE: rb"function getPyEMTrampolinePtr\(\)\{[^{}]*iPad\|iPhone[^{}]*\{return 0\}",
    _LOADER: rb"if\(!\([^{}]*iPad\|iPhone[^{}]*try\{[^{}]*WebAssembly\.compile",
}


def check_pins(modules: Path) -> None:
    for name, guard in _IOS_GUARDS.items():
        if not re.search(guard, (modules / _PYODIDE / name).read_bytes()):
            raise CommandError(
                f"This Pyodide's {name} lacks the guard against a crash on iPhones and iPads: "
                "pin a release that has it in package.json."
            )
    for package, tried in _TRIED.items():
        found = json.loads((modules / package / "package.json").read_bytes())["version"]
        if found != tried:
            names = ", ".join(trick.name for trick in TRICKS if trick.package == package)
            raise CommandError(
                f"{package} has moved from {tried} to {found} under these tricks "
                f"(see gaple/site/pins.py): {names}."
            )
    for name, package, file, sign in TRICKS:
        if not any(re.search(sign, path.read_bytes()) for path in (modules / package).glob(file)):
            raise CommandError(
                f"{package} no longer has what this trick rests on "
                f"(see gaple/site/pins.py): {name}."
            )
