import pytest

from ronda.flashing.tree import write_stripped
from support.programs import micropython


@pytest.fixture(scope="session")
def flashed(tmp_path_factory):
    """A drive as `ronda flash` writes it, for tests that run it on MicroPython."""
    micropython()
    return write_stripped(tmp_path_factory.mktemp("flashed"))
