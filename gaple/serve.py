"""`gaple serve`: serves the game on this machine and opens it."""

import argparse
import errno
from contextlib import suppress

from gaple.errors import CommandError
from gaple.site import site_files

# The browser keeps saved games by port, so the default must never change.
_PORT = 8628


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=_PORT, metavar="N", help=f"default {_PORT}; 0 takes a free one"
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")


def _open(url: str) -> None:
    import webbrowser

    # The address is printed, so a browser that fails is no reason to stop.
    with suppress(webbrowser.Error, OSError, ValueError):
        webbrowser.open(url)


def run(arguments: argparse.Namespace) -> None:
    # Imported here, as they would slow the start of every other command.
    import threading

    from gaple.site.server import SiteServer

    port = arguments.port
    if not 0 <= port <= 65535:
        raise CommandError(f"A port is a number from 0 to 65535, not {port}.")
    try:
        server = SiteServer({}, port)
    except OSError as error:
        reason = "is in use" if error.errno == errno.EADDRINUSE else f"is barred ({error.strerror})"
        raise CommandError(f"Port {port} {reason}; choose another with --port.") from error
    with server:
        server.files = site_files()  # Built after binding, so that a busy port fails at once.
        print(f"Gaple is at {server.url} (Ctrl+C stops it)", flush=True)
        if not arguments.no_open:
            # With some browsers, the call blocks until they are closed.
            threading.Thread(target=_open, args=[server.url], daemon=True).start()
        server.serve_forever()
