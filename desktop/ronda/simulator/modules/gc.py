"""`gc`. Python frees memory as it goes. The board's heap is not simulated: see `ronda bench`."""

__all__ = ["collect"]


def collect() -> None:
    pass
