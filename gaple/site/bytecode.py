"""Python sources as the bytecode of the shipped runtime."""

from gaple.site import Files, node
from gaple.site.archive import pack, unpack


def compiled(sources: Files) -> Files:
    """Each `name.py` as `name.pyc`."""
    return unpack(
        node.cached("bytecode", sources, lambda: node.in_pyodide("guest_compile.py", pack(sources)))
    )
