"""Each board has a file of plain data here, with the names that `Table` lists."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Table(Protocol):
        PINS: dict[str, str]  # Each part's pin, by its name in CircuitPython's `board` module.
        ACTIVE_HIGH: tuple[str, ...]  # Pins whose button reads high; any other goes to ground.
        NO_WAKE: tuple[str, ...]  # Pins that must not wake the box.
        DISPLAY: str  # "sh1107", "ssd1306", "ili9341" or "built_in".
        BATTERY: str | None  # "gauge" or "divider".
        # A board with `SMALL_HEAP = True` is flashed without line numbers, and never as source.
        # A board with Wi-Fi also has `RADIO = True`. `WITH_WING` names the table that takes
        # this one's place on a Prop-Maker FeatherWing, which has no board_id of its own.
        # `ACCELEROMETER` is an LIS3DH's interrupt pin, and `I2S` an amplifier's three pins.
        # A board that lacks those pins lacks the part.


BY_ID = {
    "adafruit_feather_rp2040_prop_maker": "rp2040_oled",
    "adafruit_feather_rp2040": "rp2040_oled",
    "adafruit_feather_esp32s3_reverse_tft": "esp32s3_tft",
    "raspberry_pi_pico": "pico_oled",
    "raspberry_pi_pico2": "pico_oled",
    "raspberry_pi_pico2_w": "pico_oled",
}
# These have the Pico's pins, and twice its memory. A Pico W has too little.
PICO_2 = ("raspberry_pi_pico2", "raspberry_pi_pico2_w")
BIG_SCREEN = "pico2_tft"  # Their other build. Nothing can detect it, so it must be chosen.


def load(name: str) -> "Table":
    """Import that board's file, and no other."""
    table: Table = __import__("hw.boards." + name, None, None, ("PINS",))
    return table
