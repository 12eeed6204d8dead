"""Which drives get the big screen's fonts and drivers, and how a Pico 2 learns its build."""

import pytest

from ronda.checking.settings import SettingsCheck
from ronda.flashing.bundle import dragged_tree
from ronda.flashing.tree import firmware_tree, write_tree
from ronda.simulator import Simulator
from support.drives import ESP32, PICO, blank, flash, restart

PICO2 = "raspberry_pi_pico2"
BIG_FILES = {"fonts/20x42.bin", "fonts/big/cards150.bin", "lib/adafruit_ili9341.py"}


def starts_lit(drive):
    with Simulator("pico2_tft", firmware=drive) as box:
        return box.box.parts.display is not None and box.box.parts.display.width == 320


@pytest.mark.parametrize(
    ("board_id", "named", "gets"),
    [(ESP32, False, False), (ESP32, True, True), (PICO, True, False), (PICO2, False, True)],
)
def test_only_a_board_that_can_use_them_gets_them(board_id, named, gets):
    files = firmware_tree(board_id, source=True, spi_display=named).keys()
    assert BIG_FILES & files == (BIG_FILES if gets else set())


def test_the_last_bundle_to_be_dragged_chooses_the_build_unless_the_settings_do(tmp_path):
    write_tree(blank(tmp_path, PICO2), {"settings.toml": b"RONDA_BRIGHTNESS = 30\n"})
    write_tree(tmp_path, dragged_tree(PICO2, "pico2_tft"))
    assert starts_lit(restart(tmp_path))
    write_tree(tmp_path, dragged_tree(PICO, "pico_oled"))
    assert not starts_lit(restart(tmp_path))
    write_tree(tmp_path, dragged_tree(PICO2, "pico2_tft"))
    write_tree(tmp_path, {"settings.toml": b'RONDA_BOARD = "pico_oled"\n'})
    assert not starts_lit(restart(tmp_path))


def test_a_flash_is_told_the_build_once(tmp_path):
    assert flash(blank(tmp_path, PICO2), "--board", "pico2_tft") == 0
    assert flash(tmp_path) == 0
    assert starts_lit(tmp_path)


def test_a_first_pico_cannot_be_flashed_as_the_big_build(tmp_path, capsys):
    assert flash(blank(tmp_path), "--board", "pico2_tft") == 2
    assert "a Pico 2's builds" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("board_id", "build", "cause"),
    [
        (PICO, b"", "too little memory for this display"),
        (ESP32, b"", "also needs RONDA_DISPLAY_SCK_PIN"),
        (PICO2, b"pico_oled", "also needs RONDA_DISPLAY_SCK_PIN"),
        (PICO2, b"pico2_tft", None),
    ],
)
def test_a_check_says_what_a_named_display_lacks(tmp_path, board_id, build, cause):
    write_tree(tmp_path, {"settings.toml": b"RONDA_DISPLAY = ST7789", "hw/build.txt": build})
    faults = SettingsCheck(tmp_path).faults(board_id)
    assert [cause in fault.cause for fault in faults] == ([True] if cause else [])
