"""The flags that say how a simulated or emulated box starts, which several commands share."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from ronda.checking.games import require_start
from ronda.checking.start import check_start
from ronda.errors import RondaError
from ronda.offboard import importer
from ronda.simulator import Simulator
from ronda.simulator.wiring import setting_keys

BOARDS = ("rp2040_oled", "esp32s3_tft", "pico_oled", "esp32s3_prop", "pico2_tft", "unknown")
DEFAULT_SEATS = 6
UNWIRED = "Ronda does not know this board"  # The firmware says this, and stops.


Settings = dict[str, object]


def add_start_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", choices=BOARDS, default=BOARDS[0], help="default: %(default)s")
    parser.add_argument("--with-eeprom", action="store_true", help="plug a blank EEPROM in")
    add_game_arguments(parser)


def add_game_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=int, metavar="N", help="replace the board's entropy, so that a run repeats")
    add("--drive", type=Path, metavar="FOLDER", help="lay this folder's files over the drive")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="a key of settings.toml")
    add("--language", type=str.lower, metavar="CODE", help="en, es, nb or vi")
    add("--game", metavar="NAME", help="start the first boot in this game, past the menus")
    add("--seats", type=int, metavar="N", help=f"for --game; default: {DEFAULT_SEATS}")
    add("--option", action="append", default=[], metavar="KEY=VALUE", help="for --game; repeatable")


def start_settings(arguments: argparse.Namespace) -> tuple[Settings, Settings]:
    """What the flags lay over settings.toml: at every boot, and at the first alone."""
    if arguments.drive is not None and not arguments.drive.is_dir():
        raise RondaError(f"--drive: {arguments.drive} is not a folder")
    return _set_settings(arguments.set) | _language_settings(arguments), _game_settings(arguments)


def simulator_from(arguments: argparse.Namespace, *, strict: bool = False) -> Simulator:
    settings, first_boot = start_settings(arguments)
    simulator = Simulator(
        arguments.board,
        arguments.seed,
        arguments.drive,
        settings,
        first_boot,
        strict=strict,
        eeprom=b"" if arguments.with_eeprom else None,
    )
    if UNWIRED in simulator.serial:
        simulator.close()
        raise RondaError(f"{simulator.serial}Give each with --set, or in a --drive's settings.toml")
    return simulator


def _set_settings(pairs: Iterable[str]) -> Settings:
    settings: Settings = {}
    for typed, value in _pairs("--set", pairs).items():
        key = "RONDA_" + typed.upper().removeprefix("RONDA_")
        if key not in setting_keys():
            raise RondaError(f"--set: there is no setting {key}")
        settings[key] = value
    return settings


def _language_settings(arguments: argparse.Namespace) -> Settings:
    if arguments.language is None:
        return {}
    known = importer(arguments.drive)("ui.word_files").languages()
    if arguments.language not in known:
        raise RondaError(f"--language must be one of {', '.join(known)}: {arguments.language!r}")
    return {"RONDA_LANGUAGE": arguments.language}


def _game_settings(arguments: argparse.Namespace) -> Settings:
    if arguments.game is None:
        if arguments.seats is not None or arguments.option:
            raise RondaError("--seats and --option need --game")
        return {}
    seats = DEFAULT_SEATS if arguments.seats is None else arguments.seats
    options = _pairs("--option", map(str.lower, arguments.option))
    if arguments.drive:
        require_start(arguments.drive, arguments.game, seats, options)
    check_start(arguments.drive, arguments.game, seats, options)
    return {
        "RONDA_GAME": arguments.game,
        "RONDA_SEATS": seats,
        "RONDA_OPTIONS": ", ".join(f"{key}={value}" for key, value in options.items()),
    }


def _pairs(flag: str, pairs: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not key or not equals:
            raise RondaError(f"{flag} needs KEY=VALUE, not {pair!r}")
        if found.setdefault(key, value) != value:
            raise RondaError(f"{flag} {key} is given twice")
    return found
