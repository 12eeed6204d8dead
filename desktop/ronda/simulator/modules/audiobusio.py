"""`audiobusio`: I2S output, which DMA keeps going while the firmware does other things."""

from ronda.simulator.boards import ESP32S3
from ronda.simulator.machine import current
from ronda.simulator.modules.audiocore import RawSample, levels
from ronda.simulator.peripheral import Peripheral
from ronda.simulator.pins import Pin
from ronda.simulator.speaker import Stream

__all__ = ["I2SOut"]


class I2SOut(Peripheral):
    def __init__(self, bit_clock: Pin, word_select: Pin, data: Pin) -> None:
        machine = current()
        clock, select = (machine.pins.check_free(pin).number for pin in (bit_clock, word_select))
        if machine.board.chip is not ESP32S3 and abs(clock - select) != 1:
            raise ValueError("Bit clock and word select must be sequential GPIO pins")
        super().__init__(bit_clock, word_select, data)

    @property
    def playing(self) -> bool:
        self.check()
        return self.numbers[-1] in self.machine.pins.streams

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        self.check()
        if not isinstance(sample, RawSample):
            raise TypeError(f"'{type(sample).__name__}' object does not support 'audiosample'")
        if not loop:
            raise NotImplementedError("the simulator plays only samples that loop")
        stream = Stream(tuple(self.numbers), tuple(levels(sample)), sample.sample_rate)
        self.machine.pins.stream(self.numbers[-1], stream)

    def stop(self) -> None:
        self.check()
        self.machine.pins.stream(self.numbers[-1], None)
