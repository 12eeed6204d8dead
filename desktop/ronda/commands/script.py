"""`ronda script`: one command a line in, one line of JSON out."""

import argparse
import json
import os
import sys
from collections.abc import Iterable, Iterator

from ronda.errors import RondaError
from ronda.simulator import commands
from ronda.simulator.scripted import Scripted
from ronda.start_flags import add_start_arguments, simulator_from


def configure(parser: argparse.ArgumentParser) -> None:
    add_start_arguments(parser)
    parser.add_argument(
        "--strict", action="store_true", help="run every refresh and every pass of a long wait"
    )
    parser.epilog = f"Commands, one a line on standard input: {commands.USAGE}."


def run(arguments: argparse.Namespace) -> int:
    with simulator_from(arguments, strict=arguments.strict) as simulator:
        return serve(simulator)


def serve(box: Scripted) -> int:
    """Obey standard input until it ends."""
    try:
        for line in _lines(box, sys.stdin.buffer):
            sys.stdout.buffer.write(line)
            sys.stdout.buffer.flush()
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Keep the flush at exit quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _lines(box: Scripted, script: Iterable[bytes]) -> Iterator[bytes]:
    """Bytes both ways, so that the text is UTF-8 whatever the system's own encoding."""
    yield _report(box)
    for number, data in enumerate(script, start=1):
        try:
            line = data.decode("utf-8-sig")
            if commands.parse(line) is None:
                continue
            box.command(line)
        except UnicodeDecodeError as error:
            raise RondaError(f"line {number} is not UTF-8") from error
        except RondaError as error:
            raise RondaError(f"line {number}: {error}") from error
        yield _report(box)


def _report(box: Scripted) -> bytes:
    return json.dumps(box.line(), ensure_ascii=False).encode("utf-8", "replace") + b"\n"
