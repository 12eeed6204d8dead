"""The firmware on CircuitPython itself. These run when RONDA_UF2 names an image, and are slow."""

import io
import json
import os
import sys
from pathlib import Path

import pytest

from ronda.cli import main
from ronda.errors import RondaError
from ronda.flashing.tree import write_tree
from ronda.simulator import BOARDS, Simulator

if not os.environ.get("RONDA_UF2"):
    pytest.skip("RONDA_UF2 names no CircuitPython image", allow_module_level=True)

from ronda.bench.emulated import save_past_opening
from ronda.bench.memory import shipped_games
from ronda.bench.presses import TABLE
from ronda.emulator.emulator import Emulator, flashed
from ronda.emulator.image import read_uf2
from ronda.emulator.player import Player

UF2 = Path(os.environ["RONDA_UF2"])
BOARD = next(board for board in BOARDS.values() if board.board_id == read_uf2(UF2).board_id)
SECONDS_TO_SAVE = 2


@pytest.fixture(scope="module")
def firmware():
    return flashed(UF2)


@pytest.mark.parametrize("game", shipped_games())
def test_a_game_plays_as_on_the_simulator(game, firmware):
    nvm = save_past_opening(game)
    player = Player(Emulator(UF2, settings=TABLE, firmware=firmware, nvm=nvm))
    with Simulator(BOARD, settings=TABLE, nvm=nvm) as simulator:
        for button in ("go", "right", "go", "go", "right", "go", "go"):
            player.press(button)
            simulator.press(button)
            seen = player.box.describe()
            assert seen["prompt"]["kind"] == simulator.line()["prompt"]["kind"]
            # Which page is up depends on the time, and that runs differently here.
            if seen["pages"] == 1:
                assert seen["text"] == simulator.line()["text"]
                assert player.box.picture().tobytes() == simulator.picture().tobytes()
    assert player.box.serial == ""


@pytest.mark.parametrize("display", ["sh1107", "ssd1306"])
def test_the_command_resumes_a_game_after_a_cut(tmp_path, monkeypatch, capfd, display):
    before, after = tmp_path / "before.png", tmp_path / "after.png"
    script = f"press go\nshot {before}\nwait {SECONDS_TO_SAVE}000\ncut\npress go\nshot {after}\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(script.encode())))
    arguments = ["--game", "dice", "--seed", "1", "--set", f"RONDA_DISPLAY={display}"]
    assert main(["emulate", "--uf2", str(UF2), *arguments]) == 0
    start, thrown, _, _, offer, resumed, _ = map(json.loads, capfd.readouterr().out.splitlines())
    assert offer["prompt"]["ask"] == "resume"
    assert start["text"] != thrown["text"] == resumed["text"]
    assert before.read_bytes() == after.read_bytes()
    assert len(resumed["ring"]) == 24
    assert set(offer["ring"]) != {"000000"}
    assert 20_000 < resumed["free_heap"] < 170_000


def test_a_hang_comes_back_to_the_saved_game(firmware):
    hang = b"from hw.parts import Buttons\npoll = Buttons.poll\n" + (
        b"def hang(self):\n import time\n edge = poll(self)\n"
        b" if edge == 1: time.sleep(20)\n return edge\n"
        b"Buttons.poll = hang\n"
    )
    hanging = firmware | {"code.py": hang + firmware["code.py"]}
    box = Emulator(UF2, first_boot={"RONDA_GAME": "dice"}, firmware=hanging)
    box.press("go")
    thrown = box.describe()
    box.wait(SECONDS_TO_SAVE * 1000)
    box.press("left")
    assert box.describe()["prompt"]["ask"] == "notice"
    box.press("go")
    assert box.describe() == thrown


def test_a_reload_finds_the_display_again(firmware):
    reload = b"from hw.parts import Buttons\nimport supervisor\npoll = Buttons.poll\n" + (
        b"Buttons.poll = lambda self: poll(self) and supervisor.reload()\n"
    )
    program = firmware | {"code.py": reload + firmware["code.py"]}
    box = Emulator(UF2, first_boot={"RONDA_GAME": "dice"}, firmware=program)
    box.wait(SECONDS_TO_SAVE * 1000)
    before, started = box.describe(), box.timeline.code_started
    box.press("go")
    assert box.timeline.code_started > started
    # The tips for a first game are not saved.
    assert box.describe() == before | {"text": ["Dice", "undo", "Throw", "menu"]}


def test_another_game_begins_with_no_restart(firmware):
    box = Emulator(UF2, first_boot={"RONDA_GAME": "dice"}, firmware=firmware)
    player, started = Player(box), box.timeline.code_started
    player.back_to_table_menu()
    player.choose("new_game")
    player.choose("kings")
    player.accept_menus()
    assert player.prompt["kind"] == "show" and box.timeline.code_started == started


def test_a_program_that_dies_is_reported_with_its_traceback(firmware, tmp_path):
    write_tree(tmp_path, {"code.py": b"import dataclasses"})
    with pytest.raises(RondaError, match="no module named 'dataclasses'"):
        Emulator(UF2, drive=tmp_path, firmware=firmware)


def test_the_seed_decides_the_entropy(firmware):
    program = firmware | {"code.py": b"import os\nprint(os.urandom(8).hex())"}

    def drawn(seed):
        with pytest.raises(RondaError) as stopped:
            Emulator(UF2, seed, firmware=program)
        return str(stopped.value)

    assert drawn(1) == drawn(1) != drawn(2)
