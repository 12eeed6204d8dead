"""Folders that stand in for a CIRCUITPY drive."""

import contextlib
import os
import sys
from types import SimpleNamespace
from unittest.mock import patch

from ronda.cli import main
from ronda.flashing import after_drag
from ronda.flashing.tree import write_tree
from ronda.simulator import Simulator
from support.fat import new_drive

ESP32 = "adafruit_feather_esp32s3_reverse_tft"
PROP_MAKER = "adafruit_feather_rp2040_prop_maker"
PICO = "raspberry_pi_pico"
PICO_2 = "raspberry_pi_pico2"


def blank(folder, board_id=PICO):
    write_tree(folder, new_drive(board_id))
    return folder


def flash(folder, *flags):
    with patch.object(os, "fsync"):
        return main(["flash", str(folder), *flags])


def restart(drive):
    """Run the bundle's boot.py on the folder itself, since the simulator's drive is read-only."""
    modes, listdir = [], os.listdir
    board = {
        "after_drag": after_drag,
        "storage": SimpleNamespace(remount=lambda _, readonly: modes.append(readonly)),
        "supervisor": SimpleNamespace(
            status_bar=SimpleNamespace(), runtime=SimpleNamespace(ble_workflow=False)
        ),
    }
    with (
        contextlib.chdir(drive),
        patch.dict(sys.modules, board | {"board": None}),  # A computer has no display to say so on.
        patch.multiple(os, create=True, sync=list, listdir=lambda path: listdir(f"./{path}")),
    ):
        exec((drive / "boot.py").read_text(encoding="utf-8"), {})
    assert modes in ([], [False, True]), "the computer must get the drive back"
    return drive


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def played(board, folder, game="dice", **settings):
    """The lines after each of four presses, from the folder alone. Fails on any error."""
    start = {"RONDA_GAME": game, "RONDA_SEATS": 3} | settings
    with Simulator(board, seed=1, firmware=folder, first_boot=start) as box:
        lines = [box.line()]
        for _ in range(4):
            box.command("press go")
            lines.append(box.line())
    assert not [line["error"] for line in lines if "error" in line]
    assert lines[0]["prompt"]["kind"] != "menu"
    return lines
