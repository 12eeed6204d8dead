"""The ESP32-S3's radio: whether it is on, the network that it offers, and who has joined."""

from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Address
from typing import NamedTuple

from ronda.simulator.clock import MS, NEVER, Clock

DEFAULT_ADDRESS = "192.168.4.1"
DEFAULT_TX_POWER = 20.0
LEASES, POOL_SIZE = 8, 100
SILENCE = 300_000 * MS  # A station that is silent for this long is dropped.
START_UP = 5 * MS


class Offer(NamedTuple):
    name: bytes
    password: bytes
    security: str  # "open", "WPA", "WPA2" or "WPA/WPA2".
    most_stations: int


@dataclass(eq=False)
class Station:
    """One stay of a phone on the network."""

    mac: bytes
    address: str
    silent_since: int = NEVER  # When it went out of reach, if it has.

    @property
    def in_reach(self) -> bool:
        return self.silent_since == NEVER


class AccessPoint:
    def __init__(self, clock: Clock, changed: Callable[[], None]) -> None:
        self.enabled = False
        self.tx_power = DEFAULT_TX_POWER
        self.address = DEFAULT_ADDRESS
        self.offer: Offer | None = None
        self.leases: dict[bytes, str] = {}  # By MAC, the oldest first.
        self._clock = clock
        self._changed = changed
        self._stations: list[Station] = []
        self._leased = 0
        self._up_at = 0

    @property
    def broadcasting(self) -> bool:
        return self.enabled and self.offer is not None

    @property
    def is_up(self) -> bool:
        """Whether the firmware sees the network as up. It learns of that a little late."""
        return self.broadcasting and self._clock.now >= self._up_at

    @property
    def stations(self) -> list[Station]:
        now = self._clock.now
        self._stations = [each for each in self._stations if now - each.silent_since < SILENCE]
        return self._stations

    def enable(self, enabled: bool) -> None:
        if enabled != self.enabled:
            self.enabled, self.tx_power = enabled, DEFAULT_TX_POWER
            self._restart()
            self._changed()

    def set_offer(self, offer: Offer | None) -> None:
        self.offer = offer
        self._restart()

    def set_address(self, address: str) -> None:
        self.address = address
        self._restart_dhcp()

    def reset(self) -> None:
        self.enable(False)
        self.offer, self.address = None, DEFAULT_ADDRESS

    def join(self, mac: bytes) -> Station | None:
        """None if there is no network, or no room on it."""
        for earlier in [each for each in self.stations if each.mac == mac]:
            self.drop(earlier)
        if not (self.enabled and self.offer) or len(self.stations) >= self.offer.most_stations:
            return None
        station = Station(mac, self._lease(mac))
        self._stations.append(station)
        return station

    def drop(self, station: Station) -> None:
        self.lose(station)
        if station in self._stations:
            self._stations.remove(station)

    def lose(self, station: Station) -> None:
        station.silent_since = min(station.silent_since, self._clock.now)

    def _lease(self, mac: bytes) -> str:
        taken = {*self.leases.values(), *(station.address for station in self._stations)}
        while mac not in self.leases:
            address = str(IPv4Address(self.address) + 1 + self._leased % POOL_SIZE)
            self._leased += 1
            if address not in taken:
                self.leases[mac] = address
        if len(self.leases) > LEASES:
            del self.leases[next(iter(self.leases))]
        return self.leases[mac]

    def _restart(self) -> None:
        for station in list(self._stations):
            self.drop(station)
        self._restart_dhcp()
        self._up_at = self._clock.now + START_UP

    def _restart_dhcp(self) -> None:
        self.leases.clear()
        self._leased = 0
