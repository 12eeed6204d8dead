"""The phones' code as it is flashed, on a Python like the board's."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from ronda.bench.meter import node
from ronda.flashing.tree import write_stripped

GAMES = ["liars_dice", "mia", "party_cards", "senor_del_tres", "most_likely", "ride_the_bus"]
PROGRAM = Path(__file__).with_name("phones_on_micropython.py")
ON_CPYTHON = f"""
import gc, runpy, sys, types
gc.mem_free = gc.collect = lambda: 0
sys.modules["micropython"] = types.SimpleNamespace(const=lambda value: value)
runpy.run_path({str(PROGRAM)!r})
"""


def test_every_sheet_is_the_same_as_on_cpython(meter_drive, tmp_path):
    for file in (PROGRAM, PROGRAM.with_name("stand_in_parts.py")):
        shutil.copy(file, meter_drive / "probes")
    printed = node.run_script(meter_drive, PROGRAM.stem, GAMES)
    source = write_stripped(tmp_path / "source", libraries=False)
    (source / "code.py").unlink()
    paths = os.environ | {
        "PYTHONPATH": os.pathsep.join(("lib", str(node.PROBES), str(PROGRAM.parent)))
    }
    command = [sys.executable, "-c", ON_CPYTHON, *GAMES]
    expected = subprocess.run(command, cwd=source, env=paths, capture_output=True, text=True)
    assert not expected.stderr
    sheets = [json.loads(line) for line in printed.splitlines()]
    assert sheets == [json.loads(line) for line in expected.stdout.splitlines()]
    assert {(each[3]["seat"], each[3]["name"], each[3]["language"]) for each in sheets} == {
        (4, "Việt 3", "vi")
    }
    offered = {choice for each in sheets for sheet in each for choice in sheet["choices"]}
    assert {"go", "bid", "challenge", "pass", "red"} <= offered
