"""The build guide's drawings follow the pin tables."""

import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hw.boards import BY_ID

ROOT = Path(__file__).resolve().parents[2]
TOOL = runpy.run_path(str(ROOT / "tools" / "draw_wiring.py"))
ON_THE_BOARD = {"SDA", "SCL", "VOLTAGE_MONITOR", "VBUS_SENSE"}
# The Feather's own buttons.
NEED_NO_WIRE = {"esp32s3_prop": {"D0", "D1", "D2"}}


def words(svg):
    """The labels in order. Coordinates would differ with the drawing library's version."""
    text = " ".join(ElementTree.fromstring(svg).itertext())
    return [word.strip("(),") for word in text.split()]


@pytest.mark.parametrize("name", TOOL["BUILDS"])
def test_the_committed_drawing_is_current_and_names_every_wired_pin(name):
    build = TOOL["BUILDS"][name]
    committed = words((ROOT / "docs" / "images" / f"wiring-{name}.svg").read_bytes())
    assert committed == words(TOOL["draw"](build)), "run: python tools/draw_wiring.py"
    wired = set(TOOL["pins_of"](build).values()) - ON_THE_BOARD - NEED_NO_WIRE.get(name, set())
    assert wired <= set(committed)
    guides = [page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("build*.md")]
    assert f"images/wiring-{name}.svg" in "".join(guides)


def test_each_pad_of_the_spi_display_is_in_the_row_of_its_pin():
    drawing = ElementTree.parse(ROOT / "docs" / "images" / "wiring-pico2_tft.svg")
    rows = {"".join(text.itertext()): text.get("y") for text in drawing.findall(".//{*}text")}
    pins = TOOL["pins_of"](TOOL["BUILDS"]["pico2_tft"])
    pads = {"cs": "CS", "reset": "RESET", "dc": "DC", "mosi": "SDI (MOSI)", "sck": "SCK"}
    pads["light"] = "LED"
    for part, pad in pads.items():
        assert rows[pad] == rows[pins[f"display_{part}"]], pad
    assert len({rows[pad] for pad in pads.values()}) == len(pads)


def test_every_board_has_a_drawing():
    tables = {path.stem for path in (ROOT / "hw" / "boards").glob("*_*.py")} - {"__init__"}
    assert {build.table for build in TOOL["BUILDS"].values()} == tables > set(BY_ID.values())
