"""The command line: finds the subcommand, and turns its errors into messages."""

import argparse
import importlib
import sys
from collections.abc import Sequence

from ronda.errors import RondaError

COMMANDS = {
    "sim": "play in a browser, on the real firmware",
    "script": "drive the firmware from standard input, and print JSON",
    "flash": "put the firmware on a board's CIRCUITPY drive",
    "bundle": "write a zip for each board, to install by dragging",
    "check": "check settings.toml, house rules, games, and what else is on a drive",
    "emulate": "run the firmware on a CircuitPython image in an RP2040 emulator",
    "bench": "measure memory, presses, response and battery life",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="ronda", description="Ronda, the party-table box.")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported: Blinka and the emulator are slow to load.
        if words[:1] == [name]:
            command = importlib.import_module(f"ronda.commands.{name}")
            command.configure(subparser)
            subparser.set_defaults(run=command.run)
    arguments = parser.parse_args(words)
    try:
        return int(arguments.run(arguments))
    except RondaError as error:
        print(f"ronda {words[0]}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
