"""Each figure's alarm and aim, and how the figure is come by."""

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


_METER, _SIMULATOR = "measured on the meter", "measured in the simulator"
_TRACES = "made-up traces in the simulator"
_PHONES = "ten phones in the simulator"
_EMULATED = "emulated RP2040"

BUDGETS = {
    "least_free_heap": Budget(_METER, least=32_000, aim=48_000),
    "free_at_rest": Budget(_METER, least=48_000, aim=64_000),
    "engine_code": Budget(_METER, 40_000, aim=32_000),
    "deepest_stack": Budget(_METER, 1_800, aim=1_500),
    "restarts": Budget(_METER, 0),
    "tracebacks": Budget(_METER, 0),
    "heap_growth": Budget(_METER, 256, least=-256),
    "frame_garbage": Budget(_METER, 0),
    "lost_presses": Budget(_METER, 0),
    "record_bytes": Budget(_METER, 496),
    "long_list_heap": Budget(_METER, 256),
    "long_list_start_bytes": Budget(_METER, 0),
    "long_list_options_bytes": Budget(_METER, 128 * 1024),  # It is one pass over 116,000 bytes.
    "request_heap_growth": Budget(_METER, 256, least=-256),
    "presses_per_throw": Budget(_SIMULATOR, 1.7),
    "presses_per_card": Budget(_SIMULATOR, 1.8),
    "presses_per_unasked_card": Budget(_SIMULATOR, 1.25),
    "presses_per_round": Budget(_SIMULATOR),
    "presses_per_yatzy_turn": Budget(_SIMULATOR, 12, aim=10),
    "missed_shakes": Budget(_TRACES, 10),
    "doubled_shakes": Budget(_TRACES, 0),
    "counted_knocks": Budget(_TRACES, 0),
    "shake_to_hands_ms": Budget(_PHONES, 1_200),
    "tap_to_ring_ms": Budget(_PHONES, 150),
    "lost_presses_with_phones": Budget(_PHONES, 0),
    "longest_pass_lines": Budget(_PHONES, 20_000),
    "writes_per_press": Budget(_SIMULATOR, 1),
    "percent_at_risk": Budget("modelled"),
    "store_evenings": Budget("modelled"),
    "battery_hours": Budget("modelled"),
    "radio_battery_hours": Budget("modelled"),
    "esp32_drive_free": Budget("calculated", least=150 * 1024),
    "free_heap": Budget(_EMULATED, least=32_000, aim=48_000),
    "fresh_free_heap": Budget(_EMULATED, least=48_000, aim=64_000),
    "firmware_frame_garbage": Budget(_EMULATED, 0),
    "press_to_ring_ms": Budget(_EMULATED, 25, aim=10),
    "press_to_screen_ms": Budget(_EMULATED, 250, aim=80),
    "median_press_to_screen_ms": Budget(_EMULATED, 125, aim=50),
    "ring_gap_ms": Budget(_EMULATED, 110, aim=33),
    "start_ring_gap_ms": Budget(_EMULATED, 600),
    "glow_ms": Budget(_EMULATED, 300),
    "boot_ms": Budget(_EMULATED, 1_600, aim=800),
    "deck_boot_ms": Budget(_EMULATED, 2_400, aim=800),
    "long_list_boot_ms": Budget(_EMULATED, 50),
}


def complaint(key: str, figure: float) -> str | None:
    """Why this figure fails a check, if it does."""
    budget = BUDGETS[key]
    return None if budget.holds(figure) else f"{key} is {figure:,}, and should be {budget}"
