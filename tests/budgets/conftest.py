import pytest

from ronda.bench.memory import write_drive
from support.programs import micropython


@pytest.fixture(scope="session")
def flashed(tmp_path_factory):
    """A drive as `ronda flash` writes it, for tests that run it on MicroPython."""
    micropython()
    return write_drive(tmp_path_factory.mktemp("flashed"))
