"""The part of Pyodide's standard library that the game can reach."""

import ast
import json
from pathlib import Path

from gaple.errors import CommandError
from gaple.site import Files, node
from gaple.site.archive import unpack
from gaple.site.bytecode import compiled

_NOT_LIBRARY = {"game", "ui", "js", "polyscript", "pyodide_js", "pyscript"}
# Loaded by name or from C, where no import statement shows them.
_IMPLICIT = (
    *("traceback", "warnings", "_ast_unparse", "_pylong", "_strptime", "_pyodide.jsbind"),
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "cp437", "cp1252", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    *("encodings.unicode_escape", "encodings.raw_unicode_escape"),
)
# Python imports these before it can read the bundle.
UNBUNDLED = ("encodings/", "sitecustomize")
# Pyodide loads these at boot, but the page has its own event loop, and no sockets, processes,
# debugger, help or packages to install. Each stub has only the names that the boot uses.
_STUBS = {
    **{f"asyncio/{name}.py": "" for name in ("base_events", "graph", "streams", "subprocess")},
    "asyncio/unix_events.py": (
        "from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy"
    ),
    # PyScript would compile these at every start, and the game uses only its `sync`.
    **{
        f"pyscript/{name}.py": "def __getattr__(name): return None"
        for name in ("display", "events", "fetch", "storage", "websocket")
    },
    "socket.py": "from _socket import AF_UNSPEC, AI_PASSIVE",
    "subprocess.py": "PIPE = -1",
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    "pyodide/_package_loader.py": (
        "import pathlib\n"
        "SITE_PACKAGES = DSO_DIR = pathlib.Path('/lib')\n"
        "def init_loaded_packages(): pass"
    ),
}
# Only the modules above import these.
_UNUSED = (
    *(f"asyncio/{name}.py" for name in ("base_subprocess", "selector_events", "sslproto")),
    *("asyncio/staggered.py", "asyncio/trsock.py", "pyodide/common.py"),
)


def _imports(sources: Files) -> dict[str, list[str]]:
    """Each library module that the sources import, in functions too, with the names imported."""
    found: dict[str, set[str]] = {name: set() for name in _IMPLICIT}
    for path, source in sources.items():
        try:
            tree = ast.parse(source)
        except SyntaxError as error:
            raise CommandError(f"{path}, line {error.lineno}: {error.msg}.") from error
        for statement in ast.walk(tree):
            if isinstance(statement, ast.Import):
                for alias in statement.names:
                    found.setdefault(alias.name, set())
            elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
                found.setdefault(statement.module, set()).update(a.name for a in statement.names)
    library = sorted(name for name in found if name.partition(".")[0] not in _NOT_LIBRARY)
    return {name: sorted(found[name]) for name in library}


def library(app: Files) -> Files:
    """The bytecode that the sources in `app` need beside their own."""
    return compiled(library_sources(app), stripped=True)


def library_sources(app: Files) -> Files:
    whole = unpack((node.MODULES / "pyodide" / "python_stdlib.zip").read_bytes())
    imports = _imports(app)
    for name in imports:
        if f"{name.replace('.', '/')}.py" in (*_STUBS, *_UNUSED):
            raise CommandError(f"The game imports {name}, which the page's library leaves out.")
    needed = json.loads(node.in_pyodide("pyodide_trace.py", json.dumps(imports).encode()))
    sources = {name: whole[name] for name in needed if name not in _UNUSED}
    sources |= {name: f"__all__ = ()\n{source}".encode() for name, source in _STUBS.items()}
    sources["sitecustomize.py"] = Path(__file__).with_name("pyodide_customize.py").read_bytes()
    return sources
