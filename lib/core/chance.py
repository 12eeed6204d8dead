"""Chance is SHA-256 of the game's seed and a counter, so what it gave once it gives again."""

import struct

from micropython import const

from core.game import Step
from core.play import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.game import Game, Outcome

FACES = range(1, 7)
_LATEST = const(-1)


def take(
    game: "Game", choices: "Sequence[int]", count: int = 1, stream: int = 0, event: int = _LATEST
) -> "list[int]":
    """`count` uniform choices from a sequence, by default as the latest chance event.

    Each hidden hand has its own stream, so that it does not depend on who else plays.
    """
    play = game.play
    # The top few byte values would favour the first choices, so they are passed over.
    fair = 256 - 256 % len(choices)
    chosen: list[int] = []
    block = 0
    while len(chosen) < count:
        place = struct.pack("<IBB", play.counter if event == _LATEST else event, stream, block)
        for byte in game.sha256(bytes(play.seed) + place):
            if byte < fair:
                chosen.append(choices[byte % len(choices)])
                if len(chosen) == count:
                    break
        block += 1
    return chosen


def ensure_shuffle_key(game: "Game") -> None:
    """The first game that needs core.shuffle makes its key, from an event that no throw uses."""
    if not game.table.shuffle_key:
        high, low = take(game, range(1, 256), 2, stream=255, event=0)
        game.table.shuffle_key = high << 8 | low


class Spin(Step):
    """Chance picks whose turn it is.

    It is one of the steps of core.steps.luck. It is defined here so that a game of cards, which
    begins with it, need not load the others.
    """

    CODE = 0x11
    ARGUMENTS = ""

    def reach(self, game: "Game") -> "Outcome":
        play = game.play
        play.counter += 1
        play.on_table = NOTHING
        play.turn = play.actor = take(game, game.table.present)[0]
        return []
