"""Files and folders that keep the board from running Ronda's modules or an owner's games."""

from collections.abc import Iterator
from pathlib import Path

from ronda.checking.settings import shown
from ronda.checking.unported import ADVICE, unported_games
from ronda.flashing.compiler import MPY_HEADER
from ronda.flashing.plan import BACKUP_FOLDER
from ronda.flashing.shadows import built_ins_at_risk, find_shadows
from ronda.flashing.tree import firmware_tree

REMEDY = f"Move it off the drive, or run ronda flash, which moves it to {BACKUP_FOLDER}/"


def module_faults(folder: Path, board_id: str | None) -> Iterator[str]:
    sources = firmware_tree(board_id, source=True)
    files = [_as_installed(folder, name) for name in sources if name.endswith(".py")]
    for name, hidden in find_shadows(folder, files, built_ins_at_risk(sources)).items():
        spelt = shown(name) + ("/" if (folder / name).is_dir() else "")
        yield f"{spelt}: the board would run this in place of {hidden}. {REMEDY}"
    for name in files:
        if name.endswith(".mpy") and not (folder / name).read_bytes().startswith(MPY_HEADER):
            yield f"{name}: this is damaged, or for an older CircuitPython. Install Ronda again"
    for name in unported_games(folder):
        yield f"{shown(name)}: {ADVICE}"


def _as_installed(folder: Path, source: str) -> str:
    compiled = source.removesuffix(".py") + ".mpy"
    return compiled if (folder / compiled).is_file() else source
