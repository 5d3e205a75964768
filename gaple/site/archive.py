"""Zip archives and digests that are the same for the same contents."""

import hashlib
import io
import zipfile

from gaple.site import Files


def digest(files: Files) -> str:
    total = hashlib.sha256()
    for name, data in sorted(files.items()):
        total.update(name.encode() + hashlib.sha256(data).digest())
    return total.hexdigest()[:12]


def pack(files: Files, *, deflate: bool = False) -> bytes:
    method = zipfile.ZIP_DEFLATED if deflate else zipfile.ZIP_STORED
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, method, compresslevel=9)
    return buffer.getvalue()


def unpack(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
