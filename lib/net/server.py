"""The box on its own network: HTTP on port 80, and DNS that leads every name there.

The server calls no handler. It hands each request back, so that the caller answers it from a
shallow frame: the board's stack is small.

    server = Server(radio.start(name, password), radio.address, report=parts.report)

    request = server.poll(elapsed_ms)  # Once in every pass of the loop.
    if request:
        try:
            server.answer(Response("Hello") if request.path == "/" else refusal(404))
        except Exception as error:
            server.fail(error)

    server.close()
    radio.stop()
"""

import select

from net import dns, limits
from net.allowance import Allowance
from net.connection import CLOSED, READING, READY, SENDING, Connection
from net.portal import intercept
from net.response import refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from socketpool import Socket, SocketPool

    from net.request import Request
    from net.response import Response

    class Poller(Protocol):
        """The board's `select.poll()`, which is not the computer's."""

        def register(self, socket: Socket, events: int) -> None: ...
        def unregister(self, socket: Socket) -> None: ...
        def ipoll(self, timeout_ms: int) -> Iterator[tuple[Socket, int]]: ...


HTTP_PORT = 80


class Server:
    """Raises OSError if a port is taken, as CircuitPython's web workflow can take 80.

    `is_seated` is given a phone's address, and decides whether Apple's probe passes.
    `report` is given each error for which a client gets a 500.
    """

    def __init__(
        self,
        pool: "SocketPool",
        address: str,
        is_seated: "Callable[[str], bool]" = lambda address: False,
        report: "Callable[[Exception], None]" = print,
    ) -> None:
        self._address = address
        self._is_seated = is_seated
        self._report = report
        self._scratch = memoryview(bytearray(limits.CHUNK_BYTES))
        self._allowance = Allowance()
        self._connections: "list[Connection]" = []  # The oldest first.
        self._asking: "Connection | None" = None  # The one whose request `poll` last gave out.
        self._bound: "list[Socket]" = []
        self._poller: "Poller" = select.poll()  # type: ignore[assignment]
        try:
            self._listener = self._bind(pool, pool.SOCK_STREAM, HTTP_PORT)
            self._listener.listen(limits.BACKLOG)
            self._names = self._bind(pool, pool.SOCK_DGRAM, dns.PORT)
        except Exception:
            self.close()
            raise

    @property
    def busy(self) -> bool:
        """Whether any client is connected."""
        return bool(self._connections)

    def poll(self, elapsed_ms: int) -> "Request | None":
        """Do a bounded piece of work, without waiting. With no client, it allocates nothing.

        Returns the oldest whole request, if there is one. Call `answer` or `fail` for it before
        the next poll. It is always for the box's own address, and has no foreign `Origin`. Any
        site can still make a browser send a GET, so only a POST may change anything.
        """
        self._allowance.tick(elapsed_ms)
        for connection in self._connections:
            connection.step(elapsed_ms)
        self._forget_closed()
        for _ in range(limits.ACCEPTS):
            if not (self._has_input(self._listener) and self._make_room()):
                break
            self._accept()
        for _ in range(limits.QUERIES):
            if not self._has_input(self._names):
                break
            self._answer_query()
        return self._next_request()

    def answer(self, response: "Response") -> None:
        """Begin to send the reply to the request that `poll` gave."""
        connection = self._asking
        if connection:  # It is gone if the request made the caller close the server.
            connection.reply(response)
            self._asking = None
            connection.step(0)
            self._forget_closed()

    def fail(self, error: Exception) -> None:
        """Report what went wrong with the request that `poll` gave, and answer it with a 500."""
        self._report(error)
        self.answer(refusal(500))

    def close(self) -> None:
        """Free every socket. It is safe to repeat, and to poll afterwards."""
        self._asking = None
        while self._connections:
            self._connections.pop().close()
        while self._bound:
            socket = self._bound.pop()
            self._poller.unregister(socket)
            socket.close()

    def _bind(self, pool: "SocketPool", kind: int, port: int) -> "Socket":
        socket = pool.socket(pool.AF_INET, kind)
        self._bound.append(socket)
        self._poller.register(socket, select.POLLIN)
        socket.settimeout(0)
        # Without this, the port would stay taken for two minutes after the last reply.
        socket.setsockopt(pool.SOL_SOCKET, pool.SO_REUSEADDR, 1)
        socket.bind((self._address, port))
        return socket

    def _has_input(self, socket: "Socket") -> bool:
        """Trying the socket itself would allocate an exception, and `ipoll` allocates nothing."""
        for event in self._poller.ipoll(0):
            if event[0] is socket:
                return True
        return False

    def _make_room(self) -> bool:
        """Whether a socket is free, if need be by dropping a client that holds the others up."""
        if len(self._connections) < limits.CONNECTIONS:
            return True
        addresses = [connection.address for connection in self._connections]
        slowest, most = None, 0
        for connection in self._connections:
            held = addresses.count(connection.address)
            greedy = held > limits.SHARE and connection.state == READING
            patience = limits.OVER_SHARE_MS if greedy else limits.CROWDED_MS
            if held > most and connection.state != READY and connection.waited_ms >= patience:
                slowest, most = connection, held
        if slowest:
            if most > limits.SHARE and slowest.state == SENDING:
                self._allowance.use_up(slowest.address)  # Otherwise it takes the socket again.
            slowest.close()
            self._forget_closed()
        return slowest is not None

    def _accept(self) -> None:
        try:
            socket, (address, _) = self._listener.accept()
        except OSError:  # The client gave up meanwhile.
            return
        connection = Connection(socket, address, self._scratch)
        self._connections.append(connection)
        if not self._allowance.admits(address):
            connection.reply(refusal(429))
        connection.step(0)
        self._forget_closed()

    def _next_request(self) -> "Request | None":
        """Takes the oldest whole request. If it is for the captive portal, it is answered here."""
        for connection in self._connections:
            request = connection.request
            if request and connection.state == READY:
                self._asking = connection
                try:
                    response = intercept(request, self._address, self._is_seated)
                    if not response:
                        return request
                    self.answer(response)
                except Exception as error:  # No request may stop the game.
                    self.fail(error)
                break
        return None

    def _forget_closed(self) -> None:
        index = len(self._connections)
        while index:
            index -= 1
            if self._connections[index].state == CLOSED:
                self._connections.pop(index)

    def _answer_query(self) -> None:
        try:
            count, sender = self._names.recvfrom_into(self._scratch[: dns.QUERY_BYTES])
            reply = dns.answer(bytes(self._scratch[:count]), self._address)
            if reply:
                self._names.sendto(reply, sender)
        except OSError:  # The datagram is lost, and the phone will ask again.
            pass
