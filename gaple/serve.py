"""`gaple serve`: serves the game and a relay for several phones, and opens the game."""

import argparse
import errno
import sys
from contextlib import suppress

from gaple.errors import CommandError
from gaple.site import site_files

# The browser keeps saved games by port, so the default must never change.
_PORT = 8628
_EVERY_ADDRESS = "0.0.0.0"
_OPEN_FILES = 4096


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=_PORT, metavar="N", help=f"default {_PORT}; 0 takes a free one"
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")
    parser.add_argument(
        "--lan",
        nargs="?",
        const=_EVERY_ADDRESS,
        metavar="ADDRESS",
        help="serve the local network too, or only this address of the machine",
    )


def _open(url: str) -> None:
    import webbrowser

    # The address is printed, so a browser that fails is no reason to stop.
    with suppress(webbrowser.Error, OSError, ValueError):
        webbrowser.open(url)


def _print_qr_code(url: str) -> None:
    import segno

    segno.make(url, micro=False).terminal(compact=sys.stdout.encoding.lower() == "utf-8")


def _raise_open_file_limit() -> None:
    """A phone takes three sockets, and macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:  # No limit is -1 on Linux.
            wanted = _OPEN_FILES if hard < 0 else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def run(arguments: argparse.Namespace) -> None:
    # Imported here, as they would slow the start of every other command.
    import threading

    from gaple.site import lan, listing, relay
    from gaple.site.relays import OWN_RELAY, with_relays
    from gaple.site.server import SiteServer

    port, host = arguments.port, arguments.lan or "127.0.0.1"
    if not 0 <= port <= 65535:
        raise CommandError(f"A port is a number from 0 to 65535, not {port}.")
    interfaces = lan.interfaces(None if host == _EVERY_ADDRESS else host) if arguments.lan else []
    _raise_open_file_limit()
    try:
        server = SiteServer({}, port, host=host)
    except OSError as error:
        reason = "is in use" if error.errno == errno.EADDRINUSE else f"is barred ({error.strerror})"
        raise CommandError(f"Port {port} {reason}; choose another with --port.") from error
    with server, relay.running() as server.relay_port:
        # Built after binding, so that a busy port fails at once.
        server.files = with_relays(listing.with_pictures(site_files()), [OWN_RELAY])
        # An invitation names the address that the host has open, so phones must know that one too.
        url = server.url.replace(host, str(interfaces[0].address)) if interfaces else server.url
        print(f"Gaple is at {url} (Ctrl+C stops it)")
        if arguments.lan:
            _print_qr_code(url)
            if others := interfaces[1:]:
                print("If phones cannot open it, use another address, on the host too:")
                for other in others:
                    print(f"  {server.url.replace(host, str(other.address))} ({other.name})")
            print("Phones must be on the same Wi-Fi. If it has no internet, turn mobile data off.")
        sys.stdout.flush()
        if not arguments.no_open:
            # With some browsers, the call blocks until they are closed.
            threading.Thread(target=_open, args=[url], daemon=True).start()
        server.serve_forever()
