"""Stand-ins for the clock, the chip, its memories and the parts of `os` that a board has."""

import hashlib
import io
import json
import os
import sys

import deflate
import meter_host
from meter_host import fill_randomly, note_write, stop
from uctypes import addressof

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SECTOR_BYTES = 4096
OPTIONS = json.loads(meter_host.options())
IS_ESP32 = "esp32" in OPTIONS["board_id"]

annotations = wake_alarm = None
sleep, ticks_ms = meter_host.sleep, meter_host.ticks_ms
collect, mem_free = meter_host.collect, meter_host.mem_free
getenv, listdir, stat = OPTIONS["settings"].get, os.listdir, os.stat
print_exception = sys.print_exception  # type: ignore[attr-defined]
sleep_memory = bytearray(256)


def urandom(count: int) -> bytes:
    data = bytearray(count)
    fill_randomly(addressof(data), count)
    return bytes(data)


def new(_: str, data: bytes = b"") -> object:
    return hashlib.sha256(data)


def decompress(data: bytes, _: int = 0) -> bytes:
    return bytes(
        deflate.DeflateIO(io.BytesIO(data)).read()
    )  # It knows zlib and gzip by the header.


def reload() -> None:
    stop("restart")


reset = reload


class RunReason:
    STARTUP, SUPERVISOR_RELOAD = range(2)


class ResetReason:
    POWER_ON, WATCHDOG, DEEP_SLEEP_ALARM, SOFTWARE = range(4)


class WatchDogMode:
    RESET = 1


class Chip:
    run_reason, reset_reason = RunReason.STARTUP, ResetReason.POWER_ON
    usb_connected = False

    def __init__(self) -> None:
        self.timeout = self.mode = None

    def feed(self) -> None:
        pass


class Memory:
    def __init__(self, size: int) -> None:
        self._data = bytearray(b"\xff" * size)

    def __len__(self) -> int:
        return len(self._data)

    def __getitem__(self, place: "Any") -> "Any":
        return self._data[place]

    def __setitem__(self, place: "Any", data: "Any") -> None:
        self._data[place] = data
        # An erase is written as 0xFF, alone or behind a record.
        note_write(0 if isinstance(data, int) else len(bytes(data).rstrip(b"\xff")))


runtime = cpu = watchdog = Chip()
nvm = Memory(2 * _SECTOR_BYTES if IS_ESP32 else _SECTOR_BYTES)
