"""`digitalio`: one pin, in or out."""

from enum import Enum

from ronda.simulator.modules._peripheral import Peripheral
from ronda.simulator.pins import Pin

__all__ = ["DigitalInOut", "Direction", "Pull"]

Direction = Enum("Direction", "INPUT OUTPUT")
Pull = Enum("Pull", "UP DOWN")


class DigitalInOut(Peripheral):
    def __init__(self, pin: Pin) -> None:
        super().__init__(pin)
        self._pins = self._machine.pins
        self._number = pin.number

    def switch_to_output(self, value: bool = False) -> None:
        self.check()
        self._pins.drive(self._number, bool(value))

    def switch_to_input(self, pull: Pull | None = None) -> None:
        self.check()
        self._pins.drive(self._number, None)
        self.pull = pull

    @property
    def direction(self) -> Direction:
        self.check()
        return Direction.OUTPUT if self._number in self._pins.driven else Direction.INPUT

    @direction.setter
    def direction(self, direction: Direction) -> None:
        if direction is Direction.OUTPUT:
            self.switch_to_output()
        else:
            self.switch_to_input()

    @property
    def value(self) -> bool:
        self.check()
        return self._pins.level(self._number)

    @value.setter
    def value(self, value: bool) -> None:
        if self.direction is Direction.INPUT:
            raise AttributeError("Cannot set value when direction is input.")
        self._pins.drive(self._number, bool(value))

    @property
    def pull(self) -> Pull | None:
        self._check_input()
        return {True: Pull.UP, False: Pull.DOWN, None: None}[self._pins.pulls.get(self._number)]

    @pull.setter
    def pull(self, pull: Pull | None) -> None:
        self._check_input()
        self._pins.pulls.pop(self._number, None)
        if pull:
            self._pins.pulls[self._number] = pull is Pull.UP

    def _check_input(self) -> None:
        if self.direction is Direction.OUTPUT:
            raise AttributeError("Pull not used when direction is output.")
