"""Runs inside Pyodide: lists the library files that the modules in a JSON list can load."""

import ast
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import ModuleType
from typing import Any

# What the library imports only for self-tests and command lines, or can do without.
_OPTIONAL = {
    *("argparse", "doctest", "getopt", "pickle", "pydoc", "statistics", "tracemalloc"),
    *("bz2", "compression", "lzma", "ssl", "_ssl", "tarfile", "urllib.request"),
    *("selectors", "shutil", "tempfile", "zipfile"),
}


def _path(module: ModuleType) -> str:
    spec: Any = getattr(module, "__spec__", None)
    return str(getattr(spec, "origin", "")).partition(".zip/")[2]


def _imports(module: ModuleType) -> Iterator[str]:
    loader: Any = module.__loader__
    for statement in ast.walk(ast.parse(loader.get_source(module.__name__))):
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            yield statement.module


def _load(name: str, members: list[str]) -> ModuleType:
    __import__(name, fromlist=members)
    return sys.modules[name]


def main(data: bytes) -> bytes:
    wanted: dict[str, list[str]] = json.loads(data)
    left_out = _OPTIONAL - wanted.keys()

    def keep(name: str) -> bool:
        return left_out.isdisjoint({name, name.partition(".")[0]})

    for module in [_load(name, members) for name, members in wanted.items()]:
        # A module that the game calls may import more inside its functions.
        for name in _imports(module) if _path(module) else ():
            if keep(name):
                with suppress(ImportError):
                    __import__(name)
    kept = [module for name, module in sys.modules.items() if keep(name)]
    return json.dumps(sorted(filter(None, map(_path, kept)))).encode()
