"""Chance is SHA-256 of the game's seed and a counter, so what it gave once it gives again."""

import struct

from engine.play import DICE, NOTHING
from engine.steps import Throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engine.steps import Step

    Hash = Callable[[bytes], bytes]


def numbers_below(
    bound: int, count: int, sha256: "Hash", seed: bytes, event: int, stream: int = 0
) -> "list[int]":
    """`count` uniform numbers from 0 to `bound` - 1. Each hidden hand has its own stream."""
    # The top few byte values would favour the low numbers, so they are passed over.
    fair = 256 - 256 % bound
    numbers: list[int] = []
    block = 0
    while len(numbers) < count:
        for byte in sha256(seed + struct.pack("<IBB", event, stream, block)):
            if byte < fair:
                numbers.append(byte % bound)
        block += 1
    return numbers[:count]


def take(session: "Any", among: "Any", count: int = 1, stream: int = 0) -> "list[int]":
    """`count` uniform choices from a sequence, as the play record's latest chance event."""
    play = session.play
    numbers = numbers_below(
        len(among), count, session.sha256, bytes(play.seed), play.counter, stream
    )
    return [among[number] for number in numbers]


def reach(session: "Any", step: "Step") -> "Any":
    game, play = session.game, session.play
    play.counter += 1
    if step.kind is Throw:
        dice = take(session, range(1, 7), step.amount)
        game.table.count_dice(play.counter, dice)
        play.view, play.faces = DICE, (dice + [0] * 6)[:6]
        return game.thrown(dice)
    play.view = NOTHING
    play.turn = play.actor = take(session, game.table.present)[0]
    return []
