"""A game that an owner wrote for the first release keeps its name, even if Ronda now has it."""

import re
from pathlib import Path

from ronda.flashing.tree import Tree
from ronda.offboard import firmware_module

# No game of Ronda's has these imports any more.
RELEASED_IMPORT = re.compile(rb"\b(from|import) +(engine|games\._shared)\b")


def without_namesakes(firmware: Tree, drive: Path) -> Tree:
    """The firmware, less each later game whose name such a game has on this drive."""
    taken = {
        f"games/{name}"
        for name in firmware_module("box.catalog").LATER_GAMES
        if (path := drive / "games" / f"{name}.py").is_file()
        and RELEASED_IMPORT.search(path.read_bytes())
    }
    return {name: data for name, data in firmware.items() if name.rsplit(".", 1)[0] not in taken}
