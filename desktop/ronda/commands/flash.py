"""`ronda flash`: put the firmware on a board's CIRCUITPY drive."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ronda.checking.boards import board_pins, why_unfit
from ronda.checking.pins import NEEDED, builds_of
from ronda.errors import RondaError
from ronda.flashing.compiler import CHECKED_MAJOR_VERSIONS, is_checked
from ronda.flashing.displays import PICO2_BUILDS, build_note, names_spi_display
from ronda.flashing.drive import Drive, find_drive, open_drive
from ronda.flashing.install import install
from ronda.flashing.plan import check_plan, make_plan
from ronda.flashing.shadows import built_ins_at_risk
from ronda.flashing.small_drive import SMALL_DRIVE_BOARDS
from ronda.flashing.tree import (
    EXAMPLES_FOLDER,
    example_tree,
    firmware_tree,
    has_small_heap,
    owner_tree,
)
from ronda.settings_file import lines_read, make_getenv

HEAP_KEY = "CIRCUITPY_HEAP_START_SIZE"
OUTDATED_HEAP_LINE = b"\nCIRCUITPY_HEAP_START_SIZE = 147456"  # As the last release shipped it.


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive", nargs="?", type=Path, metavar="DRIVE", help="default: the one connected board"
    )
    parser.add_argument(
        "--board", choices=PICO2_BUILDS, help="a Pico 2's build; default: the one that it has"
    )
    add_form_arguments(parser)


def add_form_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--source", action="store_true", help="write source; not on an RP2040 or ESP32-S3")
    add("--mpy-cross", type=Path, metavar="PATH", help="compile with CircuitPython's own compiler")


def wants_source(
    arguments: argparse.Namespace, board_id: str, version: str, say: Callable[[str], None]
) -> bool:
    """True if source was asked for, or if no compiler at hand is known to suit this CircuitPython.

    Raises RondaError in either case if the board cannot play every game from source.
    """
    obstacle = _why_no_source(board_id)
    if arguments.source:
        if obstacle:
            raise RondaError(f"{obstacle}. Leave out --source")
        return True
    if arguments.mpy_cross or is_checked(version):
        return False
    unchecked = f"Ronda's compiler has not been checked against CircuitPython {version}"
    if obstacle:
        raise RondaError(
            f"{unchecked}, and {obstacle}. Install CircuitPython "
            f"{CHECKED_MAJOR_VERSIONS[-1]}, or name the board's own compiler with --mpy-cross"
        )
    say(f"Writing source, which starts more slowly: {unchecked}.")
    return True


def _why_no_source(board_id: str) -> str | None:
    if has_small_heap(board_id):
        return "this board has too little memory to compile Ronda's source during a game"
    if board_id in SMALL_DRIVE_BOARDS:
        return "this board's drive is too small for Ronda's source"
    return None


def _advise_on_heap(drive: Path, say: Callable[[str], None]) -> None:
    """A flash never changes an owner's settings.toml, so it can only say what is missing."""
    settings = drive / "settings.toml"
    owners = settings.read_bytes() if settings.is_file() else b""
    is_set = HEAP_KEY.encode() in lines_read(owners)
    if owners.strip() and (not is_set or OUTDATED_HEAP_LINE in owners):
        size = make_getenv(owner_tree()["settings.toml"])(HEAP_KEY)
        say(f"So that the box has enough memory, put this in settings.toml: {HEAP_KEY} = {size}")


def _advise_on_pins(drive: Drive, say: Callable[[str], None]) -> None:
    """A board that Ronda has no wiring for stays dark until the settings give it some."""
    if builds_of(drive.board_id) != ["unknown"]:
        return
    pins = board_pins(drive.board_id)
    named = lines_read((drive.path / "settings.toml").read_bytes())

    def unnamed(parts: tuple[str, ...]) -> str:
        keys = (f"RONDA_{part.upper()}_PIN" for part in parts)
        return ", ".join(key for key in keys if key.encode() not in named)

    if keys := unnamed(NEEDED):
        say(
            f"Ronda has no wiring for {drive.board_id}, so the box stays dark until settings.toml "
            f"has {keys}. Then run ronda check."
        )
        if pins:
            say(f"Its pins are {', '.join(pins)}.")
    if "SDA" not in pins and (keys := unnamed(("sda", "scl"))):
        say(f"An OLED needs {keys}, unless the board has pins named SDA and SCL.")


def run(arguments: argparse.Namespace) -> int:
    report = partial(print, flush=True)
    try:
        drive = open_drive(arguments.drive or find_drive())
        report(f"{drive.path}: {drive.board_id}, CircuitPython {drive.version}")
        if unfit := why_unfit(drive.board_id):
            raise RondaError(unfit)
        source = wants_source(arguments, drive.board_id, drive.version, report)
        firmware = firmware_tree(
            drive.board_id,
            source=source,
            mpy_cross=arguments.mpy_cross,
            spi_display=names_spi_display(drive.path),
        )
        firmware |= build_note(drive.path, drive.board_id, arguments.board)
        if has_small_heap(drive.board_id):
            _advise_on_heap(drive.path, report)
        if (drive.path / EXAMPLES_FOLDER).is_dir() and (drive.path / "decks").exists():
            firmware |= example_tree()  # Keep a bundle's example decks, as decks/ will get none.
        built_ins = built_ins_at_risk(firmware_tree(drive.board_id, source=True))
        plan = make_plan(drive.path, firmware, owner_tree(), built_ins)
        if plan.changes_nothing:
            report("Already up to date.")
            _advise_on_pins(drive, report)
            return 0
        check_plan(plan)
    except OSError as error:
        raise RondaError(
            f"cannot read {error.filename or 'the drive'}: {error.strerror}"
        ) from error
    install(plan, report)
    report("Written. Eject the drive, so that all of it reaches the board, then press Reset.")
    _advise_on_pins(drive, report)
    return 0
