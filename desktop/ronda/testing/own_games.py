"""An owner's game, from a file in any folder."""

import __future__

import os
from pathlib import Path
from types import ModuleType

from core.engine import Edition
from ronda.testing.packages import extend_package
from ronda.watched_games import watch


def load_game(path: str | os.PathLike[str]) -> Edition:
    """The game in this file, for a `Party`. It is read anew at each call."""
    file = Path(path).resolve()
    # The board parses annotations and never evaluates them.
    code = compile(file.read_bytes(), file, "exec", __future__.annotations.compiler_flag)
    extend_package("games", file.parent)  # It may import a file that lies beside it.
    module = ModuleType("games." + file.stem)
    module.__file__, module.__package__ = str(file), "games"
    exec(code, vars(module))
    edition: Edition = watch(Edition(file.stem, file.stem, module.GAME))
    return edition
