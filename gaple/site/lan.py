"""This machine's addresses on the local network. Finding them sends nothing."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import psutil

from gaple.errors import CommandError

# Interfaces of containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL_NAME = re.compile(
    r"^(br-|bridge\d|cni|lx[cd]|podman|tap|u?tun|veth|virbr|wg|zt)"
    r"|docker|tailscale|vbox|virtual|vmnet|vmware|vpn|wireguard|zerotier",
    re.I,
)
# Windows calls VirtualBox's interface "Ethernet 2", so its range and Tailscale's are listed too.
_VIRTUAL_NETWORKS = (IPv4Network("192.168.56.0/24"), IPv4Network("100.64.0.0/10"))
_WIRELESS_NAME = re.compile(r"wl|wi-?fi", re.I)


@dataclass(frozen=True)
class Interface:
    name: str
    address: IPv4Address


def _interfaces() -> list[Interface]:
    """One for each IPv4 address of an interface that is up."""
    stats = psutil.net_if_stats()
    return [
        Interface(name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and name in stats and stats[name].isup
    ]


def _rank(interface: Interface) -> tuple[bool, ...]:
    """Lowest for the interface that a phone on the same router is likeliest to reach."""
    name, address = interface.name, interface.address
    return (
        bool(_VIRTUAL_NAME.search(name)),
        any(address in network for network in _VIRTUAL_NETWORKS),
        not _WIRELESS_NAME.match(name),
        not address.is_private,
        # Home routers mostly use 192.168, and containers 172.
        not str(address).startswith("192.168."),
        str(address).startswith("172."),
    )


def interfaces(wanted: str | None) -> list[Interface]:
    """The one with the `wanted` address, or else all that a phone might reach, likeliest first."""
    own = _interfaces()
    if wanted:
        if found := [each for each in own if str(each.address) == wanted]:
            return found[:1]
        addresses = ", ".join(str(each.address) for each in own)
        raise CommandError(f"{wanted} is not an address of this machine, which has {addresses}.")
    local = [each for each in own if not (each.address.is_loopback or each.address.is_link_local)]
    if not local:
        raise CommandError("This machine is on no local network; connect it, or leave out --lan.")
    return sorted(local, key=_rank)
