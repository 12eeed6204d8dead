"""The Wi-Fi access point. Importing `wifi` starts the radio, so only `start` does."""

import time

from hw.phone_support import PhoneSupport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from socketpool import SocketPool
    from wifi import Radio as Chip

    class Station(Protocol):
        mac_address: bytes
        ipv4_address: object  # None once DHCP has forgotten the lease.


# Nobody owns this address, and some phones show no sign-in page for a private one.
ADDRESS = "192.0.2.1"
NETMASK = "255.255.255.0"
MOST_PHONES = 10  # CircuitPython allows no more.
# This is enough for a table. The default, 20, draws peaks that could brown out a low cell.
TX_POWER_DBM = 11
# The network comes up a few milliseconds after it is started.
POLL_SECONDS = 0.005
MOST_POLLS = 200


class Radio:
    address = ADDRESS  # Once it has started, this is the address that the chip reports.

    def __init__(self) -> None:
        self.phone_support = PhoneSupport()
        self._radio: "Chip | None" = None

    @property
    def is_on(self) -> bool:
        return self._radio is not None

    def start(self, name: str, password: str) -> "SocketPool":
        """Open a WPA2 network, and return the pool for `net.server.Server`.

        Unless the name has 1 to 32 bytes and the password 8 to 63, this raises ValueError and
        leaves the radio off. It does the same with OSError if the network does not come up.
        """
        import ipaddress

        import socketpool
        import wifi

        self._radio = radio = wifi.radio
        try:
            radio.enabled = True
            radio.tx_power = TX_POWER_DBM  # Enabling the radio resets its power.
            # The address comes first, so that DHCP never offers a phone any other network.
            address = ipaddress.IPv4Address(ADDRESS)
            netmask = ipaddress.IPv4Address(NETMASK)
            radio.set_ipv4_address_ap(ipv4=address, netmask=netmask, gateway=address)
            wpa2: "list[wifi.AuthMode]" = [wifi.AuthMode.WPA2, wifi.AuthMode.PSK]  # type: ignore[list-item]
            radio.start_ap(name, password, authmode=wpa2, max_connections=MOST_PHONES)
            self.address = _address_once_up(radio)
        except Exception:
            self.stop()
            raise
        return socketpool.SocketPool(radio)

    def stop(self) -> None:
        """Drop every phone and power the radio down. Close the server first."""
        if self._radio:
            self._radio.stop_ap()
            self._radio.enabled = False
            self._radio = None

    def count_phones(self) -> int:
        """How many are on the network. One that went out of range counts for five minutes."""
        return len(self._stations())

    def mac_of(self, address: str) -> "bytes | None":
        """The MAC of the phone at an address, if known: DHCP remembers only the last eight."""
        for station in self._stations():
            if str(station.ipv4_address) == address:
                return station.mac_address
        return None

    def _stations(self) -> "list[Station]":
        return (self._radio.stations_ap or []) if self._radio else []


def _address_once_up(radio: "Chip") -> str:
    """CircuitPython gives no error if it fails to set an address, so it is read back."""
    for _ in range(MOST_POLLS):
        if address := radio.ipv4_address_ap:
            return str(address)
        time.sleep(POLL_SECONDS)
    raise OSError("the access point did not start")
