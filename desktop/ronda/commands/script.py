"""`ronda script`: one command a line in, one line of JSON out."""

import argparse
import importlib
import json
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from ronda.errors import RondaError
from ronda.simulator import Simulator, commands
from ronda.simulator.drive import Drive

BOARDS = ("rp2040_oled", "esp32s3_tft", "pico_oled")
DEFAULT_SEATS = 6


def add_start_arguments(parser: argparse.ArgumentParser) -> None:
    """The flags that say which box to boot, and what to start on it."""
    add = parser.add_argument
    add("--board", choices=BOARDS, default=BOARDS[0], help="default: %(default)s")
    add("--seed", type=int, metavar="N", help="replace the board's entropy, so that a run repeats")
    add("--drive", type=Path, metavar="FOLDER", help="lay this folder's files over the drive")
    add("--language", type=str.lower, metavar="CODE", help="en, es, nb or vi")
    add("--game", metavar="NAME", help="start the first boot in this game, past the menus")
    add("--seats", type=int, metavar="N", help=f"for --game; default: {DEFAULT_SEATS}")
    add("--option", action="append", default=[], metavar="KEY=VALUE", help="for --game; repeatable")


def simulator_from(arguments: argparse.Namespace, *, strict: bool = False) -> Simulator:
    if arguments.drive is not None and not arguments.drive.is_dir():
        raise RondaError(f"--drive: {arguments.drive} is not a folder")
    return Simulator(
        arguments.board,
        arguments.seed,
        arguments.drive,
        settings=_language_settings(arguments),
        first_boot=_game_settings(arguments),
        strict=strict,
    )


def _language_settings(arguments: argparse.Namespace) -> dict[str, object]:
    if arguments.language is None:
        return {}
    files = Drive(None, arguments.drive).listdir("languages")
    known = [name.removesuffix(".txt") for name in files if name.endswith(".txt")]
    if arguments.language not in known:
        raise RondaError(f"--language must be one of {', '.join(known)}: {arguments.language!r}")
    return {"RONDA_LANGUAGE": arguments.language}


def _game_settings(arguments: argparse.Namespace) -> dict[str, object]:
    if arguments.game is None:
        if arguments.seats is not None or arguments.option:
            raise RondaError("--seats and --option need --game")
        return {}
    seats = DEFAULT_SEATS if arguments.seats is None else arguments.seats
    options = _options(arguments.option)
    report = importlib.import_module("ronda.report")
    report.check_start(arguments.drive, arguments.game, seats, options)
    return {
        "RONDA_GAME": arguments.game,
        "RONDA_SEATS": seats,
        "RONDA_OPTIONS": ", ".join(f"{key}={value}" for key, value in options.items()),
    }


def _options(pairs: Iterable[str]) -> dict[str, str]:
    options: dict[str, str] = {}
    for pair in pairs:
        key, _, value = (part.strip() for part in pair.lower().partition("="))
        if not key or not value:
            raise RondaError(f"--option needs KEY=VALUE, not {pair!r}")
        if options.setdefault(key, value) != value:
            raise RondaError(f"--option {key} is given twice")
    return options


def configure(parser: argparse.ArgumentParser) -> None:
    add_start_arguments(parser)
    parser.add_argument(
        "--strict", action="store_true", help="run every refresh and every pass of a long wait"
    )
    parser.epilog = f"Commands, one a line on standard input: {commands.USAGE}."


def run(arguments: argparse.Namespace) -> int:
    with simulator_from(arguments, strict=arguments.strict) as simulator:
        try:
            for line in _lines(simulator, sys.stdin.buffer):
                sys.stdout.buffer.write(line)
                sys.stdout.buffer.flush()
        except BrokenPipeError:
            # The reader has had enough, as `head` does. Keep the flush at exit quiet too.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _lines(simulator: Simulator, script: Iterable[bytes]) -> Iterator[bytes]:
    """Bytes both ways, so that the text is UTF-8 whatever the system's own encoding."""
    yield _report(simulator)
    for number, data in enumerate(script, start=1):
        try:
            line = data.decode("utf-8-sig")
            if commands.parse(line) is None:
                continue
            simulator.command(line)
        except UnicodeDecodeError as error:
            raise RondaError(f"line {number} is not UTF-8") from error
        except RondaError as error:
            raise RondaError(f"line {number}: {error}") from error
        yield _report(simulator)


def _report(simulator: Simulator) -> bytes:
    return json.dumps(simulator.line(), ensure_ascii=False).encode("utf-8", "replace") + b"\n"
