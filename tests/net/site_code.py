"""The code.py of the tests' board."""

import json

from hw.parts import Parts
from hw.radio import Radio
from net.response import JSON, Response
from net.server import Server

handled, errors, seated = [], [], set()
passes = []  # How many requests had been handled at the end of each pass in which one was.


def handle(request):
    handled.append(request)
    if request.path.startswith("/file/"):
        return Response(file=request.path[5:])
    if request.path == "/long":
        return Response(b"0123456789" * 2000)
    if request.path == "/fail":
        raise KeyError("fault")
    if request.path == "/nothing":
        return None
    seen = [request.method, request.path, request.query, request.cookies, request.body.hex()]
    response = Response(json.dumps(seen + [request.address]), JSON)
    if "cookie" in request.query:
        response.set_cookie("phone", request.query["cookie"], 60)
    return response


def start():
    pool = radio.start("Ronda", "salud-1234")
    return Server(pool, radio.address, lambda address: address in seated, errors.append)


radio = Radio()
server = start()
parts = Parts()
while True:
    before = len(handled)
    request = server.poll(parts.lap())
    if request:
        try:
            server.answer(handle(request))
        except Exception as error:
            server.fail(error)
    if len(handled) > before:
        passes.append(len(handled) - before)
    parts.rest()
