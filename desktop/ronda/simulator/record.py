"""A log of the box's outputs over time: what it showed, and what drew current."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple


class Outputs(NamedTuple):
    ring: bytes  # Red, green and blue of each pixel, clockwise.
    ring_powered: bool
    display: float  # Its brightness, from 0 for off to 1.
    tone: int
    awake: bool
    radio: bool = False


class Record:
    """Every change of the outputs, with its time in milliseconds."""

    def __init__(self) -> None:
        self.changes: list[tuple[int, Outputs]] = []

    def note(self, now: int, outputs: Outputs) -> None:
        if self.changes and self.changes[-1][0] == now:
            self.changes.pop()
        if not self.changes or self.changes[-1][1] != outputs:
            self.changes.append((now, outputs))

    def spans(self, end: int) -> Iterator[tuple[int, Outputs]]:
        """Each state of the outputs up to `end`, paired with the milliseconds that it lasted."""
        times = [time for time, _ in self.changes] + [end]
        for (start, stop), (_, outputs) in zip(pairwise(times), self.changes, strict=True):
            yield stop - start, outputs
