"""Builds the site from the checkout."""

import json
import re

from game import puzzles
from gaple.catalogues import compile_catalogues
from gaple.site import ROOT, Files, node, read_sources, stdlib
from gaple.site.archive import bundled, digest, integrity, tarball, xz
from gaple.site.bytecode import compiled
from gaple.site.document import document
from gaple.site.notices import notices
from gaple.site.pins import check_pins
from gaple.site.size import check_size

_PYODIDE = node.MODULES / "pyodide"
_ENGINE = ("pyodide.mjs", "pyodide.asm.mjs")
_TYPEFACE = node.MODULES / "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
_ENTRY = b"""import gc, os, sitecustomize

sitecustomize.bundles.mount(os.getcwd())
from ui.bridge import first_scene, send, start, expect_tap

gc.freeze()  # The modules stay for good, so later collections can skip them.
__export__ = ["first_scene", "send", "start", "expect_tap"]
"""
# These serve the build or the main thread, or are fetched only when they are wanted.
_NOT_SHIPPED = re.compile(r"ui/(web/|art/|icons/|widgets/splash\.py)|.*\.(pot?|jsonl)$")


class _Site:
    def __init__(self) -> None:
        self.files: Files = {}
        self.addresses: dict[str, str] = {}
        self.unpacked: Files = {}

    def add(self, group: Files) -> None:
        """Put files in a folder named after their contents, so that no cache can go stale."""
        folder = f"assets/{digest(group)}"
        for name, data in group.items():
            self.addresses[name] = f"{folder}/{name}"
            self.files[f"{folder}/{name}"] = data

    def add_packed(self, name: str, data: bytes) -> None:
        """Add a file as xz. The service worker stores it unpacked."""
        self.add({f"{name}.xz": node.cached("xz", {name: data}, lambda: xz(data))})
        self.unpacked[self.addresses[f"{name}.xz"].removesuffix(".xz")] = data

    def add_at_top(self, name: str, data: bytes) -> None:
        self.addresses[name] = name
        self.files[name] = data

    def add_linked(self, name: str) -> None:
        """Add a top-level file, with each "./name" in it turned into that file's address."""
        source = re.sub(r"(?m)^#.*\n", "", (ROOT / name).read_text("utf-8"))
        linked = re.sub(r'"\./([\w.-]+)"', lambda m: f'"./{self.addresses[m[1]]}"', source)
        self.add_at_top(name, linked.encode())


def _app() -> Files:
    files = {
        f"{package}/{name}": data
        for package in ("game", "ui")
        for name, data in read_sources(ROOT / package).items()
    }
    return {name: data for name, data in files.items() if not _NOT_SHIPPED.match(name)}


def _pyscript() -> Files:
    """The entry, the main chunk and the two chunks that every start loads."""
    dist = node.MODULES / "@pyscript" / "core" / "dist"
    [main] = dist.glob("core-*.js")
    lazy = set(re.findall(r'import\("\./((?:toml|error)-[\w-]+\.js)"\)', main.read_text("utf-8")))
    return {name: (dist / name).read_bytes() for name in ["core.js", main.name, *sorted(lazy)]}


def _interpreter(site: _Site) -> bytes:
    constants = {
        "engine": site.addresses["pyodide.mjs"].removesuffix("pyodide.mjs"),
        "lock": json.loads((_PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}},
        "version": json.loads((_PYODIDE / "package.json").read_bytes())["version"],
    }
    return node.bundle("ui/web/boot/interpreter.js", {"BUILD": constants})


def _downloader(site: _Site) -> bytes:
    constants = {}
    large = {"engine": "pyodide.asm.wasm.xz", "library": "stdlib.tar.xz", "app": "app.tar.xz"}
    for role, name in large.items():
        address = site.addresses[name]
        constants[role] = {"address": address.removesuffix(".xz"), "size": len(site.files[address])}
    return node.bundle("ui/web/boot/download.js", {"BUILD": constants})


def _service_worker(site: _Site) -> bytes:
    files = {address: site.files[address.partition("?")[0]] for address in site.addresses.values()}
    files["./"] = site.files["index.html"]
    packed = {address: files.pop(f"{address}.xz") for address in site.unpacked}
    files |= site.unpacked
    release = {
        "version": digest(files),
        "styles": site.addresses["game.css"],
        "typeface": site.addresses["nunito.woff2"],
        "files": {address: integrity(data) for address, data in files.items()},
        "packed": {address: integrity(data) for address, data in packed.items()},
    }
    return node.bundle("service-worker.js", {"RELEASE": release})


def assemble() -> Files:
    node.install_packages()
    check_pins(node.MODULES)
    compile_catalogues()
    app = _app()
    sources = {name: data for name, data in app.items() if name.endswith(".py")}
    data = {name: data for name, data in app.items() if name not in sources}
    pyscript = _pyscript()

    site = _Site()
    site.add({name: (_PYODIDE / name).read_bytes() for name in _ENGINE})
    site.add_packed("pyodide.asm.wasm", (_PYODIDE / "pyodide.asm.wasm").read_bytes())
    site.add_packed("stdlib.tar", tarball(bundled(stdlib.library(sources), stdlib.UNBUNDLED)))
    site.add_packed("app.tar", tarball(bundled(compiled(sources) | data)))
    site.add({"interpreter.js": _interpreter(site)})
    site.add({"download.js": _downloader(site)})
    site.add({"main.py": _ENTRY})
    site.add(pyscript)
    site.add({"relay.js": node.bundle("ui/web/relay/relay.js")})
    site.add({"game.css": node.bundle("ui/web/styles/game.css")})
    site.add({"nunito.woff2": _TYPEFACE.read_bytes()})
    site.add({puzzles.PATH.name: puzzles.PATH.read_bytes()})
    site.add(read_sources(ROOT / "ui" / "icons"))
    site.add_at_top("notices.txt", notices())
    site.add_linked("manifest.webmanifest")
    site.add_linked("pyscript.toml")
    # Ending in .txt tells PyScript's worker to use the page's parsed copy, not to fetch its own.
    site.addresses["pyscript.toml"] += f"?{digest({'': site.files['pyscript.toml']})}.txt"
    release = digest(site.files | read_sources(ROOT / "ui" / "web"))
    site.files["index.html"] = document(site.addresses, list(pyscript), release)
    site.files["service-worker.js"] = _service_worker(site)
    check_size(site.files)
    return site.files
