"""Plays a whole game, and prints each prompt and a hash of the save that goes with it.

Run on CPython or MicroPython in a flashed tree: transcript.py GAME SEATS SEED
"""

import sys
from binascii import hexlify

from player import Player, sha256

MOST_PRESSES = 4000
ENDLESS_PRESSES = 50  # for the games that have no end


def main(name: str, seats: int, seed: int) -> None:
    sys.path += ["", "lib"]  # for CPython, at the end, where code.py shadows nothing
    player = Player(seed)
    game = player.start(name, seats, any_options=seed > 1)
    for _ in range(MOST_PRESSES if game.has_an_end else ENDLESS_PRESSES):
        prompt, saved = game.prompt, hexlify(sha256(game.record())[:8]).decode()
        print(prompt.kind, prompt.word, prompt.seat, list(prompt.owed), list(prompt.choices), saved)
        if prompt.kind == "over":
            break
        if player.below(20) or not game.undo():
            player.act(game, game.answers())


main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
