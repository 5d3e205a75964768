"""Runs inside Pyodide: turns a zip of sources into a zip of bytecode."""

import importlib.util
import io
import marshal
import zipfile

# A hash-based header that is never checked: no source lies beside the bytecode.
_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def main(data: bytes) -> bytes:
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as sources, zipfile.ZipFile(result, "w") as compiled:
        for name in sources.namelist():
            code = compile(sources.read(name), name, "exec", dont_inherit=True)
            compiled.writestr(f"{name}c", _HEADER + marshal.dumps(code))
    return result.getvalue()
