"""The SPI controller under Blinka's `busio`. Only a colour display listens to it."""

from ronda.simulator.machine import current
from ronda.simulator.panels import SpiPanel


class SPI:
    MSB = 0
    wires: tuple[int, ...] = ()  # The pins of the clock and of the data.

    def __init__(self, port: int) -> None:
        self._machine = current()

    def init(self, *, baudrate: int, polarity: int, phase: int, bits: int, firstbit: int) -> None:
        self.frequency = baudrate

    def write(self, buffer: bytes, start: int, end: int | None) -> None:
        machine, data = self._machine, bytes(buffer[start:end])
        panel, wired = machine.panel, machine.wiring.panel_pins
        if not (data and isinstance(panel, SpiPanel)):
            return
        is_joined = self.wires[:2] == (wired["display_sck"], wired["display_mosi"])
        if is_joined and not machine.pins.level(wired["display_cs"]):
            panel.write(data, is_data=machine.pins.level(wired["display_dc"]))
