"""`gaple build`: writes the static site, and replaces only its own files, if unedited."""

import argparse
import os
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gaple.errors import CommandError
from gaple.site import Files, checksums, listing, relays, site_files


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where to write it")
    parser.add_argument(
        "--relay",
        action="append",
        default=[],
        metavar="URL",
        help="play on several phones through this wss:// or ws:// MQTT broker; can be repeated; "
        "a user:password@ or a token in it is public in the page",
    )
    parser.add_argument(
        "--url", metavar="URL", help="the site's public address, for a link's preview in chat apps"
    )


def run(arguments: argparse.Namespace) -> None:
    # The addresses are checked before the build, which takes a while.
    url = "" if arguments.url is None else listing.site_url(arguments.url)
    relays.origins(arguments.relay, https=url.startswith("https:"))
    files = relays.with_relays(listing.with_pictures(site_files()), arguments.relay)
    if url:
        files = listing.with_url(files, url)
    try:
        write_site(files, arguments.out)
    except OSError as error:
        raise CommandError(f"Cannot write to {arguments.out}: {error.strerror}.") from error
    print(f"Wrote the site to {arguments.out}.")


def write_site(files: Files, folder: Path) -> None:
    """Write every file or, if the disk fills, none."""
    # Unlike `resolve`, this leaves a loop of links to fail as any other path does.
    folder = Path(os.path.realpath(folder))
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file; name a folder for the site.")
    earlier = _own_files(folder)
    for name in sorted(files.keys() - earlier.keys()):
        if os.path.lexists(folder / name):
            raise CommandError(
                f"{folder / name} is not from an earlier build; move it or name another folder."
            )
    wanted = {parent for name in files for parent in (folder / name).parents}
    missing = sorted((path for path in wanted if not path.exists()), reverse=True)
    with _ctrl_c_delayed():
        try:
            for path in reversed(missing):
                path.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".gaple-", dir=folder) as draft:
                _replace(files, earlier, folder, Path(draft))
        except OSError:
            _remove_if_empty(missing)
            raise


def _own_files(folder: Path) -> Files:
    """What is left of the last build. Stops if any of it has been edited."""
    unedited, edited = checksums.verify(folder)
    if edited:
        paths = ", ".join(str(folder / name) for name in edited)
        them = "it" if len(edited) == 1 else "them"
        raise CommandError(
            f"{paths} changed after the last build; move {them} or name another folder."
        )
    return unedited


@contextmanager
def _ctrl_c_delayed() -> Iterator[None]:
    presses: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if presses:
            signal.raise_signal(signal.SIGINT)


def _replace(files: Files, earlier: Files, folder: Path, draft: Path) -> None:
    """Write everything in `draft` first: renaming it into place needs no more room."""
    steps = [
        # Both builds are listed until the end, so that a build that is killed can be run again.
        (checksums.NAME, checksums.listing(earlier) + checksums.listing(files)),
        # The page and its service worker come after the assets that they name.
        *sorted(files.items(), key=lambda file: "/" not in file[0]),
    ]
    for number, (_, data) in enumerate(steps):
        (draft / str(number)).write_bytes(data)
    (draft / checksums.NAME).write_bytes(checksums.listing(files))
    for number, (name, _) in enumerate(steps):
        (draft / str(number)).replace(folder / name)
    for name in earlier.keys() - files.keys():
        (folder / name).unlink(missing_ok=True)
        _remove_if_empty([(folder / name).parent])
    (draft / checksums.NAME).replace(folder / checksums.NAME)


def _remove_if_empty(folders: list[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
