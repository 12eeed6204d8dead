"""`storage`: the drive can be looked at. Ronda never remounts it, so nothing here can."""

from types import SimpleNamespace

__all__ = ["getmount"]


def getmount(mount_path: str) -> SimpleNamespace:
    return SimpleNamespace(label="CIRCUITPY", readonly=True)
