"""CircuitPython itself, on an emulated RP2040 that is wired up as a box."""

from importlib.util import find_spec

from ronda.errors import RondaError


def require_emulator() -> None:
    """Call this before importing this package's modules, which need the optional extra."""
    if not (find_spec("rp2040py") and find_spec("fatfs")):
        raise RondaError(
            'the emulator is an optional extra: run pip install ".[emulate]" in Ronda\'s folder'
        )
