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


def take(session: "Any", among: "Any", count: int = 1, stream: int = 0) -> "list[int]":
    """`count` uniform choices from a sequence, as the play record's latest chance event.

    Each hidden hand has its own stream, so that it does not depend on who else plays.
    """
    play = session.play
    # The top few byte values would favour the first choices, so they are passed over.
    fair = 256 - 256 % len(among)
    chosen: list[int] = []
    block = 0
    while len(chosen) < count:
        event = struct.pack("<IBB", play.counter, stream, block)
        for byte in session.sha256(bytes(play.seed) + event):
            if byte < fair:
                chosen.append(among[byte % len(among)])
        block += 1
    return chosen[:count]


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
