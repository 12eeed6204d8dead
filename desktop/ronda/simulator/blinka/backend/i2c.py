"""The I2C controller under Blinka's `busio`. `Machine.i2c_devices` lists the devices on it."""

import errno

from ronda.simulator.machine import I2cDevice, current


class I2C:
    wires: list[int]  # SCL and SDA. Blinka keeps them to itself, so modules/busio.py sets them.

    def __init__(self, *, frequency: int) -> None:
        if frequency > 1_000_000:
            raise ValueError("frequency must be <= 1000000")
        self._machine = current()

    def scan(self) -> list[int]:
        return sorted(self._machine.i2c_devices(*self.wires))

    def writeto(self, address: int, buffer: bytes, *, stop: bool) -> None:
        device = self._device(address)
        if data := bytes(buffer):
            device.write(data)

    def readfrom_into(self, address: int, buffer: bytearray | memoryview, *, stop: bool) -> None:
        buffer[:] = self._device(address).read(len(buffer))

    def writeto_then_readfrom(
        self,
        address: int,
        buffer_out: bytes,
        buffer_in: bytearray,
        *,
        out_start: int,
        out_end: int | None,
        in_start: int,
        in_end: int | None,
        stop: bool,
    ) -> None:
        self.writeto(address, buffer_out[out_start:out_end], stop=stop)
        self.readfrom_into(address, memoryview(buffer_in)[in_start:in_end], stop=True)

    def _device(self, address: int) -> I2cDevice:
        device = self._machine.i2c_devices(*self.wires).get(address)
        if device is None:
            raise OSError(errno.ENODEV, "No such device")
        return device
