"""`alarm`: light and deep sleep, and what wakes the board."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

from ronda.simulator.boards import ESP32S3
from ronda.simulator.clock import NEVER
from ronda.simulator.machine import Machine, current
from ronda.simulator.pins import Pin
from ronda.simulator.signals import DeepSleepRequest

__all__ = ["exit_and_deep_sleep_until_alarms", "light_sleep_until_alarms"]

ESP_RTC_PINS = range(22)


class PinAlarm:
    def __init__(self, pin: Pin, *, value: bool, edge: bool = False, pull: bool = False) -> None:
        self._machine = current()
        self.pin = self._machine.pins.check_free(pin)
        if edge and self._machine.board.chip is ESP32S3:
            raise ValueError("Cannot wake on pin edge. Only level.")
        self.value = bool(value)
        self._pull = not value if pull else None
        self._armed = not edge

    def is_ringing(self) -> bool:
        active = self._machine.pins.level(self.pin.number, self._pull) == self.value
        self._armed |= not active
        return active and self._armed


class TimeAlarm:
    def __init__(self, *, monotonic_time: float) -> None:
        self._machine = current()
        self.monotonic_time = monotonic_time
        self.due = self._machine.state.started + round(monotonic_time * 1e6)
        if self.is_ringing():
            raise ValueError("Time is in the past.")

    def is_ringing(self) -> bool:
        return self._machine.clock.now >= self.due


Alarm = PinAlarm | TimeAlarm


def ringing(alarms: Sequence[Alarm]) -> Alarm | None:
    return next((alarm for alarm in alarms if alarm.is_ringing()), None)


def time_left(alarms: Sequence[Alarm]) -> int:
    now = current().clock.now
    return min((a.due - now for a in alarms if isinstance(a, TimeAlarm)), default=NEVER)


def light_sleep_until_alarms(*alarms: Alarm) -> Alarm | None:
    _check(alarms)
    if alarms:
        current().clock.sleep(time_left(alarms), lambda: ringing(alarms) is not None)
    return ringing(alarms)


def exit_and_deep_sleep_until_alarms(*alarms: Alarm) -> None:
    _check(alarms)
    machine = current()
    if machine.board.chip is ESP32S3:
        pins = [alarm for alarm in alarms if isinstance(alarm, PinAlarm)]
        high = sum(alarm.value for alarm in pins)
        if high > 1 and len(pins) - high > 1:
            raise ValueError(
                "Can only alarm on one low pin while others alarm high from deep sleep."
            )
        if any(alarm.pin.number not in ESP_RTC_PINS for alarm in pins):
            raise ValueError("Can only alarm on RTC IO from deep sleep.")
    machine.state.sleep_alarms = alarms
    raise DeepSleepRequest


def _check(alarms: Sequence[object]) -> None:
    if not all(isinstance(alarm, Alarm) for alarm in alarms):
        raise TypeError("Expected a kind of Alarm")


def attributes(machine: Machine) -> dict[str, Any]:
    return {
        "pin": SimpleNamespace(PinAlarm=PinAlarm),
        "time": SimpleNamespace(TimeAlarm=TimeAlarm),
        "sleep_memory": machine.sleep_memory,
        "wake_alarm": machine.state.wake_alarm,
    }
