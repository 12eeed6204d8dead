"""A phone, or anything else, on the simulated box's Wi-Fi.

    phone = Client(simulator)
    phone.join()
    reply = phone.request("POST", "/seat", b"3")  # The clock runs until it is answered.

Only `request`, `exchange` and `resolve` move the clock. For several clients at once, call `begin`
on each, and then `read` on their connections between the simulator's waits.
"""

import gzip
import struct
from collections.abc import Mapping
from ipaddress import IPv4Address
from typing import NamedTuple, Protocol

from ronda.simulator.access_point import Station
from ronda.simulator.network import BUFFER_BYTES, Network, Stream

HTTP_PORT, DNS_PORT = 80, 53
FIRST_PORT, PORTS = 49152, 16384
RETRY_MS = 1000  # The wait after an attempt to connect that got no answer.
STEP_MS = 4
PATIENCE_MS = 15_000


class SimulatedBox(Protocol):
    """What a phone needs of a `Simulator`, which in turn owns the phones."""

    network: Network

    @property
    def now(self) -> int: ...
    def wait(self, ms: float) -> None: ...
    def settle(self) -> None: ...


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]  # By lower-case name.
    body: bytes  # Unzipped.
    raw: bytes  # All that the box sent.


def read_reply(raw: bytes, head_only: bool = False) -> Reply:
    """Raises ConnectionError unless the reply is whole."""
    head, end, body = raw.partition(b"\r\n\r\n")
    if not end:
        raise ConnectionError("the box sent no reply")
    first, *lines = head.decode().split("\r\n")
    fields = (line.split(": ", 1) for line in lines)
    headers = {name.lower(): value for name, value in fields}
    if len(body) != (0 if head_only else int(headers["content-length"])):
        raise ConnectionError("the reply is not as long as its head says")
    if body and headers.get("content-encoding") == "gzip":
        body = gzip.decompress(body)
    return Reply(int(first.split()[1]), headers, body, raw)


class Connection:
    """The client's end of a TCP connection. Bytes move only when one of its methods is called."""

    def __init__(self, simulator: SimulatedBox, stream: Stream, port: int) -> None:
        self.received = b""  # All that `read` has returned.
        self.unsent = bytearray()  # What the box has had no room for yet.
        self.established = False
        self._simulator, self._stream, self._port = simulator, stream, port
        self._next_try = 0
        self._closing = False
        self._push()

    @property
    def was_reset(self) -> bool:
        return self._stream.was_reset

    @property
    def ended(self) -> bool:
        """Whether there will never be more to read."""
        stream = self._stream
        all_read = stream.board_closed and not stream.to_client
        return all_read or stream.was_reset or not stream.station.in_reach

    def send(self, data: bytes) -> None:
        self.unsent += data
        self._push()

    def read(self, most: int = BUFFER_BYTES) -> bytes:
        """What has arrived. A client that does not read fills the box's send buffer."""
        stream = self._stream
        data = bytes(stream.to_client[:most]) if stream.station.in_reach else b""
        del stream.to_client[: len(data)]
        self.received += data
        self._push()
        return data

    def close(self) -> None:
        """Send no more. The reply can still be read."""
        self._closing = True
        self._push()

    def abort(self) -> None:
        if self._stream.station.in_reach:
            self._stream.reset()

    def _push(self) -> None:
        stream, now = self._stream, self._simulator.now
        if stream.was_reset or not stream.station.in_reach:
            return
        if not self.established and now >= self._next_try:
            self.established = self._simulator.network.connect(stream, self._port)
            self._next_try = now + RETRY_MS
        if not self.established or stream.was_reset:
            return
        if stream.board_closed and self.unsent:
            stream.reset()
            return
        room = BUFFER_BYTES - len(stream.to_board)
        stream.to_board += self.unsent[:room]
        del self.unsent[:room]
        stream.client_closed = self._closing and not self.unsent


class Client:
    """A method that needs the network raises ConnectionError while the client is not on it."""

    def __init__(self, simulator: SimulatedBox, mac: bytes | None = None) -> None:
        self._simulator = simulator
        self._network = simulator.network
        self._point = simulator.network.access_point
        self._network.clients_made += 1
        self.mac = mac or b"\x02\x00" + self._network.clients_made.to_bytes(4)
        self.cookies: dict[str, str] = {}  # `begin` sends them, and `finish` keeps new ones.
        self._station: Station | None = None
        self._ports_used = 0

    @property
    def joined(self) -> bool:
        """This turns false when the box stops its radio, sleeps or loses power."""
        return self._station is not None and self._station.in_reach

    @property
    def address(self) -> str:
        return self._present().address

    def join(self, name: str | None = None, password: str | None = None) -> bool:
        """Returns True if it got on. A name or password that is left out is taken to be right."""
        offer = self._point.offer
        if offer is None:
            return False
        given = ((name, offer.name), (password, offer.password))
        if any(text is not None and text.encode() != right for text, right in given):
            return False
        self._station = self._point.join(self.mac)
        return self.joined

    def leave(self) -> None:
        """Sign off. The box's sockets to this client hear nothing more."""
        if self._station:
            self._point.drop(self._station)

    def vanish(self) -> None:
        """Go out of range. The box keeps its place on the network for five minutes."""
        if self._station:
            self._point.lose(self._station)

    def connect(self, port: int = HTTP_PORT) -> Connection:
        return Connection(self._simulator, Stream(self._present(), self._new_port()), port)

    def begin(
        self, method: str, target: str, body: bytes = b"", headers: Mapping[str, str] | None = None
    ) -> Connection:
        """Send a request as a browser on the box's own page would, and do not wait."""
        fields = {"Host": self._point.address, "Accept-Encoding": "gzip, deflate"}
        if self.cookies:
            fields["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        if method == "POST":
            fields |= {"Origin": f"http://{self._point.address}", "Content-Length": str(len(body))}
        lines = [f"{name}: {value}\r\n" for name, value in {**fields, **(headers or {})}.items()]
        connection = self.connect()
        connection.send(f"{method} {target} HTTP/1.1\r\n{''.join(lines)}\r\n".encode() + body)
        return connection

    def finish(self, connection: Connection, head_only: bool = False) -> Reply:
        """The reply on a connection that has ended. Raises ConnectionError unless it is whole."""
        reply = read_reply(connection.received, head_only)
        for line in reply.raw.partition(b"\r\n\r\n")[0].decode().split("\r\n"):
            if line.startswith("Set-Cookie: "):
                name, _, value = line.removeprefix("Set-Cookie: ").split(";")[0].partition("=")
                self.cookies[name] = value
        return reply

    def request(
        self, method: str, target: str, body: bytes = b"", headers: Mapping[str, str] | None = None
    ) -> Reply:
        """One whole request, while the clock runs. It follows no redirect."""
        connection = self.begin(method, target, body, headers)
        self._run_to_end(connection)
        return self.finish(connection, method == "HEAD")

    def exchange(self, data: bytes) -> bytes:
        """Send any bytes, and run the clock until the box closes. Returns all that it sent."""
        connection = self.connect()
        connection.send(data)
        self._run_to_end(connection)
        return connection.received

    def send_datagram(self, data: bytes, port: int = DNS_PORT) -> list[bytes]:
        """Returns a list, in which the box's answer will be put."""
        answers: list[bytes] = []
        sender = (self.address, self._new_port())
        self._network.inboxes[sender] = answers.append
        self._network.deliver(data, sender, port)
        return answers

    def resolve(self, name: str) -> str | None:
        """The address that the box's DNS gives for a name, while the clock runs."""
        labels = b"".join(bytes([len(label)]) + label for label in name.encode().split(b"."))
        header = struct.pack(">6H", 1, 0x0100, 1, 0, 0, 0)
        answers = self.send_datagram(header + labels + b"\0" + struct.pack(">HH", 1, 1))
        deadline = self._simulator.now + RETRY_MS
        while not answers and self._simulator.now < deadline:
            self._simulator.wait(STEP_MS)
        found = answers and struct.unpack_from(">6H", answers[0])[3]
        return str(IPv4Address(answers[0][-4:])) if found else None

    def _run_to_end(self, connection: Connection) -> None:
        deadline = self._simulator.now + PATIENCE_MS
        while not connection.ended:
            if self._simulator.now >= deadline:
                connection.abort()
                raise TimeoutError(f"the box did not answer in {PATIENCE_MS} ms")
            self._simulator.wait(STEP_MS)
            connection.read()

    def _present(self) -> Station:
        if self._station is None or not self.joined:
            raise ConnectionError("the client is not on the box's network")
        return self._station

    def _new_port(self) -> int:
        self._ports_used += 1
        return FIRST_PORT + self._ports_used % PORTS
