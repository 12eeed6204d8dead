"""What each real board offers, and how a standard box is wired to it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ronda.simulator.nvm import Esp32Nvm, Nvm, Rp2040Nvm


@dataclass(frozen=True)
class Chip:
    name: str
    nvm: type[Nvm]
    sleep_memory_bytes: int
    analog_pins: range
    free_bytes: int  # Roughly what is free before anything is loaded.
    missing_modules: tuple[str, ...] = ()


RADIO_MODULES = ("ipaddress", "socketpool", "wifi")
RP2040 = Chip("RP2040", Rp2040Nvm, 256, range(26, 30), 160_000, RADIO_MODULES)
RP2350 = replace(
    RP2040, name="RP2350", free_bytes=400_000, missing_modules=("alarm", *RADIO_MODULES)
)
ESP32S3 = Chip("ESP32S3", Esp32Nvm, 4096, range(1, 21), 1_900_000)


@dataclass(frozen=True)
class Board:
    board_id: str
    chip: Chip
    pins: Mapping[str, int]  # GPIO numbers, by the names in the `board` module.
    wiring: Mapping[str, str]  # Each part's pin, where settings.toml names no other.
    display: str  # "built_in" is the Reverse TFT's own.
    buses: tuple[str, ...] = ("I2C", "STEMMA_I2C")
    active_high: tuple[str, ...] = ()  # Buttons on any other pin connect it to ground.
    gauge: bool = False
    eeprom: bool = False
    accelerometer: str | None = None  # The pin that its interrupt is on.
    amplifier: str | None = None  # The pin that powers it.
    build: str | None = None  # What an install tells the firmware, where it cannot find out.


def _pins(table: str) -> dict[str, int]:
    """Read entries such as "RX=D0=1": the names of a pin, then its GPIO number."""
    entries = (entry.split("=") for entry in table.split())
    return {name: int(number) for *names, number in entries for name in names}


FEATHER = "A0=26 A1=27 A2=28 A3=29 D24=24 D25=25 D9=9 D10=10 D11=11 D12=12 LED=D13=13 \
    RX=D0=1 TX=D1=0 SDA=2 SCL=3 "
FEATHER_WIRING = {"buzzer": "A0", "sda": "SDA", "scl": "SCL"}
FEATHER_WIRING |= {"ring": "D10", "ring_power": "D11", "big_go": "D12"}
FEATHER_WING = FEATHER_WIRING | {"left": "D9", "go": "D6", "right": "D5"}

PROP_MAKER = Board(
    "adafruit_feather_rp2040_prop_maker",
    RP2040,
    _pins(
        FEATHER
        + "D5=5 D6=6 SCK=14 MOSI=15 MISO=8 BUTTON=BOOT=D7=7 NEOPIXEL=D4=4 I2S_DATA=16 \
        I2S_BIT_CLOCK=17 I2S_WORD_SELECT=18 EXTERNAL_BUTTON=19 EXTERNAL_SERVO=20 \
        EXTERNAL_NEOPIXELS=21 ACCELEROMETER_INTERRUPT=22 EXTERNAL_POWER=23"
    ),
    FEATHER_WING
    | {"big_go": "EXTERNAL_BUTTON", "ring": "EXTERNAL_NEOPIXELS", "ring_power": "EXTERNAL_POWER"},
    display="sh1107",
    accelerometer="ACCELEROMETER_INTERRUPT",
    amplifier="EXTERNAL_POWER",
)
PLAIN_FEATHER = Board(
    "adafruit_feather_rp2040",
    RP2040,
    _pins(FEATHER + "D4=6 D5=7 D6=8 SCK=18 MOSI=19 MISO=20 BUTTON=BOOT=4 NEOPIXEL=16"),
    FEATHER_WING,
    display="sh1107",
)
TFT_PINS = ("SCK", "MOSI", "MISO", "TFT_DC", "TFT_CS", "TFT_RESET", "TFT_BACKLIGHT")
REVERSE_TFT = Board(
    "adafruit_feather_esp32s3_reverse_tft",
    ESP32S3,
    _pins(
        "BUTTON=BOOT0=D0=0 D1=1 D2=2 SDA=D3=3 SCL=D4=4 D5=5 D6=6 TFT_I2C_POWER=7 A5=D8=8 D9=9 \
        D10=10 D11=11 D12=12 LED=L=D13=13 A4=D14=14 A3=D15=15 A2=D16=16 A1=D17=17 A0=D18=18 \
        NEOPIXEL_POWER=21 NEOPIXEL=33 MOSI=D35=35 SCK=D36=36 MISO=D37=37 RX=D38=38 TX=D39=39 \
        TFT_DC=40 TFT_RESET=41 TFT_CS=42 TFT_BACKLIGHT=45"
    ),
    FEATHER_WIRING | {"left": "D0", "go": "D1", "right": "D2"},
    display="built_in",
    active_high=("D1", "D2"),
    gauge=True,
)
REVERSE_TFT_ON_WING = replace(
    REVERSE_TFT,
    wiring={"left": "A1", "big_go": "D9", "right": "A2", "ring": "D5", "ring_power": "D10"}
    | {"small_left": "D0", "go": "D1", "small_right": "D2"}
    | {"buzzer": "A0", "sda": "SDA", "scl": "SCL"},
    accelerometer="D6",
    amplifier="D10",
    eeprom=True,
)
PICO = Board(
    "raspberry_pi_pico",
    RP2040,
    {f"GP{number}": number for number in range(29)}
    | _pins(
        "SMPS_MODE=23 VBUS_SENSE=24 LED=25 GP26_A0=A0=26 GP27_A1=A1=27 GP28_A2=A2=28 \
        VOLTAGE_MONITOR=A3=29"
    ),
    {"left": "GP10", "go": "GP11", "right": "GP12", "big_go": "GP13"}
    | {"ring": "GP16", "ring_power": "GP17", "buzzer": "GP18", "sda": "GP4", "scl": "GP5"},
    display="ssd1306",
    buses=("STEMMA_I2C",),
)
PICO2_TFT = replace(
    PICO,
    board_id="raspberry_pi_pico2",
    chip=RP2350,
    wiring={**PICO.wiring, "ring_power": "GP14", "buzzer": "GP15"}
    | {"display_sck": "GP18", "display_mosi": "GP19", "display_cs": "GP17"}
    | {"display_dc": "GP20", "display_reset": "GP21", "display_light": "GP22"},
    display="ili9341",
    build="pico2_tft",
)
# A board that the firmware has no file for: only its I2C is wired until the settings say more.
# It stands in for any owner's, so it has pins by all the usual kinds of name.
OTHER_NAMES = ["SDA", "SCL", "SCK", "MOSI", "MISO", "RX", "TX", "NEOPIXEL", "BUTTON"]
OTHER_NAMES += [f"{kind}{number}" for kind in ("D", "IO", "GPIO") for number in range(54)]
OTHER_NAMES += [f"A{number}" for number in range(4, 16)]
UNKNOWN_BOARD = replace(
    PICO,
    board_id="unknown",
    chip=RP2350,
    pins={**PICO.pins} | {name: number for number, name in enumerate(OTHER_NAMES, 30)},
    wiring={"sda": "SDA", "scl": "SCL"},
    buses=(),
)

BOARDS = {
    "rp2040_oled": PROP_MAKER,
    "esp32s3_tft": REVERSE_TFT,
    "esp32s3_prop": REVERSE_TFT_ON_WING,
    "pico_oled": PICO,
    "pico2_tft": PICO2_TFT,
    "plain_feather": PLAIN_FEATHER,
    "unknown": UNKNOWN_BOARD,
}
