"""Which addresses a bridge may listen on."""

import socket
from contextlib import suppress
from ipaddress import AddressValueError, IPv4Address

import psutil

from ronda.errors import RondaError

LOOPBACK = "127.0.0.1"
LOOPBACK_BROADCAST = "127.255.255.255"


def network_addresses() -> list[str]:
    """This computer's addresses, other than loopback."""
    entries = [entry for card in psutil.net_if_addrs().values() for entry in card]
    addresses = [entry.address for entry in entries if entry.family == socket.AF_INET]
    return [address for address in addresses if not IPv4Address(address).is_loopback]


def own_address(text: str) -> IPv4Address:
    """A browser's `Host` must be known, so "all addresses" will not do."""
    known = network_addresses()
    with suppress(AddressValueError):
        address = IPv4Address(text)
        if text in known or address.is_loopback and text != LOOPBACK_BROADCAST:
            return address
    advice = f"It has {', '.join(known)}" if known else "It is on no network"
    raise RondaError(
        f"phones need one IPv4 address of this computer, and {text!r} is not one. {advice}"
    )
