"""Real sockets on this computer, joined to those of a simulated box."""

import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from ipaddress import IPv4Address
from typing import NamedTuple, Self

from ronda.bridge.addresses import LOOPBACK, own_address
from ronda.bridge.heads import CookieJar, HeadEditor, from_box, to_box
from ronda.bridge.link import Link
from ronda.errors import RondaError
from ronda.simulator import Simulator
from ronda.simulator.client import Client

MOST_LINKS = MOST_QUERIES = 64
QUERY_MS = 1000
IDLE_MS = 300_000  # A real address that is idle for this long gives up its place on the Wi-Fi.
DATAGRAM_BYTES = 1472
STEP_MS = 4


class Query(NamedTuple):
    sender: tuple[str, int]
    answers: list[bytes]
    asked_at: int


class Bridge:
    """Each real address that connects becomes a phone on the box's Wi-Fi, with no password asked.

    Browsers on one computer share an address, so give each a bridge to make it a phone of its own.
    A port of 0 is any free one; DNS is served only if `dns_port` is given. `framed_by` is the
    origin of a page that may show the box's in a frame, which the box itself forbids. Frames
    share their browser's cookies whatever their ports, so such a bridge holds the cookies itself.

    It has no thread: call `pump` between the simulator's waits, or `run` to do both.
    """

    def __init__(
        self,
        simulator: Simulator,
        address: str = LOOPBACK,
        port: int = 0,
        dns_port: int | None = None,
        framed_by: str | None = None,
    ) -> None:
        self._address = own_address(address)
        self._simulator = simulator
        self._framed_by = framed_by
        self._phones: dict[str, Client] = {}
        self._heard_at: dict[str, int] = {}
        self._links: list[Link] = []
        self._queries: list[Query] = []
        with ExitStack() as sockets:
            try:
                self._http = sockets.enter_context(socket.create_server((address, port)))
                self._dns = None
                if dns_port is not None:
                    self._dns = sockets.enter_context(socket.socket(type=socket.SOCK_DGRAM))
                    self._dns.bind((address, dns_port))
                    self._dns.setblocking(False)
            except (OSError, OverflowError) as error:
                raise RondaError(f"cannot serve phones on {address}:{port}: {error}") from error
            self._sockets = sockets.pop_all()
        self._http.setblocking(False)
        self.port: int = self._http.getsockname()[1]
        self.dns_port: int | None = self._dns.getsockname()[1] if self._dns else None
        self._authority = address if self.port == 80 else f"{address}:{self.port}"
        self.url = f"http://{self._authority}/"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._drop_phones()
        self._sockets.close()

    def move_to(self, simulator: Simulator) -> None:
        """Serve another box at the same address."""
        self._drop_phones()
        self._simulator = simulator

    def pump(self) -> None:
        """Carry whatever is ready, both ways. It neither waits nor moves the clock."""
        self._drop_idle_phones()
        self._accept()
        for link in self._links:
            link.pump()
        self._links = [link for link in self._links if link.is_open]
        if self._dns:
            self._take_queries(self._dns)
            self._return_answers(self._dns)

    def run(self, until: Callable[[], bool], seconds: float) -> bool:
        """Run the box, no faster than real time, until a condition holds. False on a timeout."""
        deadline = time.monotonic() + seconds
        while not until() and time.monotonic() < deadline:
            self.pump()
            self._simulator.wait(STEP_MS)
            time.sleep(STEP_MS / 1000)
        return until()

    def _phone_at(self, address: str) -> Client | None:
        """None while the box's Wi-Fi is off or full."""
        phone = self._phones.get(address) or Client(self._simulator)
        if not (phone.joined or phone.join()):
            return None
        self._phones[address], self._heard_at[address] = phone, self._simulator.now
        return phone

    def _drop_phones(self) -> None:
        while self._links:
            self._links.pop().close()
        for phone in self._phones.values():
            phone.leave()
        self._phones, self._heard_at, self._queries = {}, {}, []

    def _drop_idle_phones(self) -> None:
        for address, heard_at in list(self._heard_at.items()):
            if self._simulator.now - heard_at >= IDLE_MS:
                self._phones[address].leave()
                del self._heard_at[address]

    def _accept(self) -> None:
        for _ in range(MOST_LINKS - len(self._links)):
            try:
                real, (address, _) = self._http.accept()
            except (BlockingIOError, ConnectionError):
                return
            if phone := self._phone_at(address):
                self._links.append(self._link(real, phone))
            else:
                real.close()

    def _link(self, real: socket.socket, phone: Client) -> Link:
        box = self._simulator.network.access_point.address
        inward = partial(to_box, bridge=self._authority, box=box)
        outward = partial(from_box, bridge=self._authority, box=box, framed_by=self._framed_by)
        if not self._framed_by:
            return Link(real, phone.connect(), HeadEditor(inward), HeadEditor(outward))
        jar = CookieJar(phone.cookies)
        editors = HeadEditor(inward, jar.send), HeadEditor(outward, jar.keep)
        return Link(real, phone.connect(), *editors)

    def _take_queries(self, real: socket.socket) -> None:
        with suppress(OSError):
            for _ in range(MOST_QUERIES - len(self._queries)):
                data, sender = real.recvfrom(DATAGRAM_BYTES)
                if phone := self._phone_at(sender[0]):
                    answers = phone.send_datagram(data)
                    self._queries.append(Query(sender, answers, self._simulator.now))

    def _return_answers(self, real: socket.socket) -> None:
        box = IPv4Address(self._simulator.network.access_point.address).packed
        for query in self._queries:
            for answer in query.answers:
                # An address record ends the reply, with its length and then the address.
                if answer.endswith(b"\0\4" + box):
                    answer = answer.removesuffix(box) + self._address.packed
                with suppress(OSError):
                    real.sendto(answer, query.sender)
        oldest = self._simulator.now - QUERY_MS
        self._queries = [q for q in self._queries if not q.answers and q.asked_at > oldest]
