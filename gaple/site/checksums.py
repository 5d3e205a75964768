"""The list of what `gaple build` wrote in a folder, in the format of sha256sum."""

import base64
import hashlib
import os
import re
from pathlib import Path

from gaple.site import Files

NAME = ".gaple-files"
_WORKER = "service-worker.js"
# What differs between builds of one service worker: digests, and the minifier's short names.
_VARYING = rb'sha256-[^"]{44}|\b[0-9a-f]{12}\b|\b[A-Za-z_]{1,2}\b|\$'
# The checksum of the rest, for the service worker that came with a list of bare names.
_OLD_WORKER = "f1bdc54ef74b68c825765c6bde50ac2e0cd4446745eba8e6610e0291fae145c4"


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def listing(files: Files) -> bytes:
    return "".join(f"{_checksum(data)}  {name}\n" for name, data in sorted(files.items())).encode()


def _checksums_in_old_worker(folder: Path) -> set[str]:
    """For a list of bare names: the service worker holds the checksum of every other file."""
    worker = (folder / _WORKER).read_bytes() if (folder / _WORKER).is_file() else b""
    encoded = re.findall(rb"sha256-([A-Za-z0-9+/]{43}=)", worker)
    found = {base64.b64decode(text).hex() for text in encoded}
    if _checksum(re.sub(_VARYING, b"", worker)) == _OLD_WORKER:
        found.add(_checksum(worker))
    return found


def verify(folder: Path) -> tuple[Files, list[str]]:
    """The listed files that are as they were written, and the names of those that are not."""
    lines = (folder / NAME).read_text("utf-8", "replace") if (folder / NAME).is_file() else ""
    listed: dict[str, set[str]] = {}
    for line in lines.splitlines():
        checksum, _, name = line.rpartition("  ")
        path = folder / name
        if os.path.lexists(path) and folder in path.resolve().parents:
            known = {checksum} if checksum else _checksums_in_old_worker(folder)
            listed.setdefault(name, set()).update(known)
    found = {name: (folder / name).read_bytes() for name in listed if (folder / name).is_file()}
    unedited = {name: data for name, data in found.items() if _checksum(data) in listed[name]}
    return unedited, sorted(listed.keys() - unedited.keys())
