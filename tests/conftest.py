"""Makes the firmware's packages and the shared helpers importable from every test."""

import atexit
import gc
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from ronda.flashing.tree import write_tree
from ronda.flashing.words import SHIPPED_SUMS, with_sums
from ronda.simulator.clock import MS, Clock
from ronda.simulator.drive import Drive

ROOT = Path(__file__).resolve().parent.parent

# Appended, never put first: the firmware's code.py would shadow the standard library's `code`.
for folder in (ROOT, ROOT / "lib", ROOT / "tests"):
    if str(folder) not in sys.path:
        sys.path.append(str(folder))

pytest.register_assert_rewrite("support.guests", "support.ring_view", "support.scorekeeper")

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# The tests in these folders are about what happens, and not in which millisecond.
UNTIMED = {"compatibility", "flashing", "games", "house", "languages", "phones", "saves", "table"}
UNTIMED_REST_MS = 50


def pytest_collection_finish():
    """Each boot leaves a whole firmware as garbage. Python need not look for it so often."""
    gc.freeze()
    gc.set_threshold(50_000, 5, 5)


@pytest.hookimpl(tryfirst=True)  # Fixtures of any scope come after it.
def pytest_runtest_setup(item):
    """Spare an untimed test's boxes most idle passes, and the proofreading of shipped words."""
    is_untimed = item.path.parent.name in UNTIMED and not item.get_closest_marker("every_pass")
    Clock.least_rest = UNTIMED_REST_MS * MS if is_untimed else 0
    Drive.flash_notes = word_sums() if is_untimed else None


@cache
def word_sums():
    """A folder with the sums that a flash writes for the shipped languages."""
    folder = TemporaryDirectory(prefix="ronda-")
    atexit.register(folder.cleanup)
    tree = {f"languages/{file.name}": file.read_bytes() for file in ROOT.glob("languages/*.txt")}
    write_tree(Path(folder.name), {SHIPPED_SUMS: with_sums(tree)[SHIPPED_SUMS]})
    return Path(folder.name)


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
