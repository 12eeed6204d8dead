"""Feather ESP32-S3 Reverse TFT on a Prop-Maker FeatherWing, with three arcade buttons."""

PINS = {
    "left": "A1",
    "big_go": "D9",  # The wing's SW pads.
    "right": "A2",
    # The Feather's own three buttons go on working.
    "small_left": "D0",
    "go": "D1",
    "small_right": "D2",
    "ring": "D5",
    "ring_power": "D10",  # Also the amplifier's.
    "buzzer": "A0",  # The amplifier's input. This chip can only give it square waves.
    "sda": "SDA",
    "scl": "SCL",
}
ACTIVE_HIGH = ("D1", "D2")
# D0 is the boot button. If several pins wake the chip by going low, only one may by going high.
NO_WAKE = ("D0", "D2")
DISPLAY = "built_in"
BATTERY = "gauge"
RADIO = True
ACCELEROMETER = "D6"
