"""`microcontroller.nvm` as each chip implements it, with a power cut at any byte of a write."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NoReturn

from ronda.simulator.signals import PowerCut


class ByteStore:
    """The indexing that `nvm` and `sleep_memory` share. Neither is a buffer, nor can resize."""

    def __init__(self, data: bytes) -> None:
        self.data = bytearray(data)
        self.before_write: Callable[[], None] = lambda: None

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        span = self._span(index)
        if isinstance(index, slice):
            return self.data[span.start : span.stop]
        return self.data[span.start]

    def __setitem__(self, index: int | slice, value: int | bytes | bytearray) -> None:
        span = self._span(index)
        if isinstance(value, int) == isinstance(index, slice):
            raise NotImplementedError("array/bytes required on right side")
        values = bytes([value] if isinstance(value, int) else memoryview(value))
        if len(values) != len(span):
            raise ValueError("Slice and value different lengths.")
        self.before_write()
        self._write(span.start, values)

    def _span(self, index: int | slice) -> range:
        span = range(len(self.data))[index]
        if isinstance(span, int):
            return range(span, span + 1)
        if span.step != 1:
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        return span

    def _write(self, start: int, values: bytes) -> None:
        self.data[start : start + len(values)] = values


def raise_power_cut() -> NoReturn:
    raise PowerCut


class Nvm(ByteStore, ABC):
    """Flash. Set `cut_after` to n, and the write that would program byte n + 1 raises PowerCut.

    An erase is followed by a rewrite of the whole store, and all of those bytes count.
    """

    BLANK: bytes
    ERASE_MS: int

    def __init__(self, data: bytes | None = None) -> None:
        super().__init__(self.BLANK if data is None else data)
        self.writes = 0
        self.erases = 0
        self.programmed = 0
        self.cut_after: int | None = None
        self.after_erase: Callable[[], None] = lambda: None
        self.power_fails: Callable[[], NoReturn] = raise_power_cut

    @abstractmethod
    def _write(self, start: int, values: bytes) -> None: ...

    def _erase(self, start: int, values: bytes) -> bytes:
        """Blank the store, and return what must be written back."""
        image = bytes(self.data[:start] + values + self.data[start + len(values) :])
        self.data[:] = self.BLANK
        self.erases += 1
        return image

    def _program(self, count: int) -> int:
        """How many of the next `count` bytes are programmed before the power fails."""
        if self.cut_after is not None:
            left = self.cut_after - count
            count = min(count, self.cut_after)
            self.cut_after = left if left >= 0 else None
        self.programmed += count
        return count


class Rp2040Nvm(Nvm):
    """One sector. Bytes that are all 0xFF are programmed in place; any other write erases."""

    BLANK = b"\xff" * 4096
    ERASE_MS = 45

    def _write(self, start: int, values: bytes) -> None:
        self.writes += 1
        must_erase = self.data.count(0xFF, start, start + len(values)) < len(values)
        if must_erase:
            start, values = 0, self._erase(start, values)
        count = self._program(len(values))
        self.data[start : start + count] = values[:count]
        if count < len(values):
            self.power_fails()
        if must_erase:
            self.after_erase()


class Esp32Nvm(Nvm):
    """One blob that every write erases. It reads as zeros until all of it is back."""

    BLANK = bytes(8192)
    ERASE_MS = 150

    def _write(self, start: int, values: bytes) -> None:
        self.writes += 1
        image = self._erase(start, values)
        if self._program(len(image)) < len(image):
            self.power_fails()
        self.data[:] = image
        self.after_erase()
