"""The part of Pyodide's standard library that the game can reach."""

from gaple.site import Files, node
from gaple.site.archive import unpack


def pruned(app: Files) -> Files:
    whole = unpack((node.MODULES / "pyodide" / "python_stdlib.zip").read_bytes())
    skip = ("xml", "unittest", "_pyrepl", "multiprocessing", "sqlite3", "ctypes", "pydoc")
    return {k: v for k, v in whole.items() if k.endswith(".py") and not k.startswith(skip)}
