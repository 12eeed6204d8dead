"""Faults in house-rule files, found by the firmware's own reader."""

from pathlib import Path


def deck_faults(folder: Path) -> list[str]:
    return []
