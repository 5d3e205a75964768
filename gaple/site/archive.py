"""Archives and digests that are the same for the same contents."""

import base64
import hashlib
import io
import lzma
import marshal
import tarfile
import zipfile
from itertools import accumulate

from gaple.site import Files


def digest(files: Files) -> str:
    total = hashlib.sha256()
    for name, data in sorted(files.items()):
        total.update(name.encode() + hashlib.sha256(data).digest())
    return total.hexdigest()[:12]


def integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def tarball(files: Files) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()


def xz(data: bytes) -> bytes:
    # `pb` is 0 because bytecode and WebAssembly are not aligned to words.
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0}]
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=filters)


def bundled(files: Files, loose: tuple[str, ...] = ()) -> Files:
    """The bytecode as one file and its index, but for names that start with one of `loose`."""
    modules = {
        name: data
        for name, data in sorted(files.items())
        if name.endswith(".pyc") and not name.startswith(loose)
    }
    rest = {name: data for name, data in files.items() if name not in modules}
    starts = accumulate(map(len, modules.values()), initial=0)
    index = {name: (at, len(modules[name])) for name, at in zip(modules, starts, strict=False)}
    code = b"".join(modules.values())
    # Version 2 is read by every Python, and written the same by each.
    return rest | {"modules.bin": code, "modules.index": marshal.dumps(index, 2)}


def pack(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def unpack(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
