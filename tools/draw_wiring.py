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
# The names printed on the common SPI module, in the order of its header after VCC and GND.
DISPLAY_PADS = {
    "display_cs": "CS",
    "display_reset": "RESET",
    "display_dc": "DC",
    "display_mosi": "SDI (MOSI)",
    "display_sck": "SCK",
    "display_light": "LED",
}

# Pad centres in mm, from Adafruit's board file for the Prop-Maker FeatherWing.
PITCH = 2.54
LONG_ROW = "RST 3V ARef GND A0 A1 A2 A3 A4 A5 SCK MO MI RX TX spare".split()
SHORT_ROW = "BAT EN USB D13 D12 D11 D10 D9 D6 D5 SCL SDA".split()
WING_PADS = {
    **{name: (6.35 + PITCH * place, 3.81) for place, name in enumerate(LONG_ROW)},
    **{name: (16.51 + PITCH * place, 19.05) for place, name in enumerate(SHORT_ROW)},
}
MM = 0.3  # drawing units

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
        return not self.table.startswith("pico")

    @property
    def has_ring_switch(self) -> bool:
        return self.table == "rp2040_oled" and not self.spare_pins


WING = "OLED FeatherWing on top:\nleft {left}, GO {go}, right {right}"
BUILDS = {
    "esp32s3_prop": Build("esp32s3_prop", "Prop-Maker FeatherWing", "", "ring socket"),
    "rp2040_oled": Build("rp2040_oled", "Feather RP2040\nProp-Maker", WING, "5V terminal"),
    "rp2040_oled-plain": Build("rp2040_oled", "Feather RP2040", WING, "BAT", spare_pins=True),
    "esp32s3_tft": Build(
        "esp32s3_tft",
        "Feather ESP32-S3\nReverse TFT",
        "Built in: display, gauge,\nleft {left}, GO {go}, right {right}",
        "BAT",
    ),
    "pico_oled": Build("pico_oled", "Raspberry Pi Pico", "", "VSYS"),
    "pico2_tft": Build(
        "pico2_tft",
        "Raspberry Pi Pico 2",
        "Optional: big GO {big_go},\nring switch {ring_power},\nEEPROM SDA {sda}, SCL {scl}",
        "VBUS",
    ),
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
    draw_pixels(sheet, supply, data)


def draw_pixels(sheet: Sheet, supply: float, data: float) -> None:
    """The ring, at the end of the rows of its supply and its data."""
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


def draw_spi_display(sheet: Sheet, pins: dict[str, str]) -> None:
    inputs = {"VCC": sheet.pin("3V3 (OUT)", 2.2)}
    inputs |= {pad: sheet.pin(pins[part], 0.7) for part, pad in DISPLAY_PADS.items()}
    for y in inputs.values():
        sheet.wire((0, y), (7, y))
    sheet.module(7, "320x240 SPI display", inputs, width=4.4)


def draw_supplies(sheet: Sheet, build: Build) -> float:
    """USB and the cells each feed the ring through a diode. Returns the row where they join."""
    cells = sheet.pin("VSYS", 1.2)
    usb = sheet.pin(build.ring_supply, 2.6)
    sheet.add(
        elm.Schottky().length(3.5).at((3.5, cells)).left().label("1N5817"),
        elm.Dot().at((3.5, cells)),
        elm.Switch().length(2.5).at((3.5, cells)).right().label("power"),
        elm.Battery().length(2.5).at((6, cells)).right(),
        elm.Schottky().length(cells - usb).at((3.5, cells)).down().label("1N5817", loc="bottom"),
        elm.Diode().length(3.5).at((0, usb)).right().label("1N4001"),
        elm.Dot().at((3.5, usb)),
    )
    sheet.text(6.5, cells + 0.4, "+")
    sheet.ground(8.5, cells)
    sheet.text(9, cells, "three AA cells", "left")
    sheet.wire((3.5, usb), (10, usb))
    return usb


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


def draw_speaker(sheet: Sheet) -> None:
    plus, minus = sheet.pin("speaker + terminal", 1.5), sheet.pin("speaker − terminal", 0.5)
    for y in (plus, minus):
        sheet.wire((0, y), (3, y))
    sheet.add(elm.Speaker().at((3, plus)).theta(0))
    sheet.text(4.5, plus - 0.25, "8 Ω speaker (optional)", "left")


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


def draw_wing(sheet: Sheet, build: Build, pins: dict[str, str]) -> None:
    """The wing as it lies on the bench, because its pads have no names on this side."""

    def pad(x: float, y: float, fill: str = "white") -> None:
        sheet.add(elm.Dot(radius=0.24).at((x * MM, y * MM)).fill(fill).zorder(4))

    def note(x: float, y: float, text: str, align: Align = "center") -> None:
        sheet.text(x * MM, y * MM, text, align)

    def lead(colour: str, *points: tuple[float, float]) -> None:
        pad(*points[0], colour)
        for start, end in pairwise([(x * MM, y * MM) for x, y in points]):
            sheet.add(elm.Line(lw=3).at(start).to(end).color(colour))

    def part(element: elm.Element2Term, start: tuple[float, float], down: float) -> None:
        sheet.add(element.endpoints((start[0] * MM, start[1] * MM), (start[0] * MM, down * MM)))

    for left, top, right, bottom in [
        (0, 22.86, 50.8, 0),
        (6, 22.5, 13.6, 18),
        (44, 16.4, 50.8, 6.4),
    ]:
        sheet.box(left * MM, top * MM, right * MM, bottom * MM)
    for x, y in WING_PADS.values():
        pad(x, y)
        pad(x, y + (PITCH if y > 10 else -PITCH), "lightgrey")
    note(19, 12.5, f"{build.title}\nparts up, USB end at the left")
    note(11, 25.5, f"speaker socket\n({pins['buzzer']})")
    note(52, 14, f"{build.ring_supply}:\ndata {pins['ring']},\npower {pins['ring_power']}", "left")

    lead("darkorange", (3.81, 15.75), (3.81, 19), (-6, 19))
    lead("black", (1.27, 15.75), (1.27, 11), (-6, 11))
    part(elm.Switch(), (-6, 19), 11)
    note(-4, 27, "power switch,\nEN to G:\nclosed is off")

    power, ground = WING_PADS[pins["ring_power"]], WING_PADS["GND"]
    lead("purple", power, (power[0] + 1.27, 17), (power[0] + 1.27, 15))
    part(elm.Resistor(), (power[0] + 1.27, 15), 7)
    lead("black", ground, (ground[0], 7), (power[0] + 1.27, 7))
    note(power[0], 25.5, f"4.7 kΩ from {pins['ring_power']}\nto GND")

    for name, x in [("left", 12), ("right", 30)]:
        start = WING_PADS[pins[name]]
        lead("royalblue", start, (start[0] + 1.27, 2.3), (start[0] + 1.27, -2), (x, -2), (x, -4))
        part(elm.Button(), (x, -4), -12)
        note(x - 1.5, -8, f"{name}, {pins[name]}", "right")
    lead("red", (39.37, 12.7), (42.5, 12.7), (42.5, 5.5), (47.5, 5.5), (47.5, -4))
    part(elm.Button(), (47.5, -4), -12)
    note(50.5, -8, f"GO, SW ({pins['big_go']})", "left")
    lead("black", (39.37, 10.16), (38.1, 8), (38.1, -12), (12, -12), (47.5, -12))
    note(38, 12.7, "SW", "right")
    note(38, 10.2, "−", "right")
    note(27, -14.5, "one ground wire joins the three buttons")

    sheet.box(0, -18 * MM, 20 * MM, -25 * MM)
    sheet.box(34 * MM, -18 * MM, 50.8 * MM, -25 * MM)
    sheet.add(elm.Line(lw=5).at((20 * MM, -21.5 * MM)).to((34 * MM, -21.5 * MM)).color("teal"))
    note(10, -21.5, f"the Feather's STEMMA QT\nsocket ({pins['sda']}, {pins['scl']})")
    note(27, -19.5, "cable, no solder")
    note(42.4, -21.5, "24LC32 EEPROM,\neither socket")


def draw_schematic(sheet: Sheet, build: Build, pins: dict[str, str]) -> None:
    draw_ring(sheet, build, pins)
    if not build.is_feather:
        draw_oled(sheet, pins)
    for part in ["big_go"] if build.is_feather else BUTTON_NAMES:
        draw_to_ground(sheet, pins[part], elm.Button(), BUTTON_NAMES[part])
    if build.has_ring_switch:
        for side in ("left", "right"):
            draw_to_ground(sheet, pins[side], elm.Button(), f"big {side} (for the case)")
        draw_speaker(sheet)
    draw_buzzer(sheet, pins["buzzer"])
    draw_battery(sheet, build)
    draw_board(sheet, build, pins)


def draw_big_screen(sheet: Sheet, build: Build, pins: dict[str, str]) -> None:
    supply = draw_supplies(sheet, build)
    draw_pixels(sheet, supply, sheet.pin(pins["ring"], 2.4))
    draw_spi_display(sheet, pins)
    for part in ("left", "go", "right"):
        draw_to_ground(sheet, pins[part], elm.Button(), BUTTON_NAMES[part])
    draw_buzzer(sheet, pins["buzzer"])
    draw_board(sheet, build, pins)


def draw_board(sheet: Sheet, build: Build, pins: dict[str, str]) -> None:
    """The last row, and the box round the names of all the pins."""
    y = sheet.pin("GND", 1.2)
    sheet.wire((0, y), (1, y))
    sheet.ground(1, y)
    left = -BOARD_WIDTH - (0.8 if build.has_ring_switch else 0)
    sheet.box(left, 1, 0, y - (2 if build.fitted else 0.8))
    sheet.text(left / 2, 0.3, build.title)
    if build.fitted:
        sheet.text(left / 2, y - 1.2, build.fitted.format(**pins))


def draw(build: Build) -> bytes:
    """The drawing, as SVG."""
    sheet = Sheet()
    own_drawings = {"esp32s3_prop": draw_wing, "pico2_tft": draw_big_screen}
    own_drawings.get(build.table, draw_schematic)(sheet, build, pins_of(build))
    svg: bytes = sheet.drawing.get_imagedata("svg")
    return svg


def main() -> None:
    for name, build in BUILDS.items():
        (IMAGES / f"wiring-{name}.svg").write_bytes(draw(build))


if __name__ == "__main__":
    main()
