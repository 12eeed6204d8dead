"""The hardware: a chip with its pins and memories, and the parts wired to it."""

import os
import random
import threading
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from ronda.settings_file import make_getenv
from ronda.simulator.accelerometer import Accelerometer
from ronda.simulator.battery import Battery, Gauge
from ronda.simulator.boards import ESP32S3, Board
from ronda.simulator.clock import MS, Clock
from ronda.simulator.drive import Drive
from ronda.simulator.eeprom import Eeprom
from ronda.simulator.network import Network
from ronda.simulator.nvm import ByteStore
from ronda.simulator.panels import (
    BigPanel,
    Ili9341,
    Oled,
    Panel,
    ReverseTft,
    Sh1107,
    Ssd1306,
    St7789,
)
from ronda.simulator.pins import Pins
from ronda.simulator.record import Outputs, Record
from ronda.simulator.ring import Ring
from ronda.simulator.signals import PowerCut
from ronda.simulator.speaker import I2S_PINS, Sound, from_i2s, from_pwm
from ronda.simulator.wiring import BUTTONS, wire

OLEDS: dict[str | None, type[Oled]] = {"sh1107": Sh1107, "ssd1306": Ssd1306}
BIG_PANELS: dict[str | None, type[BigPanel]] = {"ili9341": Ili9341, "st7789": St7789}
TONES_KEPT = 256

_running = threading.local()


def current() -> "Machine":
    """The machine whose firmware is calling. Each has a thread of its own."""
    machine: Machine = _running.machine
    return machine


class I2cDevice(Protocol):
    def write(self, data: bytes) -> None: ...
    def read(self, count: int) -> bytes: ...


@dataclass
class ChipState:
    """What a reset clears."""

    started: int
    reset_reason: str
    safe_mode: str = "NONE"
    run_reason: str = "STARTUP"
    wake_alarm: Any = None
    sleep_alarms: tuple[Any, ...] = ()
    watchdog: Any = None
    board_display: Any = None
    board_i2c: Any = None
    displays: list[Any] = field(default_factory=list)
    display_buses: list[Any] = field(default_factory=list)
    scanners: list[Any] = field(default_factory=list)
    runs: int = 0  # How often boot.py, code.py or safemode.py has run.
    clock_reads: int = 0
    collections: int = 0  # How often the firmware has asked for one.
    ble_workflow: bool = False  # Whether the drive is open to anyone in Bluetooth range.


class Machine:
    def __init__(
        self,
        board: Board,
        clock: Clock,
        drive: Drive,
        settings: Mapping[str, object],
        seed: int | None,
    ) -> None:
        self.board = board
        self.clock = clock
        self.drive = drive
        self.settings = dict(settings)
        self._file_getenv = make_getenv(drive.read("settings.toml"))
        self.wiring = wire(board, self.getenv)
        # The seed is a string, because Random takes an int's absolute value.
        self.entropy = os.urandom if seed is None else random.Random(str(seed)).randbytes
        self.strict = False
        self.missing: set[str] = set()
        self.record: Record | None = None
        self.tone = 0
        self.piezo = self.speaker = Sound()
        self.tone_changes: deque[tuple[int, int]] = deque(maxlen=TONES_KEPT)
        self.serial: list[str] = []
        self.errors: list[str] = []
        self.awake = True
        self.usb = False
        self.next_safe_mode = "NONE"
        self.buttons_down: set[str] = set()
        self.state = ChipState(0, "POWER_ON")
        self.network = Network(clock, self.outputs_changed)
        self.pins = Pins(board, self.outputs_changed)
        self.ring = Ring(self.wiring)
        self.panel = self._make_panel()
        self.battery = Battery(80)
        self.gauge = Gauge(self.battery, lambda: clock.now)
        self.accelerometer = Accelerometer(lambda: clock.now)
        self.nvm = board.chip.nvm()
        self.sleep_memory = ByteStore(bytes(board.chip.sleep_memory_bytes))
        self.nvm.before_write = self.sleep_memory.before_write = clock.check_running
        self.nvm.power_fails = lambda: clock.stop(PowerCut())
        self.nvm.after_erase = self._stall_for_erase
        self.eeprom = Eeprom(lambda: clock.now)
        self.eeprom.before_write = clock.check_running
        self.eeprom.power_fails = self.nvm.power_fails

    def adopt_thread(self) -> None:
        _running.machine = self

    def getenv(self, key: str, default: str | None = None) -> str | None:
        if key not in self.settings:
            return self._file_getenv(key, default)
        return default if self.settings[key] is None else str(self.settings[key])

    def remount(self) -> None:
        self.drive.remount()
        self._file_getenv = make_getenv(self.drive.read("settings.toml"))

    def reset(self, reason: str) -> None:
        if reason in ("POWER_ON", "BROWNOUT"):
            self.ring.power(False)
            self.eeprom.lose_power()
            self.accelerometer.power_on()
            self.panel = self._make_panel()
            self.state.displays.clear()
        if reason in ("POWER_ON", "BROWNOUT") or (
            self.board.chip is ESP32S3 and reason != "DEEP_SLEEP_ALARM"
        ):
            self.sleep_memory.data[:] = bytes(len(self.sleep_memory))
        self.drop_pins()
        self.network.reset()
        self.state = ChipState(self.clock.now, reason)

    def drop_pins(self) -> None:
        """Let go of every pin, as in a reset or a deep sleep. An OLED keeps its picture."""
        self.flush_display()
        self.state.displays.clear()
        self.pins.kept.clear()
        self.pins.release_all()

    def set_button(self, button: str, is_down: bool) -> None:
        (self.buttons_down.add if is_down else self.buttons_down.discard)(button)
        self._hold_pins()

    def set_awake(self, awake: bool) -> None:
        self.awake = awake
        self.outputs_changed()

    def set_usb(self, plugged: bool) -> None:
        self.usb = plugged
        self._hold_pins()

    def _hold_pins(self) -> None:
        for scanner in self.state.scanners:
            scanner.expect_change()
        active_high = {self.board.pins[name] for name in self.board.active_high}
        down = self.buttons_down.intersection(BUTTONS, self.wiring.pins)
        numbers = {self.wiring.pins[button] for button in down}
        # No button has a resistor, so one that is up leaves its pin to the chip's own pull.
        self.pins.held = {number: number in active_high for number in numbers}
        if self.board.accelerometer and "interrupt" not in self.missing:
            self.pins.held[self.board.pins[self.board.accelerometer]] = False
        if "VBUS_SENSE" in self.board.pins:
            self.pins.held[self.board.pins["VBUS_SENSE"]] = self.usb

    def i2c_devices(self, scl: int, sda: int) -> dict[int, I2cDevice]:
        devices: dict[int, I2cDevice] = {}
        wired = (scl, sda) == (self.wiring.pins.get("scl"), self.wiring.pins.get("sda"))
        if wired and isinstance(self.panel, Oled) and "display" not in self.missing:
            devices[Oled.ADDRESS] = self.panel
        if wired and self.board.eeprom and "eeprom" not in self.missing and not self.eeprom.is_busy:
            devices[Eeprom.ADDRESS] = self.eeprom
        onboard = (scl, sda) == (self.board.pins.get("SCL"), self.board.pins.get("SDA"))
        if onboard and self.board.gauge and "gauge" not in self.missing:
            devices[Gauge.ADDRESS] = self.gauge
        if onboard and self.board.accelerometer and "accelerometer" not in self.missing:
            devices[Accelerometer.ADDRESS] = self.accelerometer
        return devices

    def flush_display(self) -> None:
        for display in self.state.displays:
            display.flush()

    def outputs_changed(self) -> None:
        self._listen()
        tone = self.speaker.hertz or self.piezo.hertz
        if tone != self.tone:
            self.tone = tone
            self.tone_changes.append((self.clock.now // MS, tone))
        switch = self.wiring.pins.get("ring_power")
        powered = switch is None or self.pins.driven.get(switch, False)
        if powered != self.ring.powered:
            self.ring.power(powered)
        if self.record:
            display = self.panel.brightness if self.panel else 0.0
            radio = self.network.access_point.enabled
            outputs = Outputs(self.ring.frame(), powered, display, self.tone, self.awake, radio)
            self.record.note(self.clock.now // MS, outputs)

    def _listen(self) -> None:
        board, pins = self.board, self.pins
        buzzer = self.wiring.pins.get("buzzer", -1)
        self.piezo, amplified = from_pwm(*pins.pwm.get(buzzer, (0, 0))), Sound()
        if I2S_PINS[0] in board.pins:
            wires = tuple(board.pins[name] for name in I2S_PINS)
            if (stream := pins.streams.get(wires[-1])) and stream.pins == wires:
                amplified = from_i2s(stream)
        elif board.amplifier and buzzer == board.pins[board.wiring["buzzer"]]:
            self.piezo, amplified = Sound(), self.piezo  # That pin is the amplifier's input.
        powered = board.amplifier and pins.driven.get(board.pins[board.amplifier])
        self.speaker = amplified if powered else Sound()

    def _make_panel(self) -> Panel | None:
        if self.wiring.display in OLEDS:
            return OLEDS[self.wiring.display](self.outputs_changed)
        if big := BIG_PANELS.get(self.wiring.display):
            return big(self.outputs_changed, self._backlight, self.wiring.quirks)
        if self.board.display == "built_in":
            return ReverseTft(self.outputs_changed, self._backlight)
        return None

    def _backlight(self) -> float:
        return (
            self.pins.pwm.get(self.wiring.panel_pins.get("display_light", -1), (0, 0))[1] / 0xFFFF
        )

    def _stall_for_erase(self) -> None:
        # The RP2040 erases with interrupts off, so it scans no keys meanwhile.
        blind = self.state.scanners if self.board.chip is not ESP32S3 else []
        for scanner in blind:
            scanner.skip(self.nvm.ERASE_MS * MS)
        self.clock.stall(self.nvm.ERASE_MS * MS)
