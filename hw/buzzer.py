"""A passive piezo disc, or an analogue amplifier, driven by PWM so that a tone never blocks."""

import pwmio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


class Buzzer:
    volume = 100  # From 0 to 100. A change applies from the next tone on.

    def __init__(self, pin: "Pin") -> None:
        self._pwm = pwmio.PWMOut(pin, duty_cycle=0, variable_frequency=True)

    def tone(self, hertz: int) -> None:
        """Sound until the next call. 0 is silence."""
        if hertz:
            self._pwm.frequency = hertz
        # A narrower pulse is quieter. The volume is squared so that its steps sound about even.
        self._pwm.duty_cycle = 0x8000 * self.volume * self.volume // 10_000 if hertz else 0
