"""A passive piezo disc, driven by PWM so that a tone never blocks."""

import pwmio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


class Buzzer:
    def __init__(self, pin: "Pin") -> None:
        self._pwm = pwmio.PWMOut(pin, duty_cycle=0, variable_frequency=True)

    def tone(self, hertz: int) -> None:
        """Sound until the next call. 0 is silence."""
        if hertz:
            self._pwm.frequency = hertz
        self._pwm.duty_cycle = 0x8000 if hertz else 0
