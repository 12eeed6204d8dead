"""The firmware on a Python like the board's. `ronda bench --memory` does the long run."""

import shutil
import subprocess
import sys

import pytest

from ronda.bench import memory
from ronda.bench.budgets import BUDGETS, complaint
from ronda.firmware import firmware_root
from ronda.offboard import firmware_module

CATALOG = firmware_module("box.catalog").Catalog()
GAME_HEAP = 180_000  # With no UI, a little over half of what stands for a board.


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


def test_the_engine_with_any_game_and_full_undo_fits_its_budget_or_its_known_ceiling(flashed):
    heaps = memory.engine_heap(flashed)
    assert list(heaps) == CATALOG.names()
    # Far below this, the probe would have measured nothing.
    assert min(heaps.values()) > 20_000
    assert complaint("engine_heap", max(heaps.values()), allow_known_miss=True) is None


def test_random_presses_under_a_heap_cap_are_all_heard_and_rest_makes_no_garbage(flashed):
    night = memory.long_night(flashed, presses=2_500)
    assert night["tick_wraps"] == 1
    assert night["passes_watched"] > 0
    assert (night["lost_presses"], night["frame_garbage"]) == (0, 0)
    assert 0 < night["record_bytes"] <= 496


@pytest.mark.parametrize("game", CATALOG.names())
def test_eight_saves_of_any_game_fit_between_two_erases(flashed, game):
    assert 0 < memory.largest_record(flashed, game, games=2) <= BUDGETS["record_bytes"].most


HOARDER = """
from games.dice import GAME as Dice

class Hoarder(Dice):
    def start(self):
        self.throws = []
        return super().start()

    def thrown(self, dice):
        self.throws.append(dice[0])
        return super().thrown(dice)

GAME = Hoarder
"""


def test_a_list_that_grows_during_a_game_trips_the_alarm(flashed, tmp_path):
    drive = shutil.copytree(flashed, tmp_path / "drive")
    (drive / "games" / "hoarder.py").write_text(HOARDER)
    alarm = BUDGETS["heap_growth"]
    assert alarm.holds(memory.growth_within(drive, "dice", presses=300))
    assert memory.growth_within(drive, "hoarder", presses=300) > alarm.most
