"""`wifi`, as an access point. Importing it starts the radio."""

from collections.abc import Iterable
from enum import Enum
from string import hexdigits
from typing import Any, NamedTuple

from ronda.simulator.access_point import AccessPoint, Offer
from ronda.simulator.machine import Machine
from ronda.simulator.modules.ipaddress import IPv4Address

__all__ = ["AuthMode", "Radio"]

AuthMode = Enum("AuthMode", "OPEN WEP WPA WPA2 WPA3 PSK ENTERPRISE")
SECURITY = {
    frozenset({AuthMode.OPEN}): "open",
    frozenset({AuthMode.WPA, AuthMode.PSK}): "WPA",
    frozenset({AuthMode.WPA2, AuthMode.PSK}): "WPA2",
    frozenset({AuthMode.WPA, AuthMode.WPA2, AuthMode.PSK}): "WPA/WPA2",
}
LEAST_DBM, MOST_DBM = 2, 20
RSSI = -50


class WifiRadioStation(NamedTuple):
    mac_address: bytes
    rssi: int
    ipv4_address: IPv4Address | None


def _bytes(text: str | bytes) -> bytes:
    return text.encode() if isinstance(text, str) else bytes(memoryview(text))


def _require(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise ValueError(f"{name} must be {least}-{most}")


class Radio:
    __slots__ = ("_point",)

    def __init__(self, point: AccessPoint) -> None:
        self._point = point

    @property
    def enabled(self) -> bool:
        return self._point.enabled

    @enabled.setter
    def enabled(self, enabled: bool) -> None:
        self._point.enable(bool(enabled))

    @property
    def tx_power(self) -> float:
        return self._point.tx_power

    @tx_power.setter
    def tx_power(self, dbm: float) -> None:
        if self.enabled and dbm >= LEAST_DBM:  # The board ignores a bad value without an error.
            self._point.tx_power = min(int(dbm * 4) / 4, MOST_DBM)

    def start_ap(
        self,
        ssid: str | bytes,
        password: str | bytes = b"",
        *,
        channel: int = 1,
        authmode: Iterable[AuthMode] = (),
        max_connections: int = 4,
    ) -> None:
        modes = frozenset(authmode)
        if not all(isinstance(mode, AuthMode) for mode in modes):
            raise TypeError("authmode must be of type AuthMode")
        name, secret = _bytes(ssid), _bytes(password)
        _require("ssid length", len(name), 1, 32)
        _require("channel", channel, 1, 13)
        security = SECURITY.get(modes) if modes else "WPA/WPA2" if secret else "open"
        if security != "open":
            _require("password length", len(secret), 8, 64)
        elif secret:
            raise ValueError("AuthMode.OPEN is not used with password")
        if len(secret) == 64 and secret.strip(hexdigits.encode()):
            raise ValueError("Invalid hex password")
        if security is None:
            raise ValueError("Invalid authmode")
        _require("max_connections", max_connections, 0, 10)
        self._point.set_offer(Offer(name, secret, security, max_connections))

    def stop_ap(self) -> None:
        self._point.set_offer(None)

    def set_ipv4_address_ap(
        self, *, ipv4: IPv4Address, netmask: IPv4Address, gateway: IPv4Address
    ) -> None:
        if not all(isinstance(each, IPv4Address) for each in (ipv4, netmask, gateway)):
            raise ValueError("Only IPv4 addresses supported")
        self._point.set_address(str(ipv4))

    @property
    def ap_active(self) -> bool:
        return self._point.is_up

    @property
    def ipv4_address_ap(self) -> IPv4Address | None:
        return IPv4Address(self._point.address) if self._point.is_up else None

    @property
    def stations_ap(self) -> list[WifiRadioStation] | None:
        if not self._point.broadcasting:
            return None
        leases = {mac: IPv4Address(address) for mac, address in self._point.leases.items()}
        macs = [station.mac for station in self._point.stations]
        return [WifiRadioStation(mac, RSSI, leases.get(mac)) for mac in macs]


def attributes(machine: Machine) -> dict[str, Any]:
    machine.network.access_point.enable(True)
    return {"radio": Radio(machine.network.access_point)}
