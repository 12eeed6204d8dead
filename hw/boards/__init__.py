"""One file a board, holding only data.

PINS         each part's pin, by its name in CircuitPython's `board` module
ACTIVE_HIGH  pins whose button reads high when pressed; any other button goes to ground
NO_WAKE      pins that must not wake the box
DISPLAY      "sh1107", "ssd1306" or "built_in"
BATTERY      "gauge", "divider" or None
"""

BY_ID = {
    "adafruit_feather_rp2040_prop_maker": "rp2040_oled",
    "adafruit_feather_rp2040": "rp2040_oled",
    "adafruit_feather_esp32s3_reverse_tft": "esp32s3_tft",
    "raspberry_pi_pico": "pico_oled",
}
