"""Plays a whole game, and prints each prompt and a hash of the save that goes with it.

Run on CPython or MicroPython in a flashed tree: transcript.py GAME SEATS SEED
"""

import sys
from binascii import hexlify

from player import Player, new_evening, sha256
from stand_ins import collect_after_imports

MOST_PRESSES = 4000
ENDLESS_PRESSES = 50  # for the games that have no end


def main(name: str, seats: int, seed: int) -> None:
    sys.path += ["", "lib"]  # for CPython, at the end, where code.py shadows nothing
    if sys.implementation.name == "micropython":
        collect_after_imports()
    player = Player(seed)
    evening = new_evening(name, seats, player, any_options=seed > 1)
    for _ in range(MOST_PRESSES if evening.view.state else ENDLESS_PRESSES):
        prompt, saved = evening.view.prompt, hexlify(sha256(evening.pack())[:8]).decode()
        print(prompt.kind, prompt.word, prompt.seat, list(prompt.owed), list(prompt.choices), saved)
        if prompt.kind == "over":
            break
        if evening.view.can_undo and not player.below(20):
            evening.act(("undo",))
        else:
            player.answer(evening)


main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
