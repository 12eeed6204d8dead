"""`ronda sim`: the box on a table, in a browser."""

import argparse
import asyncio
import contextlib
import threading
import webbrowser

from ronda.commands.script import add_start_arguments
from ronda.errors import RondaError
from ronda.web.server import serving
from ronda.web.table import Table

DEFAULT_PORT = 8323


def configure(parser: argparse.ArgumentParser) -> None:
    add_start_arguments(parser)
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help="0 for any free one; default: %(default)s"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")


def run(arguments: argparse.Namespace) -> int:
    if not 0 <= arguments.port <= 65535:
        raise RondaError(f"--port must be from 0 to 65535, not {arguments.port}")
    with contextlib.closing(Table(arguments)) as table, contextlib.suppress(KeyboardInterrupt):
        asyncio.run(serve(table, arguments))
    return 0


async def serve(table: Table, arguments: argparse.Namespace) -> None:
    async with serving(table, arguments.port) as address:
        print(f"Ronda is at {address} (Ctrl+C stops it)", flush=True)
        if not arguments.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        await table.run()
