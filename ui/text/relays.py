"""What a person is told before any socket opens."""

from collections.abc import Sequence

from ui.text import _


def relay_notice(relays: Sequence[str]) -> str:
    hosts = dict.fromkeys(address.split("/")[2] for address in relays)
    return _(
        "The phones connect through a service, {relays}. It sees your network address, but not "
        "your name or your tiles.",
        relays=", ".join(hosts),
    )
