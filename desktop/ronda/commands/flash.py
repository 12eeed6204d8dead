"""`ronda flash`: put the firmware on a board's CIRCUITPY drive."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ronda.errors import RondaError
from ronda.flashing.compiler import is_checked
from ronda.flashing.drive import find_drive, open_drive
from ronda.flashing.install import install
from ronda.flashing.owners_games import without_namesakes
from ronda.flashing.plan import check_plan, make_plan
from ronda.flashing.radio import board_constant
from ronda.flashing.shadows import built_ins_at_risk
from ronda.flashing.tree import EXAMPLES_FOLDER, example_tree, firmware_tree, owner_tree
from ronda.settings_file import lines_read, make_getenv

SOURCE_IS_TIGHT = (
    "Warning: from source, house rules and large games can run out of memory on this board, which "
    "restarts it. For a party, flash compiled files: install CircuitPython 10, and leave out "
    "--source."
)
HEAP_KEY = "CIRCUITPY_HEAP_START_SIZE"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive", nargs="?", type=Path, metavar="DRIVE", help="default: the one connected board"
    )
    add_form_arguments(parser)


def add_form_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--source", action="store_true", help="write source, not compiled files: a slower start")
    add("--mpy-cross", type=Path, metavar="PATH", help="compile with CircuitPython's own compiler")


def wants_source(arguments: argparse.Namespace, version: str, say: Callable[[str], None]) -> bool:
    """If it was asked for, or if nothing at hand is known to compile for this CircuitPython."""
    if arguments.source or arguments.mpy_cross or is_checked(version):
        return bool(arguments.source)
    say(
        "Writing source, which starts more slowly: Ronda's compiler has not been checked "
        f"against CircuitPython {version}."
    )
    return True


def _advise_on_heap(drive: Path, source: bool, say: Callable[[str], None]) -> None:
    """An owner's settings.toml is never changed, so one from before the heap's key lacks it."""
    if source:
        say(SOURCE_IS_TIGHT)
    settings = drive / "settings.toml"
    owners = settings.read_bytes() if settings.is_file() else b""
    if owners.strip() and HEAP_KEY.encode() not in lines_read(owners):
        size = make_getenv(owner_tree()["settings.toml"])(HEAP_KEY)
        say(f"For a quicker box with more memory, add this to settings.toml: {HEAP_KEY} = {size}")


def run(arguments: argparse.Namespace) -> int:
    report = partial(print, flush=True)
    try:
        drive = open_drive(arguments.drive or find_drive())
        report(f"{drive.path}: {drive.board_id}, CircuitPython {drive.version}")
        source = wants_source(arguments, drive.version, report)
        firmware = firmware_tree(drive.board_id, source=source, mpy_cross=arguments.mpy_cross)
        as_source = firmware_tree(drive.board_id, source=True)
        if board_constant(as_source, drive.board_id, "SMALL_HEAP"):
            _advise_on_heap(drive.path, source, report)
        if (drive.path / EXAMPLES_FOLDER).is_dir() and (drive.path / "decks").exists():
            firmware |= example_tree()  # A bundle's stay, since decks/ will not be given any.
        firmware = without_namesakes(firmware, drive.path)
        built_ins = built_ins_at_risk(as_source)
        plan = make_plan(drive.path, firmware, owner_tree(), built_ins)
        if plan.changes_nothing:
            report("Already up to date.")
            return 0
        check_plan(plan)
    except OSError as error:
        raise RondaError(
            f"cannot read {error.filename or 'the drive'}: {error.strerror}"
        ) from error
    install(plan, report)
    report("Written. Eject the drive, so that all of it reaches the board, then press Reset.")
    return 0
