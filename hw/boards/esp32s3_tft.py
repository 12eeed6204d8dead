"""Feather ESP32-S3 Reverse TFT, with its own display, buttons and fuel gauge."""

PINS = {
    "left": "D0",
    "go": "D1",
    "right": "D2",
    "big_go": "D12",
    "ring": "D10",
    "ring_power": "D11",
    "buzzer": "A0",
    "sda": "SDA",
    "scl": "SCL",
}
ACTIVE_HIGH = ("D1", "D2")
NO_WAKE = ("D0",)  # This is the boot button. Held in the first second, it starts safe mode.
DISPLAY = "built_in"
BATTERY = "gauge"
RADIO = True
WITH_WING = "esp32s3_prop"
