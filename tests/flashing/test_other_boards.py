"""`ronda flash` and `ronda check` on boards that no build uses."""

import pytest

from flashing.small_firmware import flash
from ronda.checking.boards import why_unfit
from ronda.cli import main
from ronda.flashing.tree import has_small_heap
from ronda.offboard import firmware_module
from support.drives import blank, contents
from support.owner import put

PINS = "RONDA_LEFT_PIN = A0\nRONDA_GO_PIN = A1\nRONDA_RIGHT_PIN = A2\nRONDA_RING_PIN = A3\n"


@pytest.mark.parametrize(
    ("board_id", "cause"),
    [("circuitplayground_express", "displayio"), ("raspberry_pi_pico_w", "Wi-Fi takes memory")],
)
def test_a_board_that_is_too_small_is_refused_untouched(tmp_path, capsys, board_id, cause):
    before = contents(blank(tmp_path, board_id))
    assert main(["flash", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_no_board_with_a_table_is_refused_and_a_pico_2_has_room():
    assert not any(map(why_unfit, firmware_module("hw.boards").BY_ID))
    assert has_small_heap("raspberry_pi_pico")
    assert not has_small_heap("raspberry_pi_pico2_w")


def test_a_flash_names_the_settings_that_an_unknown_board_still_needs(firmware, drive, capsys):
    put(blank(drive, "adafruit_qtpy_rp2040"), {"settings.toml": "RONDA_GO_PIN = A1\n"})
    assert flash(drive) == 0
    assert "has RONDA_LEFT_PIN, RONDA_RIGHT_PIN, RONDA_RING_PIN." in capsys.readouterr().out
    assert flash(put(drive, {"settings.toml": PINS})) == 0
    assert "_PIN" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("board", "settings", "status", "said"),
    [
        ("pico_oled", "RONDA_PHONES = true", 1, "does nothing on raspberry_pi_pico"),
        ("esp32s3_prop", "RONDA_PHONES = true", 0, "no faults"),
        ("unknown", "RONDA_GO_PIN = D5", 1, "RONDA_LEFT_PIN: Ronda has no wiring"),
        ("adafruit_qtpy_rp2040", PINS.replace("A3", "D99"), 1, "has no such pin"),
        ("raspberry_pi_pico2", PINS.replace("A3", "GP4"), 0, "no faults"),
        ("raspberry_pi_pico_w", PINS, 1, "too small"),
        ("pico_old", "", 2, "there is no board"),
    ],
)
def test_settings_can_be_checked_for_a_named_board(tmp_path, capsys, board, settings, status, said):
    put(tmp_path, {"settings.toml": settings})
    assert main(["check", str(tmp_path), "--board", board]) == status
    assert said in "".join(capsys.readouterr())
