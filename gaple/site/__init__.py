"""The static site: carried ready-made by a wheel, else built from the checkout."""

from pathlib import Path

from gaple.errors import CommandError

# Contents by path, with forward slashes.
Files = dict[str, bytes]

ROOT = Path(__file__).resolve().parents[2]
_PREBUILT = Path(__file__).resolve().parents[1] / "prebuilt"


def read_tree(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def site_files() -> Files:
    if _PREBUILT.is_dir():
        # pip byte-compiles the worker's entry script along with the package.
        return {k: v for k, v in read_tree(_PREBUILT).items() if "__pycache__" not in k}
    try:
        from gaple.site.assemble import assemble
    except ModuleNotFoundError as error:
        raise CommandError(
            f"Building from a checkout needs {error.name}: run pip install -e . there."
        ) from error
    return assemble()
