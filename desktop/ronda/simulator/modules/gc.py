"""`gc`. Python frees memory as it goes. The board's heap is not simulated: see `ronda bench`."""

from ronda.simulator.machine import current

__all__ = ["collect", "mem_free"]


def collect() -> None:
    current().state.collections += 1


def mem_free() -> int:
    return current().board.chip.free_bytes
