"""Prints the most heap that the engine, one game and its undo history keep after any press.

Run on MicroPython in a flashed tree: engine_heap.py GAME SEED
Seed 1 plays with the default options, and any other with options picked by chance.
"""

import gc
import sys

from player import Player, new_session

PRESSES = 200


def live() -> int:
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined,no-any-return]


def main(name: str, seed: int) -> None:
    player = Player(seed)
    before = most = live()
    session = new_session(name, 12, player, any_options=seed > 1)
    for _ in range(PRESSES):
        session.answer(player.answer(session.prompt))
        most = max(most, live())
    print(most - before)


main(sys.argv[1], int(sys.argv[2]))
