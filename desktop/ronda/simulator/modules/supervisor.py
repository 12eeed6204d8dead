"""`supervisor`: ticks, reloads, and why the board is running."""

from enum import Enum
from types import SimpleNamespace
from typing import Any

from ronda.simulator.boards import ESP32S3
from ronda.simulator.clock import MS
from ronda.simulator.machine import Machine
from ronda.simulator.modules.time import uptime
from ronda.simulator.signals import ReloadException

__all__ = ["RunReason", "SafeModeReason", "reload", "ticks_ms"]

RunReason = Enum("RunReason", "STARTUP AUTO_RELOAD SUPERVISOR_RELOAD REPL_RELOAD")
SafeModeReason = Enum(
    "SafeModeReason",
    "NONE BROWNOUT FLASH_WRITE_FAIL GC_ALLOC_OUTSIDE_VM HARD_FAULT INTERRUPT_ERROR NLR_JUMP_FAIL \
    NO_CIRCUITPY NO_HEAP PROGRAMMATIC SDK_FATAL_ERROR STACK_OVERFLOW USER WATCHDOG \
    USB_BOOT_DEVICE_NOT_INTERFACE_ZERO USB_TOO_MANY_ENDPOINTS USB_TOO_MANY_INTERFACE_NAMES",
)
TICKS_PERIOD = 1 << 29
FIRST_TICK = TICKS_PERIOD - 65_536


def ticks_at(since_reset: int) -> int:
    return (FIRST_TICK + since_reset // MS) % TICKS_PERIOD


def ticks_ms() -> int:
    return ticks_at(uptime())


def reload() -> None:
    raise ReloadException


class Runtime:
    __slots__ = ("_machine", "autoreload", "rgb_status_brightness")

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.autoreload = True
        self.rgb_status_brightness = 63

    @property
    def usb_connected(self) -> bool:
        return self._machine.usb

    @property
    def serial_connected(self) -> bool:
        return self._machine.usb

    @property
    def ble_workflow(self) -> bool:
        return self._machine.state.ble_workflow

    @ble_workflow.setter
    def ble_workflow(self, enabled: bool) -> None:
        if self._machine.board.chip is not ESP32S3:
            raise NotImplementedError
        self._machine.state.ble_workflow = bool(enabled)

    @property
    def run_reason(self) -> RunReason:
        return RunReason[self._machine.state.run_reason]

    @property
    def safe_mode_reason(self) -> SafeModeReason:
        return SafeModeReason[self._machine.state.safe_mode]

    @property
    def display(self) -> Any:
        return next(iter(self._machine.state.displays), None)


def attributes(machine: Machine) -> dict[str, Any]:
    return {"runtime": Runtime(machine), "status_bar": SimpleNamespace(console=True, display=True)}
