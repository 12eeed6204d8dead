"""A 320x240 display on SPI, through Adafruit's drivers and back out of the bytes on the bus."""

import pytest
from PIL import Image, ImageChops

from ronda.simulator import Simulator

FEATHER_PINS = {"SCK": "SCK", "MOSI": "MOSI", "CS": "A1", "DC": "A2", "LIGHT": "A3"}
ON_A_FEATHER = {"RONDA_DISPLAY": "st7789"}
ON_A_FEATHER |= {f"RONDA_DISPLAY_{wire}_PIN": pin for wire, pin in FEATHER_PINS.items()}
ALL_WRONG = {f"RONDA_DISPLAY_{key}": "true" for key in ("MIRROR", "INVERT", "SWAP_COLOURS")}


def start(board="pico2_tft", settings=None):
    return Simulator(board, seed=1, settings={"RONDA_GAME": "kings", **(settings or {})})


def shows_what_was_drawn(box):
    """The glass has the firmware's bitmap, upright and in its colours, as near as 16 bits can."""
    tile = box.box.parts.display.raw.root_group[0]
    drawn = Image.frombytes("P", (320, 240), bytes(tile.bitmap[at] for at in range(320 * 240)))
    drawn.putpalette(b"".join(tile.pixel_shader[at].to_bytes(3) for at in range(256)))
    drawn = drawn.convert("RGB")
    assert any(abs(red - blue) > 50 for _, (red, _, blue) in drawn.getcolors())
    return max(most for _, most in ImageChops.difference(drawn, box.picture()).getextrema()) < 8


@pytest.mark.parametrize(
    ("board", "settings"),
    [
        ("pico2_tft", {}),
        ("pico2_tft", {"RONDA_DISPLAY_ROTATION": 90, **ALL_WRONG}),
        ("pico2_tft", {"RONDA_DISPLAY": "st7789", "RONDA_DISPLAY_ROTATION": 180, **ALL_WRONG}),
        ("esp32s3_tft", ON_A_FEATHER),
    ],
)
def test_each_kind_of_module_shows_the_picture_once_the_settings_describe_it(board, settings):
    with start(board, settings) as box:
        assert box.box.settings.faults == []
        assert shows_what_was_drawn(box)


def test_the_backlight_goes_out_in_sleep_and_a_press_brings_the_picture_back():
    with start() as box:
        box.wait(20 * 60_000)
        assert box.picture().getbbox() is None
        box.press("go")
        box.settle()
        assert box.box.parts.missing == []
        assert box.picture().getbbox()


@pytest.mark.parametrize(
    ("board", "lacking", "cause", "own_width"),
    [
        ("rp2040_oled", {}, "more memory than this board has", 128),
        ("esp32s3_tft", {"RONDA_DISPLAY_DC_PIN": None}, "needs RONDA_DISPLAY_DC_PIN", 240),
    ],
)
def test_a_board_that_cannot_use_one_says_why_and_keeps_its_own(board, lacking, cause, own_width):
    with start(board, ON_A_FEATHER | lacking) as box:
        assert cause in box.serial
        assert box.box.parts.display.width == own_width
        assert "RONDA_DISPLAY" in " ".join(box.line()["text"])


def test_pins_that_cannot_carry_spi_leave_a_box_that_plays_without_its_display():
    with start(settings={"RONDA_DISPLAY_SCK_PIN": "GP0"}) as box:
        assert "The display failed: Invalid pins" in box.serial
        assert box.box.parts.missing == ["display"]
