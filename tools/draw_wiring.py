"""Draw each board's wiring from its pin table: python tools/draw_wiring.py"""

import runpy
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Literal

import schemdraw
import schemdraw.elements as elm

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"
BOARD_WIDTH = 5.4
FONT_SIZE = 12
BUTTON_NAMES = {"left": "left", "go": "GO", "right": "right", "big_go": "big GO (optional)"}

Align = Literal["left", "center", "right"]


@dataclass(frozen=True)
class Build:
    """What the pin table does not say: what is on the board already, and where power comes from."""

    table: str
    title: str
    fitted: str  # the parts that need no wires
    ring_supply: str
    spare_pins: bool = False

    @property
    def is_feather(self) -> bool:
        return self.table != "pico_oled"

    @property
    def has_ring_switch(self) -> bool:
        return self.table == "rp2040_oled" and not self.spare_pins


WING = "OLED FeatherWing on top:\nleft {left}, GO {go}, right {right}"
BUILDS = {
    "rp2040_oled": Build("rp2040_oled", "Feather RP2040\nProp-Maker", WING, "5V terminal"),
    "rp2040_oled-plain": Build("rp2040_oled", "Feather RP2040", WING, "BAT", spare_pins=True),
    "esp32s3_tft": Build(
        "esp32s3_tft",
        "Feather ESP32-S3\nReverse TFT",
        "Built in: display, gauge,\nleft {left}, GO {go}, right {right}",
        "BAT",
    ),
    "pico_oled": Build("pico_oled", "Raspberry Pi Pico", "", "VSYS"),
}


def pins_of(build: Build) -> dict[str, str]:
    table = runpy.run_path(str(ROOT / "hw" / "boards" / f"{build.table}.py"))
    return {**table["PINS"], **(table["SPARE_PINS"] if build.spare_pins else {})}


class Sheet:
    """The board is a tall box on the left. Each pin starts a row that runs to the right."""

    def __init__(self) -> None:
        self.drawing = schemdraw.Drawing(canvas="svg", show=False)
        self.drawing.config(fontsize=FONT_SIZE, lw=1.5, bgcolor="white")
        self.y = 0.0

    def add(self, *elements: elm.Element) -> None:
        for element in elements:
            self.drawing.add(element)

    def text(self, x: float, y: float, text: str, align: Align = "center") -> None:
        self.add(elm.Label().at((x, y)).theta(0).label(text, halign=align, ofst=0))

    def wire(self, *points: tuple[float, float]) -> None:
        for start, end in pairwise(points):
            self.add(elm.Line().at(start).to(end))

    def box(self, left: float, top: float, right: float, bottom: float) -> None:
        self.wire((left, top), (right, top), (right, bottom), (left, bottom), (left, top))

    def ground(self, x: float, y: float) -> None:
        self.add(elm.Ground().at((x, y)))

    def pin(self, name: str, below: float) -> float:
        """Start a row this far below the last, and return its height."""
        self.y -= below
        self.text(-0.3, self.y, name, "right")
        return self.y

    def module(self, left: float, name: str, inputs: dict[str, float], width: float = 3.6) -> None:
        """A part with named inputs on its left, and its ground below."""
        top, bottom = max(inputs.values()) + 0.5, min(inputs.values()) - 0.5
        self.box(left, top, left + width, bottom)
        self.text(left + width / 2, top + 0.35, name)
        for label, y in inputs.items():
            self.text(left + 0.15, y, label, "left")
        self.text(left + width - 0.7, bottom + 0.3, "GND")
        self.ground(left + width - 0.7, bottom)


def draw_ring(sheet: Sheet, build: Build, pins: dict[str, str]) -> None:
    supply = sheet.pin(build.ring_supply, 1.2)
    if build.has_ring_switch:
        sheet.text(-0.3, supply - 0.45, f"(switched by {pins['ring_power']})", "right")
        sheet.wire((0, supply), (10, supply))
        data = sheet.pin(pins["ring"], 2.4)
    else:
        enable = sheet.pin(pins["ring_power"], 1)
        sheet.module(3, "High-side load switch", {"VIN": supply, "ON": enable}, width=3.2)
        sheet.text(5.95, supply, "VOUT", "right")
        sheet.wire((0, supply), (3, supply))
        sheet.wire((0, enable), (3, enable))
        sheet.wire((6.2, supply), (10, supply))
        sheet.add(
            elm.Dot().at((2, enable)),
            elm.Resistor().length(1.6).at((2, enable)).down().label("4.7 kΩ"),
        )
        sheet.ground(2, enable - 1.6)
        data = sheet.pin(pins["ring"], 3)
    sheet.add(
        elm.Dot().at((8.8, supply)),
        elm.Capacitor(polar=True).length(1.2).at((8.8, supply)).down().label("100 µF"),
        elm.Resistor().length(4).at((6, data)).right().label("330 Ω", loc="bottom"),
    )
    sheet.ground(8.8, supply - 1.2)
    sheet.wire((0, data), (6, data))
    sheet.module(10, "NeoPixel ring", {"PWR": supply, "IN": data}, width=2.6)


def draw_oled(sheet: Sheet, pins: dict[str, str]) -> None:
    inputs = {
        "VCC": sheet.pin("3V3", 2.6),
        "SDA": sheet.pin(pins["sda"], 0.7),
        "SCL": sheet.pin(pins["scl"], 0.7),
    }
    for y in inputs.values():
        sheet.wire((0, y), (7, y))
    sheet.module(7, "SSD1306 128x64 OLED", inputs)


def draw_to_ground(sheet: Sheet, pin: str, part: elm.Element2Term, name: str) -> None:
    y = sheet.pin(pin, 1.4)
    sheet.add(part.length(4).at((0, y)).right())
    sheet.ground(4, y)
    sheet.text(4.5, y, name, "left")


def draw_buzzer(sheet: Sheet, pin: str) -> None:
    y = sheet.pin(pin, 1.6)
    sheet.add(
        elm.Resistor().length(2.5).at((0, y)).right().label("220 Ω"),
        elm.Crystal().length(1.5).at((2.5, y)).right(),
    )
    sheet.ground(4, y)
    sheet.text(4.5, y, "passive piezo (optional)", "left")


def draw_battery(sheet: Sheet, build: Build) -> None:
    if build.is_feather:
        draw_to_ground(sheet, "EN", elm.Switch(), "power switch: closed is off")
        draw_to_ground(sheet, "battery socket +", elm.BatteryCell(), "protected 3.7 V LiPo")
        return
    y = sheet.pin("VSYS (as above)", 1.8)
    sheet.add(
        elm.Schottky().length(3).at((3, y)).left().label("1N5817"),
        elm.Switch().length(2.5).at((3, y)).right().label("power"),
        elm.BatteryCell().length(2.5).at((5.5, y)).right(),
    )
    sheet.ground(8, y)
    sheet.text(8.5, y, "protected 3.7 V LiPo,\ncharged separately", "left")


def draw(build: Build) -> bytes:
    """The drawing, as SVG."""
    pins = pins_of(build)
    sheet = Sheet()
    draw_ring(sheet, build, pins)
    if not build.is_feather:
        draw_oled(sheet, pins)
    for part in ["big_go"] if build.is_feather else BUTTON_NAMES:
        draw_to_ground(sheet, pins[part], elm.Button(), BUTTON_NAMES[part])
    draw_buzzer(sheet, pins["buzzer"])
    draw_battery(sheet, build)
    y = sheet.pin("GND", 1.2)
    sheet.wire((0, y), (1, y))
    sheet.ground(1, y)
    left = -BOARD_WIDTH - (0.8 if build.has_ring_switch else 0)
    sheet.box(left, 1, 0, y - (2 if build.fitted else 0.8))
    sheet.text(left / 2, 0.3, build.title)
    if build.fitted:
        sheet.text(left / 2, y - 1.2, build.fitted.format(**pins))
    svg: bytes = sheet.drawing.get_imagedata("svg")
    return svg


def main() -> None:
    for name, build in BUILDS.items():
        (IMAGES / f"wiring-{name}.svg").write_bytes(draw(build))


if __name__ == "__main__":
    main()
