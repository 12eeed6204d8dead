"""`pwmio`: the buzzer, and the TFT's backlight."""

from ronda.simulator.modules._peripheral import Peripheral
from ronda.simulator.pins import Pin

__all__ = ["PWMOut"]


class PWMOut(Peripheral):
    def __init__(
        self,
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        super().__init__(pin)
        self._variable = variable_frequency
        self._set(frequency, duty_cycle)

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        self._set(self._frequency, duty_cycle)

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, frequency: int) -> None:
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        self._set(frequency, self._duty_cycle)

    def _set(self, frequency: int, duty_cycle: int) -> None:
        self.check()
        if frequency <= 0:
            raise ValueError("Invalid frequency")
        if not 0 <= duty_cycle <= 0xFFFF:
            raise ValueError("duty_cycle must be 0-65535")
        self._frequency: int = frequency
        self._duty_cycle: int = int(duty_cycle)
        self._machine.pins.modulate(self.numbers[0], self._frequency, self._duty_cycle)
