"""Each figure's alarm and aim, how the figure is come by, and the alarms known to be missed."""

from typing import NamedTuple


class Budget(NamedTuple):
    how: str
    most: float | None = None
    least: float | None = None
    aim: float | None = None  # Only the bounds are alarms.

    def holds(self, figure: float) -> bool:
        too_high = self.most is not None and figure > self.most
        return not (too_high or self.least is not None and figure < self.least)

    def __str__(self) -> str:
        bounds = (("at least", self.least), ("at most", self.most))
        return ", ".join(f"{words} {bound:,}" for words, bound in bounds if bound is not None)


class KnownMiss(NamedTuple):
    ceiling: float  # A few percent above the figure, so that it cannot grow unseen.
    reason: str


_MICROPYTHON, _SIMULATOR = "measured on MicroPython", "measured in the simulator"
_TRACES = "made-up traces in the simulator"
_PHONES = "ten phones in the simulator"
_EMULATED = "emulated RP2040"

BUDGETS = {
    "engine_heap": Budget(_MICROPYTHON, 56_000, aim=40_000),
    "heap_growth": Budget(_MICROPYTHON, 256, least=-256),
    "frame_garbage": Budget(_MICROPYTHON, 0),
    "lost_presses": Budget(_MICROPYTHON, 0),
    "record_bytes": Budget(_MICROPYTHON, 496),
    "long_list_heap": Budget(_MICROPYTHON, 256),
    "long_list_start_bytes": Budget(_MICROPYTHON, 0),
    "request_heap_growth": Budget(_MICROPYTHON, 256, least=-256),
    "presses_per_throw": Budget(_SIMULATOR, 1.7),
    "presses_per_card": Budget(_SIMULATOR, 2.0),
    "presses_per_round": Budget(_SIMULATOR),
    "missed_shakes": Budget(_TRACES, 10),
    "doubled_shakes": Budget(_TRACES, 0),
    "counted_knocks": Budget(_TRACES, 0),
    "shake_to_hands_ms": Budget(_PHONES, 1_200),
    "tap_to_ring_ms": Budget(_PHONES, 150),
    "lost_presses_with_phones": Budget(_PHONES, 0),
    "longest_pass_lines": Budget(_PHONES, 20_000),
    "battery_hours": Budget("modelled"),
    "radio_battery_hours": Budget("modelled"),
    "esp32_drive_free": Budget("calculated", least=200 * 1024),
    "free_heap": Budget(_EMULATED, least=48_000, aim=85_000),
    "firmware_frame_garbage": Budget(_EMULATED, 0),
    "press_to_ring_ms": Budget(_EMULATED, 25, aim=10),
    "press_to_screen_ms": Budget(_EMULATED, 160, aim=80),
    "ring_gap_ms": Budget(_EMULATED, 110, aim=50),
    "glow_ms": Budget(_EMULATED, 300),
    "boot_ms": Budget(_EMULATED, 1_600, aim=800),
    "boot_mpy_ms": Budget(_EMULATED, 1_600, aim=800),
    "long_list_boot_ms": Budget(_EMULATED, 50),
    "runs_out_of_memory": Budget(_EMULATED, 0),
    "runs_stopped": Budget(_EMULATED, 0),
    "source_runs_out_of_memory": Budget(_EMULATED, 0),
    "source_runs_stopped": Budget(_EMULATED, 0),
    "source_boot_ms": Budget(_EMULATED),
    "source_free_heap": Budget(_EMULATED),
}

# Of the figures that CI measures. An entry changes no alarm, and goes when its alarm holds again.
KNOWN_MISSES = {
    "engine_heap": KnownMiss(
        118_000,
        "the code that every game needs exceeds it, and a deck adds steps and a parser's names",
    ),
}


def complaint(key: str, figure: float, allow_known_miss: bool = False) -> str | None:
    """Why this figure fails a check, if it does."""
    budget, found = BUDGETS[key], f"{key} is {figure:,}"
    known = KNOWN_MISSES.get(key) if allow_known_miss else None
    if known is None:
        return None if budget.holds(figure) else f"{found}, and should be {budget}"
    if budget.holds(figure):
        return f"{found}, within its alarm again: remove it from KNOWN_MISSES"
    if figure > known.ceiling:
        return f"{found}, past its ceiling of {known.ceiling:,}"
    return None
