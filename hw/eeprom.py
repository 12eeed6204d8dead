"""A 24LC32 EEPROM on the I2C bus. Nothing here waits for it."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import I2C

_ADDRESS = const(0x50)


class Eeprom:
    def __init__(self, bus: "I2C") -> None:
        self.bus = bus

    def send(
        self, start: int, data: "bytes | bytearray", buffer: "bytearray | memoryview | None" = None
    ) -> bool:
        """Write within one page from `start`, or with `buffer`, fill that from there.

        It returns whether the chip answered, which it does not for up to 5 ms after a write.
        """
        bus, data = self.bus, bytes((start >> 8, start & 0xFF)) + data
        if not bus.try_lock():
            return False
        try:
            if buffer:
                bus.writeto_then_readfrom(_ADDRESS, data, buffer)
            else:
                bus.writeto(_ADDRESS, data)
        except OSError:
            return False
        finally:
            bus.unlock()
        return True
