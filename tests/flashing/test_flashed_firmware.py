"""The real firmware, as it is on the drive."""

import os
import random
import shutil
import subprocess

import pytest

from ronda.cli import main
from ronda.errors import RondaError
from ronda.firmware import FIRMWARE_FILES, FIRMWARE_FOLDERS, firmware_root
from ronda.flashing import origin, tree
from ronda.flashing.compiler import compile_pinned
from ronda.flashing.tree import flashed_tree, read_tree, write_stripped, write_tree
from ronda.offboard import built_in_games
from ronda.simulator import BOARDS, Simulator
from support.drives import ESP32, PICO, PROP_MAKER, contents
from support.programs import micropython
from support.sim_server import script_lines

THE_THREE = ("rp2040_oled", "esp32s3_tft", "pico_oled")
GAMES = [*built_in_games(), "example-cards", "example-dice"]
COMMANDS = ["press go"] * 6 + ["press right"] * 3 + ["press left", "hold left", "hold right"]


def flash(folder, board="rp2040_oled", *flags):
    boot_out = f"Adafruit CircuitPython 10.2.1 on 2026-05-13\nBoard ID:{BOARDS[board].board_id}\n"
    write_tree(folder, {"boot_out.txt": boot_out.encode()})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda descriptor: None)
        assert main(["flash", str(folder), *flags]) == 0
    return folder


@pytest.fixture(scope="module")
def drives(tmp_path_factory):
    return {board: flash(tmp_path_factory.mktemp(board), board) for board in THE_THREE}


@pytest.fixture
def drive(drives, tmp_path):
    return shutil.copytree(drives["rp2040_oled"], tmp_path / "drive")


def play(box, commands):
    with box:
        lines = [box.line()]
        for command in commands:
            box.command(command)
            lines.append(box.line())
    assert not [line["error"] for line in lines if "error" in line]
    return lines


def start_in(game):
    return {"seed": 1, "first_boot": {"RONDA_GAME": game, "RONDA_SEATS": 3}}


@pytest.mark.parametrize("board", THE_THREE)
@pytest.mark.parametrize("game", GAMES)
def test_each_game_plays_from_a_default_flash(drives, board, game):
    assert not list((drives[board] / "games").rglob("*.py"))
    lines = play(Simulator(board, firmware=drives[board], **start_in(game)), ["press go"] * 5)
    assert lines[0]["prompt"]["kind"] != "menu"
    assert len({(*line["text"], *line["ring"]) for line in lines}) > 2, "GO moved nothing on"


@pytest.mark.parametrize("board", [*THE_THREE, "pico2_tft"])
def test_either_form_plays_and_resumes_as_the_checkout_does(drives, tmp_path, board):
    commands = ["press go"] * 7 + ["wait 2000", "cut", *random.Random(board).choices(COMMANDS, k=8)]
    expected = play(Simulator(board, seed=1), commands)
    firmware = drives.get(board) or flash(tmp_path, board, "--source", "--board", board)
    assert play(Simulator(board, seed=1, firmware=firmware), commands) == expected


@pytest.mark.parametrize("board", THE_THREE)
def test_the_commands_take_a_freshly_flashed_drive(drives, board):
    flags = ["--board", board, "--drive", str(drives[board]), "--game", "dice"]
    assert "rolled" in script_lines(flags, "press go\n")[-1]["prompt"]
    assert main(["check", str(drives[board])]) == 0


def test_an_owners_game_stays_and_may_import_what_nothing_built_in_does(tmp_path, monkeypatch):
    root, drive = tmp_path / "firmware", tmp_path / "drive"
    spare = {"lib/spare.py": b"def _pick(module):\n    return module.GAME\n"}
    write_tree(root, read_tree(firmware_root(), FIRMWARE_FILES + FIRMWARE_FOLDERS) | spare)
    for module in (tree, origin):
        monkeypatch.setattr(module, "firmware_root", lambda: root)
    mine = b"from games import dice\nfrom spare import _pick  # Mine.\nGAME = _pick(dice)\n"
    write_tree(drive, {"games/mine.py": mine})
    flash(flash(drive))
    assert (drive / "games/mine.py").read_bytes() == mine
    assert (drive / "lib/spare.mpy").exists()
    lines = play(Simulator(firmware=drive, **start_in("mine")), ["press go"])
    assert "rolled" in lines[-1]["prompt"]


@pytest.mark.parametrize("name", ["games/dice", "lib/neopixel"])
def test_a_compiled_file_from_other_source_is_refused_but_can_be_checked(drive, name):
    (drive / f"{name}.mpy").write_bytes(compile_pinned(f"{name}.py", "older = True\n"))
    for way in ("drive", "firmware"):
        with pytest.raises(RondaError, match=rf"{name.split('/')[1]}\.mpy was not compiled from"):
            Simulator(**{way: drive})
    assert main(["check", str(drive)]) == 0


def test_source_beside_a_compiled_file_is_what_runs(drive):
    write_tree(drive, {"games/dice.mpy": b"C\x06", "games/dice.py": b"print('mine')"})
    write_tree(drive, {"code.py": b"import games.dice"})
    with Simulator(firmware=drive) as box:
        assert "mine" in box.serial


def test_an_owners_compiled_files_matter_only_when_they_are_imported(tmp_path):
    write_tree(tmp_path, {"lib/other.mpy": b"C\x06", "lib/neopixel.mpy": b"C\x06"})
    play(Simulator(drive=tmp_path), ["press go"])
    write_tree(tmp_path, {"code.py": b"import other"})
    with Simulator(drive=tmp_path) as box:
        assert "other.mpy was not compiled from" in box.line()["error"]


def test_micropython_gets_the_boards_bytecode_with_its_own_first_byte():
    board, desktop = flashed_tree(), flashed_tree(micropython=True)
    assert board["games/dice.mpy"].startswith(b"C")
    for name, data in board.items():
        assert desktop[name] == (b"M" + data[1:] if name.endswith(".mpy") else data)


def test_micropython_compiles_every_file_of_a_source_drive(tmp_path):
    program = "import sys\nfor name in sys.argv[1:]: compile(open(name).read(), name, 'exec')"
    files = [path.relative_to(tmp_path) for path in write_stripped(tmp_path).rglob("*.py")]
    result = subprocess.run(
        [micropython(), "-c", program, *files], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


@pytest.mark.parametrize("board_id", [PICO, PROP_MAKER, "adafruit_feather_rp2040", ESP32])
@pytest.mark.parametrize(
    ("version", "flags", "advice"),
    [("10.2.1", ["--source"], "Leave out --source"), ("11.0.0", [], "Install CircuitPython 10")],
)
def test_a_small_board_is_refused_source_and_left_as_it_was(
    tmp_path, capsys, board_id, version, flags, advice
):
    files = {"boot_out.txt": f"Adafruit CircuitPython {version} on\nBoard ID:{board_id}".encode()}
    write_tree(tmp_path, files)
    assert main(["flash", str(tmp_path), *flags]) == 2
    error = capsys.readouterr().err
    cause = "drive is too small" if board_id == ESP32 else "too little memory"
    assert cause in error and advice in error
    assert contents(tmp_path) == files


@pytest.mark.parametrize(
    ("board", "settings", "is_told"),
    [
        ("pico_oled", b"RONDA_MUTE = true\n", True),
        ("pico_oled", b"# CIRCUITPY_HEAP_START_SIZE = 147456\n", True),
        ("pico_oled", b"CIRCUITPY_HEAP_START_SIZE = 131072\r\n", False),
        ("pico_oled", b"# Keep this line.\nCIRCUITPY_HEAP_START_SIZE = 147456\n", True),
        ("pico_oled", b"", False),
        ("esp32s3_tft", b"RONDA_MUTE = true\n", False),
    ],
)
def test_settings_that_lack_the_heaps_size_are_kept_and_the_owner_is_told(
    tmp_path, capsys, board, settings, is_told
):
    (tmp_path / "settings.toml").write_bytes(settings)
    flash(tmp_path, board)
    assert ("CIRCUITPY_HEAP_START_SIZE = 77824" in capsys.readouterr().out) == is_told
    assert (tmp_path / "settings.toml").read_bytes() == settings or not settings
