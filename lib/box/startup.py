"""What the box does first, which depends on why it started. It runs once, and is then dropped."""

import struct

from micropython import const

import heap
from box.journal import record
from ui import FALLBACK
from ui.word_files import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from box.battery import Battery
    from box.journal import Journal
    from box.settings import Settings
    from hw.parts import Parts
    from ui.app import App

    class Box(Protocol):
        """What start-up needs of a `box.loop.Box`."""

        parts: Parts
        settings: Settings
        journal: Any
        app: App
        battery: Battery | None
        testing_wiring: bool


# These describe the records of box/journal.py.
_SECTOR_BYTES = const(4096)
_OVERHEAD = const(8)
_LARGEST_PAYLOAD = const(1016)
_BLANK_HEADER = const(b"\xff\xff\xff\xff")
_PHONES_START = const(4097)
_PHONES_OVERHEAD = const(7)  # See phones/record.py.


def blame(journal: "Journal") -> bool:
    """Count a crash against the save, where a reset cannot lose it. True if now set aside."""
    saved = journal.saved
    if saved:
        crashes = journal.store[journal.last[0] : journal.last[1]][1]
        journal.append(record(saved, crashes + 1))
    return saved != journal.saved


def scan(journal: "Journal") -> None:
    """Find the last whole record, the place for the next, and the phones' record."""
    data = journal.store[0:_SECTOR_BYTES]
    used = len(data.rstrip(b"\xff"))
    start = end = 0
    while end + _OVERHEAD <= len(data) and data[end : end + 4] != _BLANK_HEADER:
        _, crashes, length = struct.unpack_from(b"<BBH", data, end)
        stop = end + min(length, _LARGEST_PAYLOAD) + _OVERHEAD
        if data[end:stop] != record(data[end + 4 : stop - 4], crashes):
            # A write that a power cut tore is the last thing written. If more follows, this
            # is damage, and the record before it may be from long ago.
            if used > stop:
                start = end
            break
        start, end = end, stop
    # Nothing can be written over the remains of a record, so they make it count as full.
    journal.last, journal.end = (start, end), end if end >= used else len(data)
    data = journal.store[_PHONES_START:]
    if data and data[0] == 1:
        journal.phones = bytes(data[: _PHONES_OVERHEAD + data[1] + (data[2] << 8)])


def begin(box: "Box") -> None:
    parts, cause = box.parts, box.parts.started_by
    if parts.battery:
        from box import battery

        box.battery = battery.Battery(parts, box.app)
    scan(box.journal)
    if parts.eeprom:
        from box.eeprom_start import choose

        box.journal = choose(box.app, parts.eeprom, box.journal)
        del choose
    if box.app.phones:
        box.app.phones.load(box.journal.phones)
    # With no save to blame, a hang would come again, and endless resets keep USB from working.
    if cause != "hang" or box.journal.saved:
        parts.set_watchdog(True)
    if cause in ("hang", "crash"):
        print("The box has restarted after a " + cause + ".")
        recover(box)
    else:
        start(box, resume=cause != "power")
    if cause == "brownout":
        # The supply could not carry the ring, so ask half as much of it until the next start.
        parts.ring.milliamps = (parts.ring.milliamps + parts.ring.count) // 2
        box.app.notify("brownout")
    elif cause == "power":
        if parts.right_held:
            from box import wiring_test

            box.app.make_page()
            box.testing_wiring = True
            try:
                wiring_test.run(parts, box.app.screen, box.app.words, box.journal)
            finally:
                box.testing_wiring = False
            box.app.is_stale = True
        report(box)
    if box.battery:
        box.battery.read(cause != "wake")


def recover(box: "Box") -> None:
    """Come back to the saved game after a crash or a hang."""
    if box.parts.buzzer:
        box.parts.buzzer.tone(0)
    suspect = box.journal.saved
    is_set_aside = blame(box.journal)
    if box.parts.eeprom:
        box.journal.flush()
    if is_set_aside:
        print("Save set aside:", suspect)
    start(box, resume=True)
    box.app.notify("save_set_aside" if is_set_aside else "crashed")


def start(box: "Box", resume: bool) -> None:
    saved = box.journal.saved
    if saved and saved[0] == 1:  # The first byte is its format.
        from box.upgrade import convert

        saved = convert(saved, box.app.catalog(), box.parts.sha256)
        del convert
    heap.drop(b"start_up")  # The game takes its place.
    box.app.start(saved, resume)


def report(box: "Box") -> None:
    """Tell of each fault, on the serial console too, as the fault may be the display."""
    from ui.menus import loading

    app, words = box.app, box.app.words
    for key, value in box.settings.faults:
        setting = key + " = " + value
        print("Bad setting:", setting)
        app.notify("bad_setting", setting)
    for part in box.parts.missing:
        print(f"Not found: {part}")
        if part != "motion":  # Without it, the box plays as any other does.
            app.notify("no_" + part)
    for code in [FALLBACK] + [words.code] * (words.code != FALLBACK):
        loading.proofread(app, FOLDER, code)
    loading.proofread(app, "", "my-words")
    for name in ["my-words"] + [words.game] * bool(words.game):
        loading.proofread(app, "games", name)
    if box.settings.names:
        from ui.namesakes import misleading, namesakes

        if shared := namesakes(box.settings.names):
            app.notify("namesakes", ", ".join(shared))
        if refused := misleading(box.settings.names):
            app.notify("misleading", ", ".join(refused))
