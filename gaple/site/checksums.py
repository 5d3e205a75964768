"""The list of what `gaple build` wrote in a folder, in the format of sha256sum."""

import hashlib
import os
from pathlib import Path

from gaple.site import Files

NAME = ".gaple-files"


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def listing(files: Files) -> bytes:
    return "".join(f"{_checksum(data)}  {name}\n" for name, data in sorted(files.items())).encode()


def verify(folder: Path) -> tuple[Files, list[str]]:
    """The listed files that are as they were written, and the names of those that are not."""
    lines = (folder / NAME).read_text("utf-8", "replace") if (folder / NAME).is_file() else ""
    listed: dict[str, set[str]] = {}
    for line in lines.splitlines():
        checksum, _, name = line.partition("  ")
        path = folder / name
        if os.path.lexists(path) and folder in path.resolve().parents:
            listed.setdefault(name, set()).add(checksum)
    found = {name: (folder / name).read_bytes() for name in listed if (folder / name).is_file()}
    unedited = {name: data for name, data in found.items() if _checksum(data) in listed[name]}
    return unedited, sorted(listed.keys() - unedited.keys())
