import os

import pytest

from flashing.small_firmware import FIRMWARE, new_drive
from ronda.flashing import tree
from ronda.flashing.tree import write_tree


@pytest.fixture
def firmware(tmp_path, monkeypatch):
    root = tmp_path / "firmware"
    write_tree(root, FIRMWARE)
    monkeypatch.setattr(tree, "firmware_root", lambda: root)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    return root


@pytest.fixture
def drive(tmp_path):
    return new_drive(tmp_path / "CIRCUITPY")
