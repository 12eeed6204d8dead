"""Stand-ins for the pins and what is on them. In a pass at rest they allocate nothing."""

import sys

from built_in_graphics import BusDisplay
from built_in_system import IS_ESP32, OPTIONS
from meter_host import next_edge, note_change, note_ring_frame, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FEATHER_PINS = "A0 A1 A2 A3 D0 D1 D2 D5 D6 D9 D10 D11 D12 SCL SDA"
_PROP_MAKER_PINS = (
    " EXTERNAL_BUTTON EXTERNAL_NEOPIXELS EXTERNAL_POWER ACCELEROMETER_INTERRUPT"
    " I2S_BIT_CLOCK I2S_WORD_SELECT I2S_DATA"
)
_BUTTONS = {"D0": 1, "D1": 2, "D2": 3} if IS_ESP32 else {"D9": 1, "D6": 2, "D5": 3}
# The accelerometer's name, and how many samples wait. Those are all zero: nobody shakes the box.
_ACCELEROMETER_REGISTERS = {0x0F: 0x33, 0x2F: 3}
_GAUGE_VERSION = 0x08
_EEPROM = 0x50
_eeprom = bytearray(b"\xff" * 4096)

i2c_device = sys.modules[__name__]


class Pin:
    def __init__(self, button: int) -> None:
        self.button = button


class Board:
    board_id = OPTIONS["board_id"]
    if IS_ESP32:
        DISPLAY = BusDisplay(None, b"", width=240, height=135)


for _name in (_FEATHER_PINS + ("" if IS_ESP32 else _PROP_MAKER_PINS)).split():
    setattr(Board, _name, Pin(_BUTTONS.get(_name, 0)))


def _do_nothing(*_: object, **__: object) -> None:
    pass


class Pull:
    DOWN, UP = False, True


class Direction:
    INPUT, OUTPUT = range(2)


class DigitalInOut:
    def __init__(self, _: Pin) -> None:
        self.value = False

    def switch_to_input(self, pull: bool = False) -> None:
        self.value = pull

    switch_to_output = deinit = _do_nothing


class Event:
    def __init__(self) -> None:
        self.key_number = self.timestamp = 0
        self.pressed = False


class Keys:
    """Is its own queue of events."""

    overflowed = False

    def __init__(self, pins: "list[Pin]", max_events: int = 64, **_: object) -> None:
        self.events = self
        self._buttons = [pin.button for pin in pins]
        self._mask = sum(1 << button for button in self._buttons if button)
        self._queue = bytearray(6 * max_events)

    def get_into(self, event: Event) -> bool:
        edge = next_edge(self._mask)
        if edge:
            event.key_number = self._buttons.index(abs(edge))
            event.pressed = edge > 0
            event.timestamp = ticks_ms()
        return edge != 0

    deinit = _do_nothing


class PixelBuf:
    def __init__(self, count: int, byteorder: str, **_: object) -> None:
        self._pixels = bytearray(count * len(byteorder))
        self._count = count

    def __len__(self) -> int:
        return self._count

    def __setitem__(self, place: object, colour: object) -> None:
        pass

    def show(self) -> None:
        note_ring_frame()

    fill = _do_nothing


neopixel_write = _do_nothing


class PWMOut:
    def __init__(self, _: Pin, **__: object) -> None:
        self.frequency = self.duty_cycle = 0


class RawSample:
    def __init__(self, samples: object, **_: object) -> None:
        self._samples = samples


class I2SOut:
    __init__ = deinit = _do_nothing

    def play(self, sample: RawSample, loop: bool = False) -> None:
        self._sample: "RawSample | None" = sample
        note_change()

    def stop(self) -> None:
        self._sample = None


class I2C:
    __init__ = deinit = _do_nothing

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def probe(self, address: int) -> bool:
        return bool(OPTIONS.get("eeprom")) if address == _EEPROM else not IS_ESP32

    def writeto(self, address: int, data: bytes) -> None:
        if address == _EEPROM:
            start = data[0] << 8 | data[1]
            _eeprom[start : start + len(data) - 2] = data[2:]
            note_change()

    def writeto_then_readfrom(
        self, address: int, out: bytes, into: bytearray, in_end: int = 0
    ) -> None:
        if address == _EEPROM:
            start = out[0] << 8 | out[1]
            into[:] = memoryview(_eeprom)[start : start + len(into)]
            note_change()
            return
        into[0] = _ACCELEROMETER_REGISTERS.get(out[0], 0)


class I2CDevice:
    """The fuel gauge, on a full cell."""

    __init__ = __exit__ = write = _do_nothing

    def __enter__(self) -> "I2CDevice":
        return self

    def write_then_readinto(self, out: bytes, into: "Any", in_start: int = 0, **_: int) -> None:
        if out[0] == _GAUGE_VERSION:
            into[in_start : in_start + 2] = b"\x00\x10"
        else:
            into[in_start] = 0xC0
