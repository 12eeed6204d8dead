"""`ronda flash`: put the firmware on a board's CIRCUITPY drive."""

import argparse
from functools import partial
from pathlib import Path

from ronda.errors import RondaError
from ronda.flashing.drive import find_drive, open_drive
from ronda.flashing.install import install
from ronda.flashing.plan import check_plan, make_plan
from ronda.flashing.tree import firmware_tree, owner_tree


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive", nargs="?", type=Path, metavar="DRIVE", help="default: the one connected board"
    )
    parser.add_argument(
        "--mpy-cross",
        type=Path,
        metavar="PATH",
        help="CircuitPython's compiler: the box then starts sooner",
    )


def run(arguments: argparse.Namespace) -> int:
    report = partial(print, flush=True)
    try:
        drive = open_drive(arguments.drive or find_drive())
        report(f"{drive.path}: {drive.board_id}, CircuitPython {drive.version}")
        firmware = firmware_tree(drive.board_id, mpy_cross=arguments.mpy_cross)
        plan = make_plan(drive.path, firmware, owner_tree())
    except OSError as error:
        raise RondaError(f"cannot read {error.filename}: {error.strerror}") from error
    if plan.changes_nothing:
        report("Already up to date.")
        return 0
    check_plan(plan)
    install(plan, report)
    report("Written and verified. Eject the drive, then press the board's reset button.")
    return 0
