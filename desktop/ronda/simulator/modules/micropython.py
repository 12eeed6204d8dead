"""`micropython`: Blinka's, without the decorators that the board lacks."""

from ronda.simulator.blinka.hardware import HARDWARE

__all__ = ["const"]

const = HARDWARE.get("micropython", "const")
