"""Runs on the board, to finish an install that was made by dragging a bundle onto its drive.

A drag removes nothing. An earlier Ronda's files would fill the drive, and the board would run
their .py in place of the new .mpy. So the bundle's boot.py calls `tidy`, which does what a flash
would have done. It ends by removing this file. Until then, code.py calls `advise`.

The drag may have stopped anywhere, so this file needs no other, and is named to be copied first.
"""

import hashlib
import os
import time
from binascii import hexlify

THIS_FILE = "after_drag.py"
FLASHED_LIST = ".ronda-files"  # It lists the last install, and no drag replaces it.
BUNDLE_LIST = "lib/ronda-files.txt"
LAST_IN_A_LIST = "safemode.py"
BACKUP_FOLDER = "before-ronda"
FIRMWARE_FOLDERS = ("fonts/", "games/", "hw/", "languages/", "lib/", "prompts/")
OLED_DRIVERS = "lib/adafruit_displayio_"
BUSY = "Installing Ronda.\nKeep the power on\nuntil it starts."
ADVICE = "To finish: copy all\nthe new files, eject\nand restart the box."


def tidy() -> None:
    """Only boot.py may call this, since no computer can see the drive yet."""
    import storage

    _say(BUSY)
    storage.remount("/", readonly=False)
    try:
        _finish_update()
    finally:
        os.sync()
        storage.remount("/", readonly=True)


def advise() -> None:
    """Say what to do, and never return: CircuitPython's own words would push it off the display."""
    _say(ADVICE)
    while True:
        time.sleep(1)


def _say(text: str) -> None:
    try:
        _put_console_on_oled()
    except (AttributeError, ImportError, OSError, RuntimeError, ValueError) as error:
        print("The display failed:", error)
    print("\n" + text, end="")


def _finish_update() -> None:
    wanted = {name: digest for digest, name in _entries(BUNDLE_LIST)}
    is_whole = LAST_IN_A_LIST in wanted and all(_has_arrived(*entry) for entry in wanted.items())
    for digest, name in _entries(FLASHED_LIST):
        is_needed = name in wanted or (name.startswith(OLED_DRIVERS) and not is_whole)
        is_firmware = name.startswith(FIRMWARE_FOLDERS) and ".." not in name
        # A file that has changed since it was flashed is the owner's.
        if is_firmware and not is_needed and _digest(name) == digest:
            _remove(name)
    if is_whole:
        for name in wanted:
            for rival in _rivals(name):
                if rival not in wanted and _exists(rival):
                    _move_aside(rival)
        with open(BUNDLE_LIST, "rb") as new, open(FLASHED_LIST, "wb") as kept:
            while block := new.read(1024):
                kept.write(block)
        os.remove(THIS_FILE)


def _entries(path: str) -> "list[list[str]]":
    """The digest and the name on each whole line of a list."""
    try:
        with open(path, "rb") as file:
            lines = [line.decode().split() for line in file]
    except (OSError, UnicodeError):
        return []
    return [line for line in lines if len(line) == 2]


def _has_arrived(name: str, digest: str) -> bool:
    """An owner may have edited a text or a .py since the drag, so any content will do for those."""
    return _exists(name) if name.endswith((".txt", ".py")) else _digest(name) == digest


def _digest(name: str) -> "str | None":
    hasher = hashlib.new("sha256")
    try:
        with open(name, "rb") as file:
            while block := file.read(1024):
                hasher.update(block)
    except OSError:
        return None
    return hexlify(hasher.digest()[:8]).decode()


def _rivals(name: str) -> "list[str]":
    """What the board would run in place of this module, or as the start of its package."""
    if not name.endswith(".mpy"):
        return []
    stem, package = name[:-4], name.rpartition("/")[0]
    return [stem, stem + ".py", package + "/__init__.py", package + "/__init__.mpy"]


def _exists(name: str) -> bool:
    try:
        os.stat(name)
    except OSError:
        return False
    return True


def _remove(name: str) -> None:
    """Remove the folders that this leaves empty too, since the board would import one."""
    os.remove(name)
    while (name := name.rpartition("/")[0]) and "/" in name and not os.listdir(name):
        os.rmdir(name)


def _move_aside(name: str) -> None:
    """Nothing is overwritten: if the name is taken, the file goes to a numbered folder."""
    place, number = BACKUP_FOLDER, 1
    while _exists(place + "/" + name):
        number += 1
        place = BACKUP_FOLDER + "-" + str(number)
    for part in name.split("/"):
        if not _exists(place):
            os.mkdir(place)
        place += "/" + part
    os.rename(name, place)


def _put_console_on_oled() -> None:
    """A new display shows the console, as a board's own display already does."""
    import board
    import busio
    import displayio
    from i2cdisplaybus import I2CDisplayBus

    is_feather = hasattr(board, "SDA")
    usual = "" if hasattr(board, "DISPLAY") else "sh1107" if is_feather else "ssd1306"
    kind = _setting("DISPLAY", usual).lower()
    if kind not in ("sh1107", "ssd1306"):
        return
    scl = getattr(board, _setting("SCL_PIN", "SCL" if is_feather else "GP5"))
    sda = getattr(board, _setting("SDA_PIN", "SDA" if is_feather else "GP4"))
    driver = getattr(__import__("adafruit_displayio_" + kind), kind.upper())
    displayio.release_displays()
    bus = busio.I2C(scl, sda)
    address = 0x3C if bus.try_lock() and bus.probe(0x3C) else 0x3D
    bus.unlock()
    driver(I2CDisplayBus(bus, device_address=address), width=128, height=64)


def _setting(key: str, usual: str) -> str:
    return (os.getenv("RONDA_" + key) or usual).strip("' ").upper().rpartition(".")[2]
