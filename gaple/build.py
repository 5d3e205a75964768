"""`gaple build`: writes the static site, and touches no file that it did not write itself."""

import argparse
from contextlib import suppress
from pathlib import Path

from gaple.errors import CommandError
from gaple.site import Files, site_files

# Lists what the last build wrote, which is all that the next may replace or remove.
_LEDGER = ".gaple-files"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where to write it")


def run(arguments: argparse.Namespace) -> None:
    files = site_files()
    try:
        write_site(files, arguments.out)
    except OSError as error:
        raise CommandError(f"Cannot write to {arguments.out}: {error.strerror}.") from error
    print(f"Wrote the site to {arguments.out}.")


def _written_before(folder: Path) -> set[str]:
    ledger = folder / _LEDGER
    names = ledger.read_text("utf-8", "replace").splitlines() if ledger.is_file() else []
    return {name for name in names if folder in (folder / name).resolve().parents}


def write_site(files: Files, folder: Path) -> None:
    folder = folder.resolve()
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file; name a folder for the site.")
    earlier = _written_before(folder)
    for name in sorted(files.keys() - earlier):
        if (folder / name).exists():
            raise CommandError(
                f"{folder / name} is not from an earlier build; move it or name another folder."
            )
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that a build that is cut short can be run again.
    (folder / _LEDGER).write_text("\n".join(sorted(earlier | files.keys())), "utf-8")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # the folder holds something else
            (folder / name).parent.rmdir()
    (folder / _LEDGER).write_text("\n".join(sorted(files)), "utf-8")
