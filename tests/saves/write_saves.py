"""Writes a save from the middle of each game, in today's format. Those that exist are kept."""

import json
import struct
import sys
import zlib
from pathlib import Path

from ronda.offboard import built_in_games, firmware_module
from ronda.simulator import Simulator

PRESSES = ("go", "go", "right") * 7


def record_of(game):
    with Simulator(seed=1, first_boot={"RONDA_GAME": game, "RONDA_SEATS": 7}) as box:
        for button in PRESSES:
            box.press(button)
        payload = box.box.app.engine.pack()
    body = struct.pack("<BBH", 1, 0, len(payload)) + payload
    return body + struct.pack("<I", zlib.crc32(body))


def resumed(record):
    with Simulator(nvm=record) as box:
        box.press("go")
        line = box.line()
        for _ in range(3):
            box.press("go")
        return {
            "record": record.hex(),
            "prompt": line["prompt"],
            "state": line["state"],
            "after_three_presses": box.line()["shown"],
        }


def write_saves(parent):
    folder = parent / f"format-{firmware_module('core.table').FORMAT}"
    folder.mkdir(exist_ok=True)
    for game in built_in_games():
        path = folder / f"{game}.json"
        if not path.exists():
            path.write_text(json.dumps(resumed(record_of(game)), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write_saves(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
