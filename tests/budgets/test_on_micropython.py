"""The firmware on a Python like the board's. `ronda bench --memory` does the long run."""

import subprocess
import sys

import pytest

from ronda.bench import memory
from ronda.bench.budgets import BUDGETS
from ronda.firmware import firmware_root
from ronda.offboard import firmware_module

CATALOG = firmware_module("box.catalog").Catalog()
GAME_HEAP = 128_000  # With no UI, a little over half of what stands for a board.


@pytest.mark.parametrize(("seats", "seed"), [(4, 1), (6, 2), (12, 3)])
@pytest.mark.parametrize("game", CATALOG.names())
def test_a_whole_game_goes_the_same_flashed_as_it_does_on_cpython(flashed, game, seats, seed):
    arguments = [game, str(seats), str(seed)]
    command = [sys.executable, "-B", memory.PROBES / "transcript.py", *arguments]
    on_cpython = subprocess.run(
        command, cwd=firmware_root(), capture_output=True, encoding="utf-8", check=True
    ).stdout.splitlines()
    assert memory.run_probe(flashed, "transcript", arguments, GAME_HEAP).splitlines() == on_cpython
    has_an_end = bool(CATALOG.open(game).game_class.STATE)
    assert on_cpython[-1].startswith("over ") == has_an_end


def test_the_engine_with_any_game_and_full_undo_fits_its_budget(flashed):
    heaps = memory.engine_heap(flashed)
    assert list(heaps) == sorted(CATALOG.built_in)
    # Far below this, the probe would have measured nothing.
    assert min(heaps.values()) > 20_000
    assert max(heaps.values()) <= BUDGETS["engine_heap"].most


def test_random_presses_under_a_heap_cap_are_all_heard_and_rest_makes_no_garbage(flashed):
    night = memory.long_night(flashed, presses=2_500)
    assert night["tick_wraps"] == 1
    assert night["passes_watched"] > 0
    assert (night["lost_presses"], night["frame_garbage"]) == (0, 0)
    assert 0 < night["record_bytes"] <= 496
