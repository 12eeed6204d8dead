"""The wiring test, as a maker goes through it."""

import re
from importlib import metadata

import pytest

from ronda.simulator import Simulator
from support.running_box import BOARDS, MINUTE, is_dark, place, play, start, text

BUTTONS = ("left", "go", "right", "big_go")


def enter(box):
    box.edge("right", True)
    box.cut()
    box.up("right")


def press(box, *buttons):
    for button in buttons:
        box.press(button)
    return text(box)


def lit(box):
    return [pixel for pixel, colour in enumerate(box.ring) if colour != "000000"]


@pytest.mark.parametrize("board", [*BOARDS, "esp32s3_prop"])
def test_it_goes_through_every_part_and_leaves_the_game_alone(board):
    with start(board, {"RONDA_RING_PIXELS": 12}) as box:
        before = play(box)
        enter(box)
        assert "Wiring test" in text(box)
        assert "Buttons work" in press(box, *BUTTONS)

        assert "12 pixels" in press(box, "go")
        walk = []
        for _ in range(65):
            walk += lit(box)
            box.wait(100)
        assert list(dict.fromkeys(walk)) == list(range(12))

        for name, colour in (("Red", "500000"), ("Green", "005000"), ("Blue", "000050")):
            assert name in press(box, "go")
            assert set(box.ring) == {colour}
        assert "Display" in press(box, "go")

        assert "Sound" in press(box, "go")
        tones = set()
        for _ in range(10):
            box.wait(100)
            tones.add(box.tone)
        assert tones == {0, 2000}

        if board in ("rp2040_oled", "esp32s3_prop"):
            assert "shake it" in press(box, "go")
            box.knock()
            assert is_dark(box)
            box.shake()
            assert "felt the shake" in text(box)
            assert set(box.ring) == {"005000"}

        battery = press(box, "go")
        assert box.tone == 0
        assert ("No reading" if board == "rp2040_oled" else "%") in battery

        if board.startswith("esp32"):
            assert "EEPROM" in press(box, "go")
        assert "Report" in press(box, "go")
        press(box, "go", "go")
        assert place(box) == before
        assert not {"box.wiring_test", "box.wiring_report"} & set(box.modules)


def report(box):
    """Press on to the last page, and return what the console has between its fences."""
    box.up("right")
    for _ in range(20):
        if "```" not in box.serial:
            box.press("go")
    return dict(line.split(": ") for line in box.serial.split("```")[1].strip().splitlines())


@pytest.mark.parametrize("board", ["pico_oled", "esp32s3_tft", "esp32s3_prop"])
def test_the_report_times_a_real_save_and_a_cut_then_loses_nothing(board):
    with start(board) as box:
        before = play(box)
        enter(box)
        figures = report(box)
        assert figures["board"] == box.board.board_id
        version = metadata.version("ronda")
        assert figures["versions"] == f"Ronda {version} source, CircuitPython 10.2.1"
        assert "display, buzzer" in figures["parts"]
        for name in ("heap", "start", "redraw", "collection", "save"):
            assert re.match(r"\d+ (ms|B)", figures[name])
        if board == "esp32s3_tft":
            assert int(figures["save"].split()[0]) >= box.nvm.ERASE_MS
        box.cut()
        box.press("go")
        assert place(box) == before


def test_timing_a_save_on_a_new_box_leaves_none_behind():
    with Simulator("pico_oled", held=["right"], missing=["display"]) as box:
        figures = report(box)
        assert (figures["missing"], figures["redraw"]) == ("display", "-")
        assert set(box.nvm.data) == {0xFF}


def test_it_names_the_buttons_that_did_not_answer():
    with start(held=["right"]) as box:
        box.up("right")
        assert "left, right" in press(box, "go", "go", "go", "go")
        assert is_dark(box)


def test_without_a_display_it_speaks_on_the_serial_console():
    with start(held=["right"], missing=["display"]) as box:
        box.up("right")
        press(box, *BUTTONS, *["go"] * 5)
        assert "Buttons work" in box.serial
        assert "Display Not found" in box.serial
        assert "Traceback" not in box.serial


def test_it_says_when_the_accelerometer_does_not_answer():
    with start("esp32s3_prop", held=["right"], missing=["accelerometer"]) as box:
        box.up("right")
        assert "Motion Not found" in press(box, *BUTTONS, *["go"] * 7)


def test_it_gives_up_when_nobody_presses():
    with start(held=["right"]) as box:
        box.wait(MINUTE)
        assert box.box.testing_wiring
        box.wait(MINUTE + 1000)
        assert (box.box.testing_wiring, box.boots) == (False, 1)
