"""`ronda emulate`: the commands of `ronda script`, on CircuitPython itself."""

import argparse
from pathlib import Path

from ronda.commands.script import add_game_arguments, serve, start_settings
from ronda.emulator import require_emulator
from ronda.simulator.commands import USAGE


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--uf2", type=Path, required=True, metavar="FILE", help="CircuitPython for an RP2040 board")
    add("--mpy-cross", type=Path, metavar="PATH", help="compile the modules, as ronda flash can")
    add_game_arguments(parser)
    parser.epilog = f"Commands, one a line on standard input: {USAGE}."


def run(arguments: argparse.Namespace) -> int:
    require_emulator()
    from ronda.emulator.emulator import Emulator, flashed

    settings, first_boot = start_settings(arguments)
    uf2, firmware = arguments.uf2, flashed(arguments.uf2, arguments.mpy_cross)
    return serve(Emulator(uf2, arguments.seed, arguments.drive, settings, first_boot, firmware))
