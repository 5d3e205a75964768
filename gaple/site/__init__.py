"""The static site: prebuilt in a wheel, or else built from the checkout."""

from pathlib import Path

from gaple.errors import CommandError

# Contents by path, with forward slashes.
Files = dict[str, bytes]

ROOT = Path(__file__).resolve().parents[2]
_PREBUILT = Path(__file__).resolve().parents[1] / "prebuilt"


def _paths(folder: Path) -> dict[str, Path]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path for path in paths}


def read_tree(folder: Path) -> Files:
    return {name: path.read_bytes() for name, path in _paths(folder).items()}


def read_sources(folder: Path) -> Files:
    """`read_tree`, without the dotfiles and `__pycache__` folders that other programs leave."""
    return {
        name: path.read_bytes()
        for name, path in _paths(folder).items()
        if not any(part.startswith((".", "__pycache__")) for part in name.split("/"))
    }


def site_files() -> Files:
    if _PREBUILT.is_dir():
        return read_sources(_PREBUILT)
    try:
        from gaple.site.assemble import assemble
    except ModuleNotFoundError as error:
        raise CommandError(
            f"Building from a checkout needs {error.name}: run pip install -e . there."
        ) from error
    return assemble()
