"""Python sources as the bytecode of the shipped runtime."""

import os
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from gaple.errors import failure
from gaple.site import Files, node
from gaple.site.archive import pack, unpack

_RUNTIME_PYTHON = (3, 14)


def compiler() -> str:
    """Bytecode differs between Python versions, so only the runtime's own version may make it."""
    native = sys.version_info[:2] == _RUNTIME_PYTHON and find_spec("pyodide_build")
    return "pyodide py-compile" if native else "the shipped runtime"


def _py_compile(archive: bytes, environment: dict[str, str]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sources.zip"
        path.write_bytes(archive)
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(path)]
        done = subprocess.run(command, capture_output=True, env=os.environ | environment)
        if done.returncode:
            raise failure("The build failed in pyodide py-compile", done.stderr)
        return path.read_bytes()


def compiled(sources: Files, *, stripped: bool = False) -> Files:
    """Each `name.py` as `name.pyc`; `stripped` leaves out docstrings and assertions."""
    environment = {
        "PYTHONOPTIMIZE": "2" if stripped else "0",
        "PYTHONHASHSEED": "0",
        # A traceback keeps its line numbers; with no source to underline, columns are no use.
        "PYTHONNODEBUGRANGES": "1",
    }
    archive = pack(sources)
    if compiler() == "pyodide py-compile":
        key = {"sources": archive, "how": repr((sys.version, environment)).encode()}
        result = node.cached("py-compile", key, lambda: _py_compile(archive, environment))
    else:
        result = node.in_pyodide("pyodide_compile.py", archive, environment)
    # No source is shipped to check the header against, and its time would differ in each build.
    return {name: code[:4] + bytes(12) + code[16:] for name, code in unpack(result).items()}
