"""Any other board: settings.toml gives the pins of the buttons and the ring."""

PINS = {"sda": "SDA", "scl": "SCL"}
ACTIVE_HIGH = ()
NO_WAKE = ()
DISPLAY = "ssd1306"
BATTERY = None
