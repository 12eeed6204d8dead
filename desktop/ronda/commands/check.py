"""`ronda check`: reports what is wrong in an owner's settings, house rules, games and words."""

import argparse
import io
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ronda.checking import Note
from ronda.checking.boards import board_pins, why_unfit
from ronda.checking.decks import deck_faults
from ronda.checking.games import game_faults, is_stuck
from ronda.checking.letters import letter_faults
from ronda.checking.modules import module_faults
from ronda.checking.settings import SettingsCheck, shown
from ronda.checking.words import word_faults
from ronda.errors import RondaError
from ronda.flashing.bootloader import INFO_FILE
from ronda.flashing.bundle import BOARD_IDS
from ronda.flashing.drive import BOOT_OUT, find_drive, open_drive

SIGNS_OF_A_DRIVE = (
    "settings.toml",
    "settings.toml.txt",
    "decks",
    "languages",
    "games",
    "my-words.txt",
    BOOT_OUT,
    INFO_FILE,
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="FOLDER",
        help="where settings.toml and decks/ are (default: the CIRCUITPY drive, or else here)",
    )
    parser.add_argument(
        "--board",
        metavar="NAME",
        help=f"a build, a CircuitPython board id, or unknown (default: the one in {BOOT_OUT})",
    )


def run(arguments: argparse.Namespace) -> int:
    folder = arguments.folder or default_folder()
    try:
        return _check(folder, _board_id(arguments.board))
    except OSError as error:
        raise RondaError(f"cannot read {error.filename or folder}: {error.strerror}") from error


def _board_id(name: str | None) -> str | None:
    if name is None or name == "unknown" or board_pins(name):
        return name
    if name not in BOARD_IDS:
        raise RondaError(
            f"there is no board {name!r}: use one of {', '.join(BOARD_IDS)}, unknown, "
            f"or the Board ID in the board's {BOOT_OUT}"
        )
    return BOARD_IDS[name]


def _check(folder: Path, board_id: str | None) -> int:
    if not folder.is_dir():
        raise RondaError(f"{folder} is not a folder: name the one that holds settings.toml")
    if not any((folder / name).exists() for name in SIGNS_OF_A_DRIVE):
        raise RondaError(f"{folder} has no settings.toml and no decks folder")
    is_board = (folder / BOOT_OUT).exists() or (folder / INFO_FILE).exists()
    if is_board and not board_id:
        board_id = open_drive(folder).board_id
    messages = [
        *filter(None, [board_id and why_unfit(board_id)]),
        *module_faults(folder, board_id),
        *_survived("games", lambda: game_faults(folder)),
    ]
    if any(map(is_stuck, messages)):
        messages.append("settings.toml and decks: not checked, as they may need that game")
    else:
        messages += _survived("settings.toml", lambda: SettingsCheck(folder).faults(board_id))
        messages += _survived("decks", lambda: deck_faults(folder))
    messages += [
        *_survived("languages", lambda: word_faults(folder)),
        *_survived("letters", lambda: letter_faults(folder)),
    ]

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A Windows pipe has no Vietnamese.
    for message in messages:
        print(message)
    faults = [message for message in messages if not isinstance(message, Note)]
    print(f"{folder}: {len(faults) or 'no'} fault{'' if len(faults) == 1 else 's'}.")
    if not board_id or not board_pins(board_id):
        why = f"{board_id} is not a known board" if board_id else f"there is no {BOOT_OUT}"
        print(f"Pin names were not checked against a board: {why}.")
    return 1 if faults else 0


def _survived(subject: str, find_faults: Callable[[], Iterable[object]]) -> Iterator[object]:
    """These checks import the games that are named, and an owner's game can raise anything."""
    try:
        yield from find_faults()
    except RondaError:
        raise
    except (Exception, SystemExit) as error:
        cause = shown(f"{type(error).__name__}: {error}")
        yield f"{subject}: not checked to the end, as a game or folder that it needs fails: {cause}"


def default_folder() -> Path:
    try:
        return find_drive()
    except RondaError:
        return Path.cwd()
