"""The server under requests of every sort: its replies, its heap, and its garbage at rest.

Arguments: how many requests. The sockets are stand-ins.
"""

import gc
import json
import sys

from meter_host import live_bytes
from stand_in_sockets import Pool, Select, Socket, statuses

import net.server
from net.response import JSON, Response
from net.server import Server

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from net.request import Request

ADDRESS = "192.0.2.1"
PASS_MS = 8
WARM_UP = 190
RESTING_PASSES = 100
HEAD = b" HTTP/1.1\r\nHost: 192.0.2.1\r\nCookie: phone=#\r\nX-#: #\r\n"
# Each # becomes the request's number, which would show if anything kept its names or values.
REQUESTS = (
    b"GET /view?n#=%C3%B1+#" + HEAD + b"\r\n",
    b"POST /act" + HEAD + b"Content-Length: 3\r\n\r\n[1]",
    b"GET /file" + HEAD + b"\r\n",
    b"GET /# HTTP/1.1\r\nHost: #.example\r\n\r\n",
    b"POST /" + HEAD + b"Origin: http://#.example\r\n\r\n",
    b"GET /?a=%zz" + HEAD + b"\r\n",
    b"GET /" + HEAD + b"X: \xff\r\n\r\n",
    b"\x16\x03\x01",
    b"GET /" + HEAD + b"x" * 2100,
    b"GET /unfinished",
)


def handle(request: "Request") -> Response:
    if request.path == "/file":
        return Response(file="fonts/6x12.bin")
    response = Response(json.dumps([request.query, request.cookies]), JSON)
    response.set_cookie("phone", request.cookies["phone"], 60)
    return response


def one_pass(server: Server) -> None:
    request = server.poll(PASS_MS)
    if request:
        server.answer(handle(request))


def serve(server: Server, pool: Pool, first: int, last: int) -> int:
    """What is left on the heap after those requests."""
    listener, names = pool.sockets
    for number in range(first, last):
        sender = (f"192.0.2.{2 + number % 10}", 50000)
        request = REQUESTS[number % len(REQUESTS)].replace(b"#", str(number).encode())
        listener.waiting.append((Socket(request), sender))
        names.waiting.append(sender)
        while listener.waiting:
            one_pass(server)
    while server.busy:
        one_pass(server)
    return live_bytes()


def allocated() -> int:
    return int(gc.mem_alloc())  # type: ignore[attr-defined]


def garbage_at_rest() -> int:
    """With MicroPython's own `select`, after one request of each sort."""
    pool: "Any" = Pool()
    server = Server(pool, ADDRESS)
    serve(server, pool, 0, len(REQUESTS))
    gc.disable()
    before = allocated()
    for _ in range(RESTING_PASSES):
        one_pass(server)
    garbage = allocated() - before
    gc.enable()
    return garbage


def growth(requests: int) -> int:
    net.server.select = Select()  # type: ignore[attr-defined, assignment]
    pool: "Any" = Pool()
    server = Server(pool, ADDRESS)
    before = serve(server, pool, 0, WARM_UP)
    return serve(server, pool, WARM_UP, WARM_UP + requests) - before


figures = {"garbage_at_rest": garbage_at_rest(), "growth": growth(int(sys.argv[1]))}
print(json.dumps({"figures": figures, "replies": statuses}))
