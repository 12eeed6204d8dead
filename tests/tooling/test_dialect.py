"""The firmware keeps to the Python that the board has, and the check for that catches each gap."""

import subprocess

import pytest

from ronda.checking.dialect import faults_in
from ronda.firmware import FIRMWARE_FILES, FIRMWARE_FOLDERS, firmware_root
from support.programs import micropython

ROOT = firmware_root()
SOURCES = [ROOT / name for name in FIRMWARE_FILES] + sorted(
    path for folder in FIRMWARE_FOLDERS for path in (ROOT / folder).rglob("*.py")
)
MODULES = "typing dataclasses enum abc itertools functools copy contextlib unicodedata heapq"
MEMBERS = (
    "struct.Struct time.ticks_ms math.inf math.tau math.isclose math.log2 gc.threshold "
    "sys.exc_info sys.print_exception hashlib.sha256 random.shuffle random.sample "
    "random.choices random.Random os.path"
)


def test_the_firmware_uses_nothing_that_the_board_lacks():
    faults = [
        f"{path.relative_to(ROOT)}:{line}: {what}"
        for path in SOURCES
        for line, what in faults_in(path.read_text(encoding="utf-8"))
    ]
    assert not faults, "\n".join(faults)


def test_every_firmware_file_compiles_on_micropython():
    program = "import sys\nfor name in sys.argv[1:]: compile(open(name).read(), name, 'exec')"
    result = subprocess.run(
        [micropython(), "-X", "heapsize=8M", "-c", program, *SOURCES], capture_output=True
    )
    assert (result.returncode, result.stdout + result.stderr) == (0, b"")


@pytest.mark.parametrize("module", [*MODULES.split(), "__future__", "collections.abc"])
def test_a_missing_module_is_rejected(module):
    assert faults_in(f"import {module}") == [(1, f"no module {module}")]
    assert faults_in(f"def late():\n  from {module} import x") == [(2, f"no module {module}")]


@pytest.mark.parametrize("name", MEMBERS.split())
def test_a_missing_member_is_rejected_however_it_is_reached(name):
    module, member = name.split(".")
    assert faults_in(f"import {module}\nx = {name}") == [(2, f"no {name}")]
    assert faults_in(f"import {module} as m\nx = m.{member}") == [(2, f"no {name}")]
    assert faults_in(f"from {module} import {member}") == [(1, f"no {name}")]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("match x:\n  case 1: pass", "match"),
        ("y = [*a, b]", "no *"),
        ("y = (*a, b)", "no *"),
        ("y = {*a}", "no *"),
        ("y = {**d}", "no **"),
        ("y = f'{f\"{x}\"}'", "nested"),
        ("y = text[::-1]", "stepped"),
        ("y = b'abcd'[::2]", "stepped"),
        ("y = next(it, None)", "default"),
        ("y = zip(a, b, strict=True)", "keywords"),
        ("class A:\n  def __setattr__(self, k, v): pass", "__setattr__"),
        ("y = text.ljust(3)", "ljust"),
        ("y = text.rjust(3)", "rjust"),
        ("y = text.zfill(3)", "zfill"),
        ("y = text.title()", "title"),
        ("y = text.capitalize()", "capitalize"),
        ("if TYPE_CHECKING:\n  import typing", "TYPE_CHECKING"),
        ("TYPE_CHECKING = False\nif TYPE_CHECKING: pass\nelse: import typing", "typing"),
    ],
)
def test_a_missing_construct_is_rejected(source, cause):
    [(_, what)] = faults_in(source)
    assert cause in what


@pytest.mark.parametrize(
    "source",
    [
        "TYPE_CHECKING = False\nif TYPE_CHECKING:\n  from typing import Any",
        "import struct, board\nstruct.pack('B', 1)",
        "first, *rest = call(*a, **d)",
        "y = sorted(a)[::2] + a[1:3]",
        "y = f'{x:>{width}}' + scene.title + words.title(game) + next(it)",
    ],
)
def test_what_the_board_has_is_accepted(source):
    assert faults_in(source) == []
