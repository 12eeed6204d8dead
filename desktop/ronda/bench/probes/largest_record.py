"""Prints the largest journal record that a game would need, were it saved after every action.

Run on MicroPython in a flashed tree: largest_record.py GAME GAMES
Each game has other options. One action in four is out of turn, as those make the steps pile up.
"""

import sys

from player import SEATS, Player

ACTIONS = 150


def main(name: str, games: int) -> None:
    largest = 0
    for seed in range(1, games + 1):
        player = Player(seed)
        game = player.start(name, SEATS, any_options=seed > 1)
        for _ in range(ACTIONS):
            asides = [] if player.below(4) else game.out_of_turn(player.below)
            if not player.act(game, asides or game.answers()):
                break
            largest = max(largest, len(game.record()))
    print(largest)


main(sys.argv[1], int(sys.argv[2]))
