"""Chance is SHA-256 of the game's seed and a counter, so what it gave once it gives again."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Hash = Callable[[bytes], bytes]


def numbers_below(
    bound: int, count: int, sha256: "Hash", seed: bytes, event: int, person: int = 0
) -> "list[int]":
    """`count` uniform numbers from 0 to `bound` - 1. Each person's hand has its own stream."""
    # The top few byte values would favour the low numbers, so they are passed over.
    fair = 256 - 256 % bound
    numbers: list[int] = []
    block = 0
    while len(numbers) < count:
        digest = sha256(seed + struct.pack("<IBB", event, person, block))
        numbers += [byte % bound for byte in digest if byte < fair]
        block += 1
    return numbers[:count]
