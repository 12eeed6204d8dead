"""`ronda sim`: the box on a table, in a browser."""

import argparse
import asyncio
import contextlib
import threading
import webbrowser

from ronda.bridge.addresses import own_address
from ronda.errors import RondaError
from ronda.simulator.boards import BOARDS
from ronda.start_flags import add_start_arguments, start_settings
from ronda.web.phones import MOST_PHONES, has_radio
from ronda.web.server import serving
from ronda.web.table import Table

DEFAULT_PORT, DEFAULT_PHONES_PORT = 8323, 8324
LAST_PORT = 65535


def configure(parser: argparse.ArgumentParser) -> None:
    add_start_arguments(parser)
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help="0 for any free one; default: %(default)s"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    add = parser.add_argument_group("phones, on an ESP32-S3").add_argument
    add("--phones", type=int, default=0, metavar="N", help="put this many beside the table")
    add(
        "--serve-phones",
        metavar="ADDRESS",
        help="also serve real phones, with no password, at this IPv4 address of the computer",
    )
    add(
        "--phones-port",
        type=int,
        metavar="N",
        help=f"for --serve-phones; 0 for any free one; default: {DEFAULT_PHONES_PORT}",
    )


def run(arguments: argparse.Namespace) -> int:
    _require_range("--port", arguments.port, LAST_PORT)
    _prepare_phones(arguments)
    with contextlib.closing(Table(arguments)) as table, contextlib.suppress(KeyboardInterrupt):
        asyncio.run(serve(table, arguments))
    return 0


async def serve(table: Table, arguments: argparse.Namespace) -> None:
    async with serving(table, arguments.port) as address:
        for _ in range(arguments.phones):
            table.phones.add(table.origins)
        news = [f"Ronda is at {address} (Ctrl+C stops it)"]
        if arguments.serve_phones:
            url = table.phones.serve(arguments.serve_phones, arguments.phones_port)
            news.append(f"Phones open {url} (anyone who can reach it may ask for a seat)")
        print(*news, sep="\n", flush=True)
        if not arguments.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        await table.run()


def _prepare_phones(arguments: argparse.Namespace) -> None:
    """Check the phones' flags, and have the box start with its Wi-Fi on if they ask for any."""
    _require_range("--phones", arguments.phones, MOST_PHONES)
    if arguments.serve_phones is not None:
        own_address(arguments.serve_phones)
    elif arguments.phones_port is not None:
        raise RondaError("--phones-port needs --serve-phones")
    if arguments.phones_port is None:
        arguments.phones_port = DEFAULT_PHONES_PORT
    _require_range("--phones-port", arguments.phones_port, LAST_PORT)
    if not (arguments.phones or arguments.serve_phones):
        return
    if not has_radio(BOARDS[arguments.board]):
        raise RondaError(f"{arguments.board} has no radio: phones need --board esp32s3_tft")
    if "RONDA_PHONES" not in start_settings(arguments)[0]:
        arguments.set = [*arguments.set, "RONDA_PHONES=true"]


def _require_range(flag: str, value: int, most: int) -> None:
    if not 0 <= value <= most:
        raise RondaError(f"{flag} must be from 0 to {most}, not {value}")
