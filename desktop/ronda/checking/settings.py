"""Finds faults in settings.toml: values that the box refuses, and lines that it misreads."""

import codecs
import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ronda.checking.letters import lack, missing_letters
from ronda.checking.pins import builds_of, has_phones, pin_faults, spi_display_lack
from ronda.checking.start import check_start
from ronda.errors import RondaError
from ronda.flashing.displays import BIG_SCREEN_BOARDS, SPI_DISPLAYS, installed_build
from ronda.offboard import importer
from ronda.settings_file import QUOTED, Line, lines, lines_read, make_getenv

FILE_NAME = "settings.toml"
PREFIX = "RONDA_"
NOT_UTF8 = "(not UTF-8)"  # The firmware notes this in place of a value that it cannot decode.
LARGEST_FILE = 64 * 1024
SAVE_AS_UTF8 = "Save the file as UTF-8"
EXPECTED = {
    "pin": "a pin's name, such as D5 or GP2",
    "switch": "true or false",
    "ring_order": "R, G and B in the ring's order, with W if it has white, such as GRB or GRBW",
    "names": 'up to 12 names of 1 to 12 letters in one pair of quotes, such as "Ana, Minh"',
    "options": 'options that each come once, such as "dice=3, ones=plain"',
}


@dataclass(frozen=True, order=True)
class Fault:
    line: int  # 0 for the file as a whole.
    cause: str

    def __str__(self) -> str:
        return f"{FILE_NAME}{f', line {self.line}' if self.line else ''}: {self.cause}"


def shown(typed: bytes | str) -> str:
    """The owner's text, made safe for a terminal, with invisible characters spelt out."""
    text = typed.decode("utf-8", "backslashreplace") if isinstance(typed, bytes) else typed
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


class SettingsCheck:
    """Reads a folder's settings with the firmware's own code."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._data = self._read(folder / FILE_NAME)
        self._taken = lines_read(self._data)
        self._load = importer(folder)
        self._firmware = self._load("box.settings")
        self._rows = {PREFIX + row[0].upper(): row for row in self._firmware.keys()}
        self._settings: Any = self._firmware.read(make_getenv(self._data))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self._settings.names)

    @staticmethod
    def _read(path: Path) -> bytes:
        try:
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise RondaError(f"cannot read {path}: {error.strerror}") from error
        if len(data) > LARGEST_FILE:
            raise RondaError(f"{path} is over {LARGEST_FILE // 1024} KB, too large for settings")
        return data

    def faults(self, board_id: str | None) -> list[Fault]:
        if cause := self._unreadable():
            return [Fault(0, cause)]
        found = {fault.line: fault for fault in self._bad_values()}
        # Where the board misreads a line, that is the cause, and a bad value only the effect.
        found |= {fault.line: fault for fault in self._misread_lines()}
        others = [*self._bad_pins(board_id), *self._bad_start(), *self._bad_names()]
        if self._settings.phones and board_id and not has_phones(board_id):
            cause = f"this does nothing on {board_id}. Phones need the ESP32-S3 Reverse TFT Feather"
            others.append(self._fault_at("RONDA_PHONES", cause))
        return sorted([*found.values(), *others])

    def _fault_at(self, key: str, cause: str) -> Fault:
        line = self._taken.get(key.encode())
        if line is None:
            return Fault(0, f"{key}: {cause}")
        return Fault(line.number, f"{key} = {shown(line.value or b'')}: {cause}")

    def _bad_pins(self, board_id: str | None) -> Iterator[Fault]:
        build = self._settings.board
        if build and board_id and build not in (builds := builds_of(board_id)):
            yield self._fault_at("RONDA_BOARD", f"{board_id} can only be {' or '.join(builds)}")
        if board_id in BIG_SCREEN_BOARDS and installed_build(self._folder) == "pico2_tft":
            build = build or "pico2_tft"
        if self._settings.display in SPI_DISPLAYS and (
            lack := spi_display_lack(self._settings.pins, board_id, build)
        ):
            yield self._fault_at("RONDA_DISPLAY", lack)
        for part, cause in pin_faults(self._settings.pins, board_id, build):
            yield self._fault_at(f"RONDA_{part.upper()}_PIN", cause)

    def _bad_start(self) -> Iterator[Fault]:
        game, options = self._settings.game, self._settings.options
        if game:
            try:
                check_start(self._folder, game, self._settings.seats, options)
            except RondaError as error:
                yield self._fault_at("RONDA_GAME", shown(str(error)))
        elif options:
            yield self._fault_at("RONDA_OPTIONS", "this does nothing without RONDA_GAME")

    def _bad_names(self) -> Iterator[Fault]:
        names = self._settings.names
        if missing := missing_letters(" ".join(names)):
            yield self._fault_at("RONDA_NAMES", lack(missing))
        for name in self._load("ui.namesakes").namesakes(names):
            cause = f"several seats are called {shown(name)}, so the box numbers them"
            yield self._fault_at("RONDA_NAMES", cause)
        for name in self._load("ui.namesakes").misleading(names):
            cause = f"{shown(name)} means a seat or a group, so that person goes by their seat"
            yield self._fault_at("RONDA_NAMES", cause)

    def _unreadable(self) -> str | None:
        if (self._folder / f"{FILE_NAME}.txt").exists():
            return f"the board does not read {FILE_NAME}.txt. Rename it to {FILE_NAME}"
        if b"\0" in self._data:
            return f"this is not UTF-8 text, so the board reads nothing from it. {SAVE_AS_UTF8}"
        if re.search(rb"\r[^\r\n]", self._data):
            return "the board does not take CR alone as a line's end. Save with LF or CRLF"
        return None

    def _bad_values(self) -> Iterator[Fault]:
        for key, typed in self._settings.faults:
            if typed == NOT_UTF8:
                yield self._fault_at(key, f"this is not UTF-8. {SAVE_AS_UTF8}")
            else:
                yield self._fault_at(key, f"expected {self._expected(key)}. The default is used")

    def _expected(self, key: str) -> str:
        _, _, parser, *limits = self._rows[key]
        if parser.__name__ == "number":
            return "a whole number from {} to {}".format(*limits)
        if parser.__name__ in EXPECTED:
            return EXPECTED[parser.__name__]
        choices = limits[0].split() if limits else self._load("ui.word_files").languages()
        return f"one of {', '.join(choices)}"

    def _misread_lines(self) -> Iterator[Fault]:
        table = None
        for line in lines(self._data):
            if line.opens_table:
                table = table or line
            elif cause := self._misreading(line, table):
                yield Fault(line.number, cause)

    def _misreading(self, line: Line, table: Line | None) -> str | None:
        key = shown(line.key.removeprefix(codecs.BOM_UTF8).strip())
        if not key or key.startswith("#"):
            return None
        if line.typed is None:
            return f"the board skips {key}. Write KEY = value, or start a comment with #"
        if key not in self._rows:
            return self._misspelling(key)
        if line.key.startswith(codecs.BOM_UTF8):
            return f"a byte-order mark hides {key} from the board. Put a blank line above it"
        if table:
            return f"the board stops reading before {key}: remove [...] from line {table.number}"
        if (first := self._taken[line.key]) != line:
            return f"{key} is set twice, and the board takes line {first.number}"
        return value_misreading(key, line)

    def _misspelling(self, key: str) -> str | None:
        """Keys that look nothing like ours are CircuitPython's, or another program's."""
        spelt = key.upper()
        meant_as_ours = "RONDA" in spelt
        by_ending = {known.removeprefix(PREFIX): known for known in self._rows}
        close = difflib.get_close_matches(
            spelt.rpartition("RONDA")[2], by_ending, 1, 0.6 if meant_as_ours else 0.85
        ) or difflib.get_close_matches(spelt.partition("_")[2], by_ending, 1, 1)
        if close and not spelt.startswith("CIRCUITPY_"):
            return f"the board ignores {key}. Did you mean {by_ending[close[0]]}?"
        return f"there is no setting {key}" if meant_as_ours else None


def value_misreading(key: str, line: Line) -> str | None:
    typed = line.typed or b""
    if not typed or typed.startswith(b"#"):
        return f"{key} has no value"
    if line.value is None:
        return f"the board ignores {key} = {shown(typed)}. Put it all in one pair of quotes"
    if quoted := QUOTED.fullmatch(typed):
        if set(re.findall(rb"\\(.)", quoted[1])) - {b"u", b"U", b'"', b"\\"}:
            return f"a backslash makes the board read {key} as {shown(line.value)}. Type two"
    elif re.match(rb"[^#]*[^#\s]#", typed):
        return f'the board cuts {key} at the #, to {shown(line.value)}. Put it in "quotes"'
    return None
