"""The board's TCP and UDP, between its `socketpool` and simulated clients. Nothing takes time."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from ronda.simulator.access_point import AccessPoint, Station
from ronda.simulator.clock import MS, Clock

SOCKETS = 8
WAITING_CONNECTIONS = WAITING_DATAGRAMS = 6
BUFFER_BYTES = 5760  # Each way.
TIME_WAIT = 120_000 * MS
TCP, UDP = 1, 2


@dataclass(eq=False)
class Stream:
    """A TCP connection."""

    station: Station
    client_port: int
    to_board: bytearray = field(default_factory=bytearray)
    to_client: bytearray = field(default_factory=bytearray)
    client_closed: bool = False
    board_closed: bool = False
    was_reset: bool = False

    def reset(self) -> None:
        self.was_reset = True
        self.to_board.clear()
        self.to_client.clear()


@dataclass(eq=False)
class Endpoint:
    """One of the board's sockets."""

    kind: int
    host: str = ""
    port: int | None = None
    backlog: int | None = None  # This is set once it listens.
    stream: Stream | None = None  # This is set if it came from `accept`.
    waiting: deque[Stream] = field(default_factory=deque)
    datagrams: deque[tuple[bytes, tuple[str, int]]] = field(default_factory=deque)


class Network:
    def __init__(self, clock: Clock, radio_changed: Callable[[], None]) -> None:
        self.access_point = AccessPoint(clock, radio_changed)
        self.endpoints: list[Endpoint] = []
        self.clients_made = 0
        # Where a datagram for a client's address and port is put.
        self.inboxes: dict[tuple[str, int], Callable[[bytes], None]] = {}
        self._clock = clock
        self._time_wait: dict[int | None, int] = {}

    # For the board.

    def open(self, kind: int) -> Endpoint | None:
        if len(self.endpoints) == SOCKETS:
            return None
        self.endpoints.append(Endpoint(kind))
        return self.endpoints[-1]

    def close(self, endpoint: Endpoint) -> None:
        if endpoint not in self.endpoints:
            return
        self.endpoints.remove(endpoint)
        for waiting in endpoint.waiting:
            waiting.reset()
        if stream := endpoint.stream:
            stream.board_closed = True
            if stream.to_board:
                stream.reset()
            elif not (stream.client_closed or stream.was_reset):
                self._time_wait[endpoint.port] = self._clock.now + TIME_WAIT

    def is_taken(self, kind: int, port: int, reuse: bool) -> bool:
        users = [each for each in self.endpoints if (each.kind, each.port) == (kind, port)]
        if reuse:
            return any(each.backlog is not None for each in users)
        return bool(users) or kind == TCP and self._clock.now < self._time_wait.get(port, 0)

    def shut_down(self) -> None:
        """Close every socket, as the board does when code.py ends."""
        for endpoint in list(self.endpoints):
            self.close(endpoint)
        self.access_point.reset()

    def reset(self) -> None:
        self.shut_down()
        self._time_wait.clear()

    # For clients.

    def connect(self, stream: Stream, port: int) -> bool:
        """Whether the attempt was answered, which may be with a reset."""
        listener = self._bound(TCP, port)
        if listener is None or listener.backlog is None:
            stream.reset()
        elif len(listener.waiting) >= listener.backlog:
            return False
        elif len(listener.waiting) >= WAITING_CONNECTIONS:
            stream.reset()
        else:
            listener.waiting.append(stream)
        return True

    def deliver(self, data: bytes, sender: tuple[str, int], port: int) -> None:
        endpoint = self._bound(UDP, port)
        if endpoint and len(endpoint.datagrams) < WAITING_DATAGRAMS:
            endpoint.datagrams.append((data, sender))

    def _bound(self, kind: int, port: int) -> Endpoint | None:
        hosts = ("", "0.0.0.0", self.access_point.address)
        for each in self.endpoints:
            if (each.kind, each.port) == (kind, port) and each.host in hosts and not each.stream:
                return each
        return None
