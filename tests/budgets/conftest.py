import shutil

import pytest

from ronda.bench import memory
from ronda.bench.meter import node
from support.programs import meter


def _flashed(folder, board_id):
    meter()
    return memory.write_drive(folder, board_id)


@pytest.fixture(scope="session")
def rp2040(tmp_path_factory):
    """A drive for the meter, as `ronda flash` writes it."""
    return _flashed(tmp_path_factory.mktemp("flashed"), node.RP2040)


@pytest.fixture(scope="session")
def esp32(tmp_path_factory):
    return _flashed(tmp_path_factory.mktemp("flashed"), node.ESP32)


@pytest.fixture
def planted(tmp_path):
    """Makes a copy of a drive, with some lines at the top of its code.py."""

    def plant(drive, lines):
        folder = shutil.copytree(drive.folder, tmp_path / "planted")
        (folder / "code.py").write_text(lines + (folder / "code.py").read_text("utf-8"), "utf-8")
        return drive._replace(folder=folder)

    return plant
