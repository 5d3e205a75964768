"""Shipped as `sitecustomize`: imports from bundles, and defers modules that are seldom used."""

import marshal
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False  # `typing` and `importlib` are in the bundle, which is not open yet.
if TYPE_CHECKING:
    from typing import Any, BinaryIO

_PYC_HEADER = 16


class _Bundles:
    """An importer for the output of `archive.bundled`: a file for each module is slower."""

    def __init__(self) -> None:
        self._modules: dict[str, tuple[str, BinaryIO, int, int]] = {}

    def mount(self, folder: str) -> None:
        with open(f"{folder}/modules.index", "rb") as file:  # noqa: PTH123
            index = marshal.loads(file.read())
        # The bundle stays open: read whole, it would be held in memory twice.
        bundle = open(f"{folder}/modules.bin", "rb", buffering=0)  # noqa: PTH123, SIM115
        for path, (start, size) in index.items():
            name = path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
            self._modules[name] = f"{folder}/{path}", bundle, start, size

    def find_spec(self: "Any", name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        origin = self._modules[name][0]
        spec = ModuleSpec(name, self, origin=origin, is_package=origin.endswith("/__init__.pyc"))
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "Any") -> None:
        _, bundle, start, size = self._modules[module.__name__]
        bundle.seek(start + _PYC_HEADER)
        exec(marshal.loads(bundle.read(size - _PYC_HEADER)), vars(module))


def _defer(name: str, **constants: object) -> None:
    """Load a module at the first use of anything in it but `constants`."""
    proxy = type(sys)(name)

    def load(attribute: str) -> "Any":
        if sys.modules.get(name) is proxy:
            del sys.modules[name]
        __import__(name)
        return getattr(sys.modules[name], attribute)

    vars(proxy).update(constants, __getattr__=load)
    sys.modules[name] = proxy
    package, _, child = name.rpartition(".")
    if package:
        setattr(__import__(package), child, proxy)


bundles = _Bundles()
bundles.mount(__file__.rpartition("/")[0])
sys.meta_path.insert(0, bundles)

for _name in ("_colorize", "codeop", "locale", "signal"):
    _defer(_name)
_defer("logging", DEBUG=10)
_defer(
    "concurrent.futures",
    FIRST_COMPLETED="FIRST_COMPLETED",
    FIRST_EXCEPTION="FIRST_EXCEPTION",
    ALL_COMPLETED="ALL_COMPLETED",
)
