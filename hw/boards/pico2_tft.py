"""Raspberry Pi Pico 2 with a 320x240 SPI display, and a power bank or cells on VSYS."""

PINS = {
    "left": "GP10",
    "go": "GP11",
    "right": "GP12",
    "big_go": "GP13",
    "ring": "GP16",
    "ring_power": "GP14",
    "buzzer": "GP15",
    "sda": "GP4",
    "scl": "GP5",
    "display_sck": "GP18",
    "display_mosi": "GP19",
    "display_cs": "GP17",
    "display_dc": "GP20",
    "display_reset": "GP21",
    "display_light": "GP22",
    "battery": "VOLTAGE_MONITOR",
    "usb_power": "VBUS_SENSE",
}
ACTIVE_HIGH = ()
NO_WAKE = ()
DISPLAY = "ili9341"
BATTERY = "divider"
