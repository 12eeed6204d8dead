"""Makes the firmware's packages and the shared helpers importable from every test."""

import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

# Appended, never put first: the firmware's code.py would shadow the standard library's `code`.
for folder in (ROOT, ROOT / "lib", ROOT / "tests"):
    if str(folder) not in sys.path:
        sys.path.append(str(folder))

pytest.register_assert_rewrite("support.guests", "support.ring_view", "support.scorekeeper")

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture
def meter_drive(tmp_path):
    """The folder of a drive for the meter's MicroPython, with all the firmware on it."""
    from ronda.bench.meter import node
    from support.programs import meter

    meter()
    return node.write_drive(tmp_path / "compiled")


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    from support.programs import chromium

    path = chromium()
    with sync_playwright() as playwright:
        with playwright.chromium.launch(executable_path=path, args=QUIET) as browser:
            yield browser
