"""`microcontroller`: nvm, the watchdog, and resets."""

from enum import Enum
from types import SimpleNamespace
from typing import Any

from ronda.simulator.machine import Machine, current
from ronda.simulator.pins import Pin
from ronda.simulator.signals import Reset

__all__ = ["Pin", "ResetReason", "RunMode", "on_next_reset", "reset"]

ResetReason = Enum(
    "ResetReason",
    "POWER_ON BROWNOUT SOFTWARE DEEP_SLEEP_ALARM RESET_PIN WATCHDOG UNKNOWN RESCUE_DEBUG",
)
RunMode = Enum("RunMode", "NORMAL SAFE_MODE")


def reset() -> None:
    current().clock.stop(Reset("SOFTWARE"))


def on_next_reset(run_mode: RunMode) -> None:
    current().next_safe_mode = "PROGRAMMATIC" if run_mode is RunMode.SAFE_MODE else "NONE"


def attributes(machine: Machine) -> dict[str, Any]:
    reason = machine.state.reset_reason
    if machine.board.chip.name.startswith("RP"):
        # It leaves deep sleep by resetting itself, and takes a brownout for a power-on.
        reason = {"DEEP_SLEEP_ALARM": "SOFTWARE", "BROWNOUT": "POWER_ON"}.get(reason, reason)
    pins = {f"GPIO{pin.number}": pin for pin in machine.pins.by_name.values()}
    return {
        "cpu": SimpleNamespace(reset_reason=ResetReason[reason]),
        "nvm": machine.nvm,
        "pin": SimpleNamespace(**pins),
        "watchdog": machine.state.watchdog,
    }
