"""A speaker behind an I2S amplifier. DMA repeats one cycle of a tone, so it never blocks."""

from array import array

from audiobusio import I2SOut
from audiocore import RawSample
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from hw.buzzer import Buzzer

# The MAX98357A takes only some sample rates, among them all from 30.4 to 50.4 kHz. So each tone
# gets enough samples in a cycle to bring its rate to just over 32 kHz.
_HALF_RATE = const(16_000)
_MIDDLE = const(48)  # This is half of the longest cycle, so tones go down to 334 Hz.


class Speaker:
    volume = 100  # From 0 to 100. A change applies from the next tone on.

    def __init__(self, pins: "list[Pin]", buzzer: "Buzzer | None") -> None:
        """The box cannot tell if a speaker or a piezo is fitted, so both get each tone."""
        self._output = I2SOut(pins[0], pins[1], pins[2])
        self._output.stop()  # It starts with its clock running.
        self._buzzer = buzzer
        # The wave is high up to its middle and low after it. A cycle is a slice around the middle.
        self._wave = memoryview(array("h", bytes(4 * _MIDDLE)))

    def tone(self, hertz: int) -> None:
        """Sound until the next call. 0 is silence."""
        if self._buzzer:
            self._buzzer.volume = self.volume
            self._buzzer.tone(hertz)
        self._output.stop()
        if not hertz:
            return
        # A 1 W speaker can take a square wave of 0.3 of full scale, so that is the top level.
        wave, level = self._wave, self.volume * self.volume
        if wave[0] != level:
            for index in range(2 * _MIDDLE):
                wave[index] = level if index < _MIDDLE else -level
        half = _HALF_RATE // hertz + 1
        cycle = RawSample(wave[_MIDDLE - half : _MIDDLE + half], sample_rate=2 * half * hertz)
        self._output.play(cycle, loop=True)
