"""One client's socket: it reads a request, sends the reply and closes, a step at a time."""

from errno import EAGAIN

from net import limits
from net.request import Reader, RefusedError
from net.response import refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from socketpool import Socket

    from net.request import Request
    from net.response import Response

READING, READY, SENDING, DRAINING, CLOSED = range(5)
FROM_THE_END = 2


class Connection:
    def __init__(self, socket: "Socket", address: str, scratch: memoryview) -> None:
        socket.settimeout(0)
        self.address = address
        self.state = READING
        self.request: "Request | None" = None
        # How long it has waited for the client to finish its request or take more of the reply.
        self.waited_ms = 0
        self._age_ms = 0
        self._socket = socket
        self._scratch = scratch
        self._reader = Reader(address)
        self._unsent = memoryview(b"")
        self._file: "BinaryIO | None" = None

    def step(self, elapsed_ms: int) -> None:
        """Do what needs no waiting. Time limits come last, so a slow pass drops no client."""
        self.waited_ms += elapsed_ms
        self._age_ms += elapsed_ms
        try:
            if self.state == READING:
                self._read()
            if self.state == SENDING:
                self._send()
            if self.state == DRAINING:
                self._drain()
        except OSError:  # The client has gone.
            self.close()

    def reply(self, response: "Response") -> None:
        self._close_file()  # An earlier reply may have failed halfway.
        request = self.request
        head_only = request is not None and request.method == "HEAD"
        if response.file is None:
            data = response.head(len(response.body)) + (b"" if head_only else response.body)
        else:
            takes_gzip = request is not None and _takes_gzip(request)
            file, gzipped = _open(response.file, takes_gzip)
            if file is None:
                self.reply(refusal(404))
                return
            self._file = file
            data = response.head(file.seek(0, FROM_THE_END), gzipped)
            file.seek(0)
            if head_only:
                self._close_file()
        self._unsent = memoryview(data)
        self._enter(SENDING)

    def close(self) -> None:
        self._socket.close()
        self._close_file()
        self.state = CLOSED

    def _enter(self, state: int) -> None:
        self.state = state
        self.waited_ms = 0

    def _read(self) -> None:
        count = self._receive()
        try:
            if count:
                self.request = self._reader.feed(bytes(self._scratch[:count]))
        except RefusedError as refused:
            self.reply(refusal(refused.args[0]))
            return
        if self.request:
            self._enter(READY)
        elif self.waited_ms >= limits.REQUEST_MS:
            self.reply(refusal(408))

    def _send(self) -> None:
        if not self._unsent and self._file:
            self._unsent = memoryview(self._file.read(limits.CHUNK_BYTES))
            if len(self._unsent) < limits.CHUNK_BYTES:
                self._close_file()
        try:
            if self._unsent:
                sent = self._socket.send(self._unsent[: limits.CHUNK_BYTES])
                self._unsent = self._unsent[sent:]
                self.waited_ms = 0
        except OSError as error:
            if error.errno != EAGAIN:
                raise
        if not self._unsent and not self._file:
            self._enter(DRAINING)
        elif self.waited_ms >= limits.STALL_MS or self._age_ms >= limits.LIFE_MS:
            self.close()

    def _drain(self) -> None:
        """Closing with input unread would reset the connection, and lose the reply."""
        if not self._receive() or self.waited_ms >= limits.DRAIN_MS:
            self.close()

    def _receive(self) -> int:
        try:
            return self._socket.recv_into(self._scratch, len(self._scratch))
        except OSError as error:
            if error.errno != EAGAIN:
                raise
            return 0

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
            self._file = None


def _takes_gzip(request: "Request") -> bool:
    return "gzip" in request.headers.get("accept-encoding", "").replace(" ", "").split(",")


def _open(path: str, takes_gzip: bool) -> "tuple[BinaryIO | None, bool]":
    """The file in the form that suits the client best, and whether that is gzip."""
    for gzipped in (takes_gzip, not takes_gzip):
        try:
            return open(path + ".gz" if gzipped else path, "rb"), gzipped
        except OSError:
            pass
    return None, False
