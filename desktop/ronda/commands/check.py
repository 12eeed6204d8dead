"""`ronda check`: reports what is wrong in an owner's settings and house rules."""

import argparse
import io
import sys
from pathlib import Path

from ronda.checking.decks import deck_faults
from ronda.checking.pins import board_pins
from ronda.checking.settings import SettingsCheck
from ronda.errors import RondaError
from ronda.flashing.drive import BOOT_OUT, find_drive, open_drive

SIGNS_OF_A_DRIVE = ("settings.toml", "settings.toml.txt", "decks", BOOT_OUT)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="FOLDER",
        help="where settings.toml and decks/ are (default: the CIRCUITPY drive, or else here)",
    )


def run(arguments: argparse.Namespace) -> int:
    folder = arguments.folder or default_folder()
    if not folder.is_dir():
        raise RondaError(f"{folder} is not a folder: name the one that holds settings.toml")
    if not any((folder / name).exists() for name in SIGNS_OF_A_DRIVE):
        raise RondaError(f"{folder} has no settings.toml and no decks folder")
    board_id = open_drive(folder).board_id if (folder / BOOT_OUT).exists() else None
    faults = [*SettingsCheck(folder).faults(board_id), *deck_faults(folder)]

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A Windows pipe has no Vietnamese.
    for fault in faults:
        print(fault)
    print(f"{folder}: {len(faults) or 'no'} fault{'' if len(faults) == 1 else 's'}.")
    if not board_id or not board_pins(board_id):
        why = f"{board_id} is not a known board" if board_id else f"there is no {BOOT_OUT}"
        print(f"Pin names were not checked against a board: {why}.")
    return 1 if faults else 0


def default_folder() -> Path:
    try:
        return find_drive()
    except RondaError:
        return Path.cwd()
