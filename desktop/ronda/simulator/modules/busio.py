"""`busio`: Blinka's, which takes any pins, never claims them, and works without its lock."""

from collections.abc import Callable
from typing import Any

from ronda.simulator.blinka.hardware import HARDWARE
from ronda.simulator.boards import ESP32S3
from ronda.simulator.machine import current
from ronda.simulator.peripheral import Peripheral
from ronda.simulator.pins import Pin

__all__ = ["I2C", "SPI"]

_I2C = HARDWARE.get("busio", "I2C")
_SPI = HARDWARE.get("busio", "SPI")


class Bus(Peripheral, HARDWARE.get("adafruit_blinka", "Lockable")):  # type: ignore[misc]
    # Blinka's constructors begin by calling `deinit`, so the pins are claimed after them.
    deinited = True

    def try_lock(self) -> bool:
        self.check()
        return bool(super().try_lock())

    def check_lock(self) -> None:
        self.check()
        if not self._locked:
            raise RuntimeError("Function requires lock")


def _needs_lock(method: Callable[..., Any]) -> Callable[..., Any]:
    def checked(bus: Bus, *arguments: object, **options: object) -> Any:
        bus.check_lock()
        return method(bus, *arguments, **options)

    return checked


class I2C(Bus, _I2C):  # type: ignore[misc, valid-type]
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000, timeout: int = 255) -> None:
        machine = current()
        clock, data = (machine.pins.check_free(pin).number for pin in (scl, sda))
        # On the RP2040, pins take turns by fours: SDA and SCL of one controller, then the other's.
        if machine.board.chip is not ESP32S3 and (data % 2 or clock % 4 != data % 4 + 1):
            raise ValueError("Invalid pins")
        _I2C.__init__(self, scl, sda, frequency)
        # The pull-up resistors are on the parts, unless the board has a gauge of its own.
        if not machine.i2c_devices(clock, data) and not machine.board.gauge:
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        Peripheral.__init__(self, scl, sda)
        self._i2c.wires = self.numbers

    scan = _needs_lock(_I2C.scan)
    writeto = _needs_lock(_I2C.writeto)
    readfrom_into = _needs_lock(_I2C.readfrom_into)

    def probe(self, address: int) -> bool:
        return address in self.scan()

    def writeto_then_readfrom(
        self,
        address: int,
        out_buffer: bytes,  # Blinka names the two buffers otherwise, and also takes `stop`.
        in_buffer: bytearray,
        *,
        out_start: int = 0,
        out_end: int | None = None,
        in_start: int = 0,
        in_end: int | None = None,
    ) -> None:
        self.check_lock()
        ends = {"out_start": out_start, "out_end": out_end, "in_start": in_start, "in_end": in_end}
        super().writeto_then_readfrom(address, out_buffer, in_buffer, **ends)


class SPI(Bus, _SPI):  # type: ignore[misc, valid-type]
    def __init__(self, clock: Pin, MOSI: Pin | None = None, MISO: Pin | None = None) -> None:  # noqa: N803
        # On the RP2040, pins take turns by fours, and each eight belong to one controller.
        fits = clock.number % 4 == 2 and not (
            MOSI and (MOSI.number % 4 != 3 or (MOSI.number ^ clock.number) & 8)
        )
        if current().board.chip is not ESP32S3 and not fits:
            raise ValueError("Invalid pins")
        _SPI.__init__(self, clock, MOSI, MISO)
        Peripheral.__init__(self, clock, *(pin for pin in (MOSI, MISO) if pin is not None))
        self._spi.wires = tuple(self.numbers)

    configure = _needs_lock(_SPI.configure)
    write = _needs_lock(_SPI.write)
