"""The chip's non-volatile memory. Saves go here, never to the drive."""

import microcontroller
from micropython import const

SECTOR_BYTES = 4096
_SMALLEST_PIECE = const(256)


class Store:
    """On an RP2040, a write over erased bytes (0xFF) is quick and harms nothing around it."""

    def __init__(self) -> None:
        # A board without nvm keeps its game over a crash, though not over a restart.
        self._memory = microcontroller.nvm or bytearray(SECTOR_BYTES)
        self.size = min(len(self._memory), SECTOR_BYTES)

    def read(self) -> bytes:
        """Everything at once, as each read costs the ESP32-S3 a copy of the whole."""
        return bytes(self._memory[0 : self.size])

    def write(self, offset: int, data: bytes) -> None:
        self._memory[offset : offset + len(data)] = data

    def erase(self) -> None:
        """In one write, as each costs an erase; in pieces only if the heap has no such gap."""
        done, piece = 0, self.size
        while done < self.size:
            try:
                self.write(done, b"\xff" * min(piece, self.size - done))
                done += piece
            except MemoryError:
                if piece <= _SMALLEST_PIECE:
                    raise
                piece //= 2
