"""`ronda emulate`: the commands of `ronda script`, on CircuitPython itself."""

import argparse
import sys
from functools import partial
from pathlib import Path

from ronda.commands.flash import add_form_arguments, wants_source
from ronda.commands.script import serve
from ronda.emulator import require_emulator
from ronda.simulator.commands import USAGE
from ronda.start_flags import add_game_arguments, start_settings


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--uf2", type=Path, required=True, metavar="FILE", help="CircuitPython for an RP2040 board")
    add_form_arguments(parser)
    add_game_arguments(parser)
    parser.epilog = f"Commands, one a line on standard input: {USAGE}."


def run(arguments: argparse.Namespace) -> int:
    require_emulator()
    from ronda.emulator.emulator import Emulator, flashed
    from ronda.emulator.image import read_uf2

    settings, first_boot = start_settings(arguments)
    uf2 = arguments.uf2
    image = read_uf2(uf2)
    source = wants_source(arguments, image.board_id, image.version, partial(print, file=sys.stderr))
    firmware = flashed(uf2, arguments.mpy_cross, source=source)
    return serve(Emulator(uf2, arguments.seed, arguments.drive, settings, first_boot, firmware))
