"""The ring of NeoPixels, and the limit on the current that it draws."""

import digitalio
import neopixel
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from hw import Wiring

_CHANNEL_MILLIAMPS = const(20)  # What one colour of one pixel draws when it is fully on.
_DARK_MILLIAMPS = const(1)  # What one pixel draws when it shows nothing.


class Ring:
    def __init__(self, pin: "Pin", power_pin: "Pin | None", settings: "Wiring") -> None:
        self.count = settings.ring_pixels
        self.milliamps = settings.ring_milliamps
        self._step = 1 if settings.ring_direction == "clockwise" else -1
        self._power = None
        if power_pin:
            self._power = digitalio.DigitalInOut(power_pin)
            self._power.switch_to_output(True)
        self._pixels = neopixel.NeoPixel(
            pin, self.count, pixel_order=settings.ring_order, auto_write=False
        )
        self._colours = [0] * self.count  # Setting a pixel is slow, so only changes are set.

    def show(self, frame: "bytes | bytearray") -> None:
        """Show red, green and blue for each pixel, clockwise. It allocates nothing.

        A frame over the limit is dimmed as a whole, so its brightest seat stays the brightest.
        """
        allowed = (self.milliamps - self.count * _DARK_MILLIAMPS) * 255 // _CHANNEL_MILLIAMPS
        asked = sum(frame)
        scale = 256 if asked <= allowed else max(allowed, 0) * 256 // asked
        colours = self._colours
        at = 0
        for index in range(self.count):
            if scale == 256:
                colour = frame[at] << 16 | frame[at + 1] << 8 | frame[at + 2]
            else:
                colour = frame[at] * scale >> 8 << 16
                colour |= frame[at + 1] * scale & 0xFF00 | frame[at + 2] * scale >> 8
            if colour != colours[index]:
                colours[index] = self._pixels[index * self._step] = colour
            at += 3
        self._pixels.show()

    def off(self) -> None:
        """Blank the ring and cut its power."""
        self.show(bytes(3 * self.count))
        if self._power:
            self._power.value = False
