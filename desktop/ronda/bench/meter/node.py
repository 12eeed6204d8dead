"""Running the 32-bit MicroPython under Node.js, on a drive as `ronda flash` writes it."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ronda.errors import RondaError
from ronda.flashing.compiler import compile_pinned, for_micropython
from ronda.flashing.tree import flashed_tree, stripped_text, write_tree

FOLDER = Path(__file__).parent
PROBES = FOLDER.with_name("probes")
RP2040, ESP32 = "adafruit_feather_rp2040_prop_maker", "adafruit_feather_esp32s3_reverse_tft"
BOARD_STACK_BYTES = 2048


def find_node() -> str:
    node = shutil.which("node")
    if node is None:
        raise RondaError("node is not on PATH: install Node.js 18 or later")
    if not (FOLDER / "node_modules" / "@micropython").is_dir():
        raise RondaError(f"the meter's MicroPython is not installed: run `npm ci` in {FOLDER}")
    return node


def command(script: str) -> list[str]:
    """How to start one of this folder's scripts."""
    return [find_node(), str(FOLDER / script)]


def write_drive(folder: Path, board_id: str | None = None) -> Path:
    """A drive as `ronda flash` writes it, with the probes and stand-ins in probes/."""
    tree = flashed_tree(board_id, micropython=True)
    # Compiled, they bring no names of local variables, which the firmware would then get free.
    for path in [*PROBES.glob("*.py"), *(FOLDER / "stand_ins").glob("*.py")]:
        name = f"probes/{path.name}"
        compiled = compile_pinned(name, stripped_text(name, path.read_bytes()))
        tree[f"probes/{path.stem}.mpy"] = for_micropython(compiled)
    write_tree(folder, tree)
    return folder


def run_script(
    drive: Path, module: str, arguments: Sequence[object] = (), stack: int = BOARD_STACK_BYTES
) -> str:
    """What a module in the drive's root, lib/ or probes/ prints as it is imported.

    `gc.collect()` does nothing there: `meter_host.live_bytes()` collects, and reads the heap.
    """
    line = [*command("run_script.mjs"), str(drive), str(stack), module, *map(str, arguments)]
    done = subprocess.run(line, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RondaError(f"{module} failed on MicroPython:\n{done.stdout[-2000:]}{done.stderr}")
    return done.stdout
