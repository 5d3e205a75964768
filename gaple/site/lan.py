"""This machine's address on the local network. Finding it sends nothing, and needs no internet."""

import socket
from ipaddress import IPv4Address

import psutil

from gaple.errors import CommandError


def _own_addresses() -> list[IPv4Address]:
    """Those of the interfaces that are up."""
    stats = psutil.net_if_stats()
    return [
        IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and name in stats and stats[name].isup
    ]


def address(wanted: str | None) -> str:
    """The one that is `wanted`, or else the likeliest to be from a home router."""
    own = _own_addresses()
    if wanted:
        if wanted not in map(str, own):
            names = ", ".join(map(str, own))
            raise CommandError(f"{wanted} is not an address of this machine, which has {names}.")
        return wanted
    local = [str(each) for each in own if not each.is_loopback and not each.is_link_local]
    if not local:
        raise CommandError("This machine is on no local network; connect it, or leave out --lan.")
    # Containers and VPNs mostly take the other private ranges.
    return min(local, key=lambda each: (not each.startswith("192.168."), each.startswith("172.")))
