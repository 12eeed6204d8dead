"""`analogio`: only the Pico's VOLTAGE_MONITOR has a voltage on it."""

from ronda.simulator.machine import current
from ronda.simulator.modules._peripheral import Peripheral
from ronda.simulator.pins import Pin

__all__ = ["AnalogIn"]

USB_VOLTS = 5.0
DIODE_VOLTS = 0.25  # Either supply reaches VSYS through a Schottky diode.
DIVIDER = 3


class AnalogIn(Peripheral):
    reference_voltage = 3.3

    def __init__(self, pin: Pin) -> None:
        if current().pins.check_free(pin).number not in current().board.chip.analog_pins:
            raise ValueError("Invalid pin")
        super().__init__(pin)

    @property
    def value(self) -> int:
        self.check()
        machine = self._machine
        if self.numbers[0] != machine.board.pins.get("VOLTAGE_MONITOR"):
            return 0
        volts = max(0, (USB_VOLTS if machine.usb else machine.battery.volts) - DIODE_VOLTS)
        return round(0xFFFF * volts / DIVIDER / self.reference_voltage)
