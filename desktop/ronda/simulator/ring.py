"""A ring of NeoPixels, as seen from above."""

from ronda.simulator.wiring import Wiring


class Ring:
    def __init__(self, wiring: Wiring) -> None:
        self._order = wiring.ring_order
        self._clockwise = wiring.ring_clockwise
        self._count = wiring.ring_pixels
        self._latched = bytearray(self._count * len(self._order))
        self.powered = False

    def power(self, on: bool) -> None:
        self.powered = on
        if not on:
            self._latched = bytearray(len(self._latched))

    def receive(self, data: bytes) -> None:
        """Each pixel keeps the first bytes to reach it, and passes the rest along."""
        if self.powered:
            taken = data[: len(self._latched)]
            self._latched[: len(taken)] = taken

    def frame(self) -> bytes:
        """Red, green and blue of each pixel, clockwise. A white LED adds to all three."""
        frame = bytearray(3 * self._count)
        for offset, colour in enumerate("RGB"):
            channel = self._channel(colour)
            if "W" in self._order:
                pairs = zip(channel, self._channel("W"), strict=True)
                channel = bytearray(min(255, level + white) for level, white in pairs)
            frame[offset::3] = channel
        return bytes(frame)

    def _channel(self, colour: str) -> bytearray:
        channel = self._latched[self._order.index(colour) :: len(self._order)]
        # Pixel 0 stays where it is, whichever way the ring runs from it.
        return channel if self._clockwise else channel[:1] + channel[:0:-1]
