"""The real firmware, as it is on the drive."""

import random
import subprocess

import pytest

from ronda.firmware import firmware_root
from ronda.flashing.tree import write_stripped
from ronda.simulator import Simulator
from support.programs import micropython

GAMES = sorted(path.stem for path in (firmware_root() / "games").glob("[!_]*.py"))
COMMANDS = ["press go"] * 6 + ["press right"] * 3 + ["press left", "hold left", "hold right"]


@pytest.fixture(scope="module")
def stripped(tmp_path_factory):
    return write_stripped(tmp_path_factory.mktemp("drive"))


def play_both(stripped, board, first_boot, commands):
    source = Simulator(board, seed=1, first_boot=first_boot)
    flashed = Simulator(board, seed=1, first_boot=first_boot, firmware=stripped)
    with source, flashed:
        for command in commands:
            source.command(command)
            flashed.command(command)
            line = flashed.line()
            assert "error" not in line
            assert line == source.line()
        assert flashed.picture() == source.picture()
        assert flashed.modules["adafruit_display_text"].__file__.endswith("__init__.py")
        assert not hasattr(flashed.modules["adafruit_display_text"], "wrap_text_to_lines")


@pytest.mark.parametrize("game", GAMES)
def test_each_game_plays_as_its_source_does(stripped, game):
    commands = ["press go"] * 6 + random.Random(game).choices(COMMANDS, k=14)
    play_both(stripped, "rp2040_oled", {"RONDA_GAME": game, "RONDA_SEATS": 3}, commands)


@pytest.mark.parametrize("board", ["esp32s3_tft", "pico_oled"])
def test_the_other_boards_start_and_resume_with_the_libraries_they_get(stripped, board):
    play_both(stripped, board, {}, ["press go"] * 7 + ["wait 2000", "cut", "press go"])


def test_micropython_compiles_every_file(stripped):
    program = "import sys\nfor name in sys.argv[1:]: compile(open(name).read(), name, 'exec')"
    files = [path.relative_to(stripped) for path in stripped.rglob("*.py")]
    result = subprocess.run(
        [micropython(), "-c", program, *files], cwd=stripped, capture_output=True, encoding="utf-8"
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
