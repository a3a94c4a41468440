"""This machine's address on the local network, read from its interfaces. Nothing is sent."""

import socket
import struct
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import NamedTuple

# SIOCGIFADDR, which the standard library does not name.
_GET_ADDRESS = 0x8915 if sys.platform == "linux" else 0xC0206921
_VIRTUAL = (
    *("docker", "podman", "br-", "bridge", "veth", "cni", "lxc", "lxd", "virbr", "vmnet", "vbox"),
    *("tun", "utun", "tap", "wg", "tailscale", "zt", "ppp"),
)


class Interface(NamedTuple):
    name: str
    address: IPv4Address


def lan_address() -> str | None:
    return likeliest(interfaces(), _gateway_interfaces())


def likeliest(candidates: Iterable[Interface], with_gateway: set[str]) -> str | None:
    """The Wi-Fi's or the cable's address, rather than a VPN's or a container bridge's."""

    def doubt(interface: Interface) -> tuple[bool, ...]:
        name, address = interface
        virtual = name.startswith(_VIRTUAL)
        return virtual, address.is_link_local, name not in with_gateway, not address.is_private

    reachable = [each for each in candidates if not each.address.is_loopback]
    return str(min(reachable, key=doubt).address) if reachable else None


def interfaces() -> Iterator[Interface]:
    if sys.platform == "win32":
        with suppress(OSError):
            for address in socket.gethostbyname_ex(socket.gethostname())[2]:
                yield Interface("", IPv4Address(address))
        return
    import fcntl  # Absent on Windows.

    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            with suppress(OSError):  # It has no IPv4 address.
                reply = fcntl.ioctl(handle, _GET_ADDRESS, struct.pack("256s", name.encode()))
                yield Interface(name, IPv4Address(reply[20:24]))


def in_container() -> bool:
    """There, our own address means nothing to anyone outside."""
    return any(Path(mark).exists() for mark in ("/.dockerenv", "/run/.containerenv"))


def _gateway_interfaces() -> set[str]:
    try:
        routes = [line.split() for line in Path("/proc/net/route").read_text().splitlines()]
    except OSError:  # Only Linux has it.
        return set()
    return {route[0] for route in routes if route[1:2] == ["00000000"]}
