"""Serves the page on loopback, and refuses requests from any other site."""

import asyncio
import contextlib
import errno
import json
from collections.abc import AsyncIterator
from pathlib import Path

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from ronda.errors import RondaError
from ronda.web import names
from ronda.web.recording import FILE_NAME
from ronda.web.table import Page, Table

HOST = "127.0.0.1"
STATIC = Path(__file__).parent / "static"
# Stated here because on Windows `mimetypes` asks the registry, which often has scripts wrong.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'self'; img-src 'self' data:; frame-src http://{HOST}:*; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
LARGEST_MESSAGE = 8192
TABLE = web.AppKey("table", Table)


@web.middleware
async def only_our_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site can aim a request at loopback, or point a name of its own there."""
    host = request.headers.get("Host", "")
    if host.partition(":")[0].lower() not in (HOST, "localhost"):
        raise web.HTTPForbidden(text=f"Open the simulator at {HOST} or localhost.")
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        raise web.HTTPForbidden(text="Only the simulator's own page may use it.")
    return await handler(request)


async def static_file(request: web.Request) -> web.Response:
    name = request.match_info["name"] or "index.html"
    for path in STATIC.iterdir():
        if path.name == name and path.suffix in TYPES:
            text = path.read_text(encoding="utf-8")
            return web.Response(text=text, content_type=TYPES[path.suffix], headers=HEADERS)
    raise web.HTTPNotFound


async def presses(request: web.Request) -> web.Response:
    download = {"Content-Disposition": f'attachment; filename="{FILE_NAME}"'}
    return web.Response(text=await request.app[TABLE].presses(), headers=HEADERS | download)


async def name_notes(request: web.Request) -> web.Response:
    typed = request.query.get("typed", "")
    notes = {"fault": names.fault(typed), "warning": names.warning(typed)}
    return web.json_response(notes, headers=HEADERS)


async def socket(request: web.Request) -> web.WebSocketResponse:
    table = request.app[TABLE]
    page = Page(web.WebSocketResponse(max_msg_size=LARGEST_MESSAGE, compress=False))
    await page.socket.prepare(request)
    table.join(page)
    try:
        async for message in page.socket:
            if message.type is WSMsgType.TEXT:
                try:
                    table.receive(page, json.loads(message.data))
                except (ValueError, RecursionError):
                    table.receive(page, None)
    finally:
        table.leave(page)
    return page.socket


@contextlib.asynccontextmanager
async def serving(table: Table, port: int) -> AsyncIterator[str]:
    """Listen, and give the page's address."""
    app = web.Application(middlewares=[only_our_page])
    app[TABLE] = table
    app.router.add_get("/socket", socket)
    app.router.add_get("/presses", presses)
    app.router.add_get("/names", name_notes)
    app.router.add_get("/{name:[^/]*}", static_file)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await listen(runner, port)
        port = runner.addresses[0][1]
        table.origins = f"http://{HOST}:{port} http://localhost:{port}"
        yield f"http://{HOST}:{port}/"
    finally:
        await asyncio.gather(*(page.socket.close() for page in table.pages))
        await runner.cleanup()


async def listen(runner: web.AppRunner, port: int) -> None:
    try:
        await web.TCPSite(runner, HOST, port).start()
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        why = "is taken, perhaps by another simulator" if taken else f"is barred ({error.strerror})"
        raise RondaError(f"port {port} {why}. Choose another with --port, or 0 for any") from error
