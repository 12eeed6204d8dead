"""Connects every part, with a function for each that takes some work. It runs only once."""

import os
import traceback

import board
import busio
import digitalio
import displayio
import keypad
import microcontroller
import neopixel
import supervisor
from micropython import const

from hw import restarts
from hw.parts import Buttons, Parts, Ring
from hw.pins import choose, is_down

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from hw import Wiring
    from hw.boards import Table
    from hw.display import Display

# What a bus or a driver raises when its part, its pull-ups or its library is not there.
_ABSENT = (ImportError, OSError, RuntimeError, ValueError)
_SPI_DISPLAYS = const("ili9341 st7789")  # In a tuple, each would stay in memory as a name.
_OLED_ADDRESSES = const((0x3C, 0x3D))
_ACCELEROMETER = const(0x18)
_WHO_AM_I = const(b"\x0f")
_LIS3DH = const(0x33)
_POWER_DOWN = const(b"\x20\x00")
_EEPROM = const(0x50)
_JOURNAL_BYTES = const(4096)
# The numbers by which `Buttons.poll` reports the buttons.
_LEFT = const(1)
_GO = const(2)
_RIGHT = const(3)
# Two scans must agree, which stops a spike on a long wire. A clean edge is known in 3 to 6 ms.
_SCAN_MS = const(3)
_AGREEING_SCANS = const(2)
_QUEUED_EDGES = const(32)  # This is more than fingers and bounce make during the longest pass.


def connect(parts: Parts, settings: "Wiring") -> None:
    """The ring is lit first, and glows while the display's large libraries load."""
    table, pins = choose(settings)
    parts.ring_power = None
    if "ring_power" in pins:
        parts.ring_power = digitalio.DigitalInOut(pins["ring_power"])
        parts.ring_power.switch_to_output(True)
    pixels = neopixel.NeoPixel(
        pins["ring"], settings.ring_pixels, pixel_order=settings.ring_order, auto_write=False
    )
    step = -1 if settings.ring_direction == "anticlockwise" else 1
    parts.ring = Ring(pixels, step, settings.ring_milliamps)
    parts.ring.show(b"\x06\x03\x00" * settings.ring_pixels)

    parts.lap()
    parts.runtime, parts.entropy = supervisor.runtime, os.urandom
    parts.report = traceback.print_exception
    # A board without nvm keeps its game over a crash, though not over a restart.
    parts.store = microcontroller.nvm or bytearray(_JOURNAL_BYTES)
    parts.started_by = restarts.started_by()
    parts.restarts = restarts.last()[0]
    parts.missing = []
    buttons(parts, table, pins)
    if parts.right_held:
        from hw import survey

        parts.survey = survey.Survey()

    kind = settings.display or ("built_in" if hasattr(board, "DISPLAY") else table.DISPLAY)
    on_spi = kind in _SPI_DISPLAYS
    if kind != "built_in":
        displayio.release_displays()  # CircuitPython has room for only one display.
    bus = parts.display = parts.buzzer = parts.motion = parts.battery = parts.radio = None
    if "scl" in pins and "sda" in pins:
        try:
            # board.I2C() runs at 100 kHz, where an OLED takes four times as long to draw.
            bus = busio.I2C(pins["scl"], pins["sda"], frequency=400_000)
        except _ABSENT as error:
            if not on_spi:  # With such a display, it is usual to have nothing on this bus.
                print("The I2C bus failed:", error)
    if kind != "none":
        if on_spi:
            from hw import spi_display

            parts.display = spi_display.connect(kind, pins, settings)
        else:
            parts.display = display(kind, bus)
        if not parts.display:
            parts.missing.append("display")
    if bus and bus.try_lock():
        if bus.probe(_EEPROM):
            from hw import eeprom

            parts.eeprom = eeprom.Eeprom(bus)
        bus.unlock()
    if not settings.mute:
        buzzer(parts, table, pins, settings.volume)
    if hasattr(board, getattr(table, "ACCELEROMETER", "")):
        motion(parts, bus, settings.shake)
    if table.BATTERY or hasattr(table, "RADIO"):
        from hw import extras

        extras.connect(parts, table, pins, bus)


def buttons(parts: Parts, table: "Table", pins: "dict[str, Pin]") -> None:
    active_high = [getattr(board, name) for name in table.ACTIVE_HIGH]
    no_wake = [getattr(board, name) for name in table.NO_WAKE]
    parts.right_held, parts.wake_buttons = False, []
    others = None
    for level in (True, False):
        wired, numbers = [], []
        for part, number in (
            ("left", _LEFT),
            ("go", _GO),
            ("right", _RIGHT),
            ("big_go", _GO),
            ("small_left", _LEFT),
            ("small_right", _RIGHT),
        ):
            pin = pins.get(part)
            if pin and (pin in active_high) == level:
                wired.append(pin)
                numbers.append(number)
                if number == _RIGHT and is_down(pin, level):
                    parts.right_held = True
                if pin not in no_wake:
                    parts.wake_buttons.append((pin, level))
        if wired:
            keys = keypad.Keys(
                wired,
                value_when_pressed=level,
                interval=_SCAN_MS / 1000,
                max_events=_QUEUED_EDGES,
                debounce_threshold=_AGREEING_SCANS,
            )
            parts.buttons = others = Buttons(keys, keypad.Event(), numbers, others)


def display(kind: str, bus: "busio.I2C | None") -> "Display | None":
    if kind == "built_in":
        from hw import extras

        return extras.display()
    from hw.display import Display

    if not bus:
        return None
    for address in _OLED_ADDRESSES:
        try:
            from i2cdisplaybus import I2CDisplayBus

            if kind == "sh1107":
                from adafruit_displayio_sh1107 import SH1107

                driver = SH1107
            else:
                from hw import extras

                driver = extras.oled()
            link = I2CDisplayBus(bus, device_address=address)
            return Display(driver(link, width=128, height=64, auto_refresh=False), bus)
        except _ABSENT as error:
            print("The display failed:", error)
    return None


def buzzer(parts: Parts, table: "Table", pins: "dict[str, Pin]", volume: int) -> None:
    i2s = [getattr(board, name) for name in getattr(table, "I2S", ()) if hasattr(board, name)]
    if "buzzer" not in pins and not i2s:
        return
    pwm = None
    try:
        from hw.buzzer import Buzzer

        if "buzzer" in pins:
            from pwmio import PWMOut

            pwm = PWMOut(pins["buzzer"], duty_cycle=0, variable_frequency=True)
            parts.buzzer = Buzzer(pwm, None, volume)  # It still plays if the speaker then fails.
        if i2s:
            from audiobusio import I2SOut

            speaker = I2SOut(i2s[0], i2s[1], i2s[2])
            speaker.stop()  # It starts with its clock running.
            parts.buzzer = Buzzer(pwm, speaker, volume)
    except _ABSENT as error:
        print("The sound failed:", error)
        parts.missing.append("buzzer")


def motion(parts: Parts, bus: "busio.I2C | None", shake: bool) -> None:
    identity = bytearray(1)
    if bus and bus.try_lock():
        try:
            bus.writeto_then_readfrom(_ACCELEROMETER, _WHO_AM_I, identity)
            if identity[0] == _LIS3DH:
                bus.writeto(_ACCELEROMETER, _POWER_DOWN)  # An earlier run may have left it on.
        except OSError as error:
            print("The accelerometer failed:", error)
        bus.unlock()
    if shake and bus and identity[0] == _LIS3DH:
        from hw.motion import Motion

        parts.motion = Motion(bus)
    elif shake:
        parts.missing.append("motion")
