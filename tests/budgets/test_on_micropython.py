"""The firmware on a Python like the board's. `ronda bench --memory` does the long run."""

import subprocess
import sys

import pytest

from ronda.bench import memory
from ronda.bench.budgets import BUDGETS
from ronda.bench.meter import node
from ronda.firmware import firmware_root

GAMES = memory.shipped_games()
ENDLESS = ("dice", "ship_captain_crew", "spinner")


@pytest.mark.parametrize(("seats", "seed"), [(4, 1), (6, 2), (12, 3)])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_goes_the_same_flashed_as_it_does_on_cpython(rp2040, game, seats, seed):
    arguments = [game, str(seats), str(seed)]
    command = [sys.executable, "-B", node.PROBES / "transcript.py", *arguments]
    on_cpython = subprocess.run(
        command, cwd=firmware_root(), capture_output=True, encoding="utf-8", check=True
    ).stdout.splitlines()
    assert node.run_script(rp2040.folder, "transcript", arguments).splitlines() == on_cpython
    assert on_cpython[-1].startswith("over ") == (game not in ENDLESS)


@pytest.mark.parametrize("game", GAMES)
def test_eight_saves_of_any_game_fit_between_two_erases(rp2040, game):
    assert 0 < memory.largest_record(rp2040, game, games=2) <= BUDGETS["record_bytes"].most
