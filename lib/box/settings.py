"""The owner's settings.toml, read once at boot. A bad value is noted and its default is used.

Letters are taken by slices, since the board keeps for ever each one that an index or a loop gives.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_MOST_NAMES = const(12)
_USUAL_SEATS = const(6)
_LONGEST_NAME = const(12)
# CircuitPython removes only straight double quotes. People and word processors type these too.
_QUOTES = const("\"'\u2018\u2019\u201c\u201d")


class Settings:
    """Each key but a pin's is an attribute. It has no methods, so this module can be dropped.

    The board keeps each attribute's name for ever. So those that only a display on SPI reads,
    such as `display_mirror`, are there only if the owner has set them.
    """

    if TYPE_CHECKING:
        pins: dict[str, str]  # The pins that the owner has chosen, by part.
        board: str | None
        display: str | None
        ring_pixels: int
        ring_direction: str
        ring_order: str
        ring_milliamps: int
        brightness: int
        language: str | None
        names: tuple[str, ...]
        mute: bool
        volume: int
        shake: bool
        face_turn: bool
        ask: bool
        phones: bool
        game: str | None
        seats: int
        options: dict[str, str]
        faults: list[tuple[str, str]]


def check(value: object) -> None:
    if not value:
        raise ValueError


def pin(text: str) -> str:
    module, dot, name = text.lower().rpartition(".")
    check(not dot or module == "board")
    check(name[:1].isalpha() and not name.strip("abcdefghijklmnopqrstuvwxyz0123456789_"))
    return name.upper()


def number(text: str, least: int, most: int) -> int:
    check(text.encode().isdigit() and least <= int(text) <= most)
    return int(text)


def word(text: str, choices: str = "") -> str:
    check(not choices or text.lower() in choices.split())
    return text.lower()


def switch(text: str) -> bool:
    return word(text, "true yes on 1 false no off 0") in ("true", "yes", "on", "1")


def ring_order(text: str) -> str:
    check(bytes(sorted(text.upper().encode())) in (b"BGR", b"BGRW"))
    return text.upper()


def items(text: str) -> list[str]:
    return [item.strip() for item in text.replace(";", ",").rstrip(",").split(",")]


def names(text: str) -> tuple[str, ...]:
    found = items(text)
    check(len(found) <= _MOST_NAMES)
    for name in found:
        shown = name
        if name and max(name.encode()) > 0xE1:  # An emoji is left out, and takes no room.
            from emoji import without_emoji

            shown = without_emoji(name) or " "
        # An accent typed as a mark of its own joins the letter before it, and takes no room.
        letters = sum([not 0x300 <= ord(shown[at : at + 1]) < 0x370 for at in range(len(shown))])
        check(0 < letters <= _LONGEST_NAME and len(shown) <= 3 * letters)
        # An opening quote or bracket is the remains of a TOML list, which the board cannot read.
        check(min(name.encode()) >= 0x20 and name[:1] not in _QUOTES + "[")
    return tuple(found)


def options(text: str) -> dict[str, str]:
    chosen: dict[str, str] = {}
    for item in items(text.lower()):
        key, value = [part.strip() for part in item.split("=")]
        check(key and value and key not in chosen)
        chosen[key] = value
    return chosen


def language(text: str) -> str:
    from ui.word_files import languages

    check(text.lower() in languages())
    return text.lower()


def keys() -> "tuple[tuple[Any, ...], ...]":
    """Each setting's name, default and parser, then the parser's limits."""
    pins = (
        "left_pin go_pin right_pin big_go_pin ring_pin ring_power_pin buzzer_pin sda_pin scl_pin "
        "display_sck_pin display_mosi_pin display_cs_pin display_dc_pin display_reset_pin "
        "display_light_pin"
    )
    return tuple([(name, None, pin) for name in pins.split()]) + (
        ("board", None, word, "esp32s3_prop esp32s3_tft rp2040_oled pico_oled pico2_tft"),
        ("display", None, word, "sh1107 ssd1306 ili9341 st7789 none"),
        ("display_rotation", "0", word, "0 90 180 270"),
        ("display_mirror", False, switch),
        ("display_invert", False, switch),
        ("display_swap_colours", False, switch),
        ("ring_pixels", 24, number, 12, 60),
        ("ring_direction", "clockwise", word, "clockwise anticlockwise"),
        ("ring_order", "GRB", ring_order),
        ("ring_milliamps", 300, number, 100, 2000),
        ("brightness", 60, number, 5, 100),
        ("language", None, language),
        ("names", (), names),
        ("mute", False, switch),
        ("volume", 100, number, 0, 100),
        ("shake", True, switch),
        ("face_turn", False, switch),
        ("ask", True, switch),
        ("phones", False, switch),
        ("game", None, word),
        ("seats", 0, number, 2, 12),
        ("options", {}, options),
    )


def read(getenv: "Callable[[str], str | None]") -> Settings:
    settings = Settings()
    settings.faults, settings.pins = [], {}
    for row in keys():
        key = "RONDA_" + row[0].upper()
        value = row[1]
        typed = "(not UTF-8)"  # getenv raises UnicodeError, a ValueError, for any other encoding.
        try:
            typed = text = (getenv(key) or "").replace("\u00a0", " ").strip()
            if len(text) > 1 and text[:1] in _QUOTES and text[-1:] in _QUOTES:
                text = text[1:-1].strip()
            if text:
                value = row[2](text, *row[3:])
        except (ValueError, OSError):
            settings.faults.append((key, typed))
        if row[2] is pin:
            if value:
                settings.pins[row[0].rpartition("_")[0]] = value
        elif value != row[1] or not key.startswith("RONDA_DISPLAY_"):
            setattr(settings, row[0], value)
    if not settings.seats:  # The menu offers a seat for each name.
        is_named = len(settings.names) > 1 and not settings.game
        settings.seats = len(settings.names) if is_named else _USUAL_SEATS
    return settings
