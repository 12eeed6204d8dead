"""Tones, on a piezo disc and on a speaker. PWM and DMA keep each one going, so none blocks."""

from array import array

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from audiobusio import I2SOut
    from pwmio import PWMOut

# The MAX98357A takes only some sample rates, among them all from 30.4 to 50.4 kHz. So each tone
# gets enough samples in a cycle to bring its rate to just over 32 kHz.
_HALF_RATE = const(16_000)


class Buzzer:
    """The box cannot tell if a speaker or a piezo is fitted, so both get each tone."""

    def __init__(self, pwm: "PWMOut | None", speaker: "I2SOut | None", volume: int) -> None:
        self.pwm, self.speaker = pwm, speaker
        self.volume = volume  # From 0 to 100. A change applies from the next tone on.

    def tone(self, frequency: int) -> None:
        """Sound until the next call. 0 is silence."""
        level = self.volume * self.volume  # Squared, the steps of the volume sound about even.
        if self.pwm:
            if frequency:
                self.pwm.frequency = frequency
            self.pwm.duty_cycle = (
                0x8000 * level // 10_000 if frequency else 0
            )  # Narrower is quieter.
        if self.speaker:
            self.speaker.stop()
        if self.speaker and frequency:
            from audiocore import RawSample

            # A 1 W speaker can take a square wave of 0.3 of full scale, which is the top level.
            half = _HALF_RATE // frequency + 1
            cycle = array("h", [level] * half + [-level] * half)
            self.speaker.play(RawSample(cycle, sample_rate=2 * half * frequency), loop=True)
