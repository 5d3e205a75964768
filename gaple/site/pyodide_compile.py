"""Runs inside Pyodide: turns a zip of sources into a zip of bytecode."""

import importlib.util
import io
import marshal
import zipfile


def main(data: bytes) -> bytes:
    header = importlib.util.MAGIC_NUMBER + bytes(12)
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as sources, zipfile.ZipFile(result, "w") as compiled:
        for name in sources.namelist():
            code = compile(sources.read(name), name, "exec", dont_inherit=True)
            compiled.writestr(f"{name}c", header + marshal.dumps(code))
    return result.getvalue()
