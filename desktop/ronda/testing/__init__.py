"""Test a game's rules with rigged dice and cards. docs/new-game.md has an example.

    party = Party(load_game("games/high_low.py"), seats=3, first=1)

A game imports `core` and `games._families`, so importing this package provides those two. It
leaves `sys.path` alone: the drive's code.py would hide the standard library's `code`.
"""

from ronda.testing.packages import provide_packages

provide_packages()

from ronda.testing.own_games import load_game  # noqa: E402
from ronda.testing.party import Party  # noqa: E402

__all__ = ["Party", "load_game"]
