"""Shipped as `sitecustomize`: puts off the imports that Pyodide makes at boot and seldom uses."""

import gc
import sys
from typing import Any


def _defer(name: str, *functions: str) -> None:
    """Load a module at its first use. `functions` may be imported from it before then."""
    stand_in = type(sys)(name)

    def load(attribute: str) -> Any:
        # `from name import …` asks this only to learn whether the module is a package.
        if attribute == "__path__" and functions:
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    def forward(function: str) -> Any:
        return lambda *args, **keywords: load(function)(*args, **keywords)

    vars(stand_in).update({function: forward(function) for function in functions}, __getattr__=load)
    sys.modules[name] = stand_in


for _name in ("_colorize", "codeop", "html", "locale"):
    _defer(_name)
_defer("tempfile", "NamedTemporaryFile")
_defer("zipfile", "ZipFile")

# Boot makes little garbage; the worker's entry script turns collection on again.
gc.disable()
