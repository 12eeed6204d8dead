"""`busio`: I2C to the OLED and the gauge, and SPI to the built-in TFT."""

import errno

from ronda.simulator.boards import ESP32S3
from ronda.simulator.machine import I2cDevice, current
from ronda.simulator.modules._peripheral import Peripheral
from ronda.simulator.panels import St7789
from ronda.simulator.pins import Pin

__all__ = ["I2C", "SPI"]


class Bus(Peripheral):
    _locked = False

    def try_lock(self) -> bool:
        self.check()
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def _check_lock(self) -> None:
        self.check()
        if not self._locked:
            raise RuntimeError("Function requires lock")


class I2C(Bus):
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000, timeout: int = 255) -> None:
        machine = current()
        clock, data = (machine.pins.check_free(pin).number for pin in (scl, sda))
        # On the RP2040, pins take turns by fours: SDA and SCL of one controller, then the other's.
        if machine.board.chip is not ESP32S3 and (data % 2 or clock % 4 != data % 4 + 1):
            raise ValueError("Invalid pins")
        if frequency > 1_000_000:
            raise ValueError("frequency must be <= 1000000")
        # The pull-up resistors are on the parts, but for a board that has a gauge of its own.
        if not machine.i2c_devices(clock, data) and not machine.board.gauge:
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        super().__init__(scl, sda)

    def scan(self) -> list[int]:
        self._check_lock()
        return sorted(self._machine.i2c_devices(*self.numbers))

    def probe(self, address: int) -> bool:
        return address in self.scan()

    def writeto(
        self, address: int, buffer: bytes, *, start: int = 0, end: int | None = None
    ) -> None:
        device = self._device(address)
        if data := bytes(buffer[start:end]):
            device.write(data)

    def readfrom_into(
        self, address: int, buffer: bytearray, *, start: int = 0, end: int | None = None
    ) -> None:
        buffer[start:end] = self._device(address).read(len(buffer[start:end]))

    def writeto_then_readfrom(
        self,
        address: int,
        out_buffer: bytes,
        in_buffer: bytearray,
        *,
        out_start: int = 0,
        out_end: int | None = None,
        in_start: int = 0,
        in_end: int | None = None,
    ) -> None:
        self.writeto(address, out_buffer, start=out_start, end=out_end)
        self.readfrom_into(address, in_buffer, start=in_start, end=in_end)

    def _device(self, address: int) -> I2cDevice:
        self._check_lock()
        device = self._machine.i2c_devices(*self.numbers).get(address)
        if device is None:
            raise OSError(errno.ENODEV, "No such device")
        return device


class SPI(Bus):
    def configure(self, *, baudrate: int, polarity: int, phase: int) -> None:
        self._check_lock()

    def write(self, buffer: bytes) -> None:
        self._check_lock()
        panel, pins, names = self._machine.panel, self._machine.pins, self._machine.board.pins
        if buffer and isinstance(panel, St7789) and not pins.level(names["TFT_CS"]):
            panel.write(bytes(buffer), is_data=pins.level(names["TFT_DC"]))
