"""The figures that end the wiring test, for a maker to paste into a report."""

import gc
from binascii import crc32

from box.journal import record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from hw.parts import Parts
    from ui.screen import Screen

VERSION = "0.1.0"
# A bundle or a flash lists its files with their digests, which tells one build from another.
LISTS_OF_FILES = ("lib/ronda-files.txt", ".ronda-files")
PARTS = ("display", "buzzer", "motion", "battery", "radio", "eeprom")
USUAL_SAVE_BYTES = 500
SET_ASIDE = 2  # A record with this count of crashes is never opened.


def figures(
    parts: "Parts", screen: "Screen | None", journal: "Any", start_ms: int
) -> "list[tuple[str, str]]":
    """Each figure's name and value. The redraw is of the page that `screen` has been given."""
    redraw = _timed(parts, lambda: _redraw(parts, screen)) if screen else "-"
    store = "EEPROM" if parts.eeprom else "nvm"
    save = _timed_save(parts, journal)
    collection = _timed(parts, gc.collect)
    return [
        ("board", parts.survey.board_id),
        ("versions", f"Ronda {VERSION} {_build()}, CircuitPython {parts.survey.version}"),
        ("parts", ", ".join([name for name in PARTS if getattr(parts, name)]) or "-"),
        ("missing", ", ".join(parts.missing) or "-"),
        ("heap", f"{gc.mem_free()} B"),  # type: ignore[attr-defined]
        ("start", f"{start_ms} ms"),
        ("redraw", redraw),
        ("collection", collection),
        ("save", f"{save} ({store})"),
    ]


def _timed(parts: "Parts", work: "Callable[[], object]") -> str:
    parts.feed_watchdog()
    parts.lap()
    work()
    return f"{parts.lap()} ms"


def _redraw(parts: "Parts", screen: "Screen") -> None:
    screen.display.clear(screen.flipped)
    screen.marks = b""
    while screen.busy:
        parts.feed_watchdog()
        screen.tick(0)


def _timed_save(parts: "Parts", journal: "Any") -> str:
    """Write the last record again as it is, or else one that stands for no save."""
    last = bytes(journal.store[journal.last[0] : journal.last[1]])
    data = last or record(bytes(USUAL_SAVE_BYTES), SET_ASIDE)

    def save() -> None:
        journal.append(data)
        if parts.eeprom:
            journal.flush()

    had_eeprom = bool(parts.eeprom)
    time = _timed(parts, save)
    if had_eeprom and not parts.eeprom:
        parts.missing.append("eeprom")
    if not (last or parts.eeprom):
        journal.start_afresh(b"")  # Any record in nvm would count as newer than an EEPROM's.
    return time


def _build() -> str:
    for path in LISTS_OF_FILES:
        try:
            with open(path, "rb") as file:
                checksum = 0
                for line in file:
                    checksum = crc32(line, checksum)
            return f"{checksum:08x}"
        except OSError:
            pass
    return "source"
