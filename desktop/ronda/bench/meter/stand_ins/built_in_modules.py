"""Importing this puts a stand-in in the place of each of CircuitPython's built-in modules.

One file or class stands in for several modules. Nothing here checks its arguments: the simulator
does that.
"""

import sys

import built_in_graphics
import built_in_network
import built_in_pins
import built_in_system as system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_modules: "Any" = sys.modules
for _stand_in, _names in (
    (built_in_graphics, "bitmaptools busdisplay displayio fontio fourwire i2cdisplaybus vectorio"),
    (built_in_network, "ipaddress select socketpool wifi"),
    (built_in_pins, "adafruit_bus_device adafruit_bus_device.i2c_device adafruit_pixelbuf"),
    (built_in_pins, "audiobusio audiocore busio digitalio keypad neopixel_write pwmio"),
    (built_in_pins.Board, "board"),
    (system, "__future__ alarm gc hashlib microcontroller os supervisor time traceback"),
    (system, "watchdog zlib"),
):
    for _name in _names.split():
        _modules[_name] = _stand_in
