"""Faults in an owner's games: what the board could not compile, and what goes wrong in play."""

import codecs
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from ronda.checking.dialect import faults_in
from ronda.checking.settings import shown
from ronda.checking.trial_process import STUCK, faults_at_start, faults_in_play
from ronda.checking.unported import unported_games
from ronda.errors import RondaError
from ronda.firmware import firmware_root
from ronda.flashing.compiler import compile_pinned
from ronda.flashing.manifest import is_unedited, read_manifest
from ronda.flashing.tree import read_tree
from ronda.offboard import built_in_games, importer

MOST_FAULTS_A_GAME = 30


def game_faults(folder: Path) -> Iterator[str]:
    for path, data in _owners_files(folder).items():
        name = Path(path).stem
        faults = _syntax_faults(path, data)
        if not faults:
            faults = _board_faults(path, data)
            # The checks run Ronda's own copy of a built-in game, so an edited one is not played.
            if not name.startswith("_") and name not in built_in_games():
                faults += faults_in_play(folder, name)
        yield from map(_one_line, faults[:MOST_FAULTS_A_GAME])
        if rest := faults[MOST_FAULTS_A_GAME:]:
            yield f"{shown(path)}: {len(rest)} more after these"


def is_stuck(fault: object) -> bool:
    """Whether this fault is of a game that would hang any other check that loads it."""
    return str(fault).endswith(STUCK)


def require_start(folder: Path, name: str, seats: int, options: Mapping[str, str]) -> None:
    """Raises RondaError if an owner's code keeps this game or deck from starting."""
    files = _owners_files(folder)
    names = importer(folder)("box.catalog").Catalog().names() if files else []
    name = {each.lower(): each for each in names}.get(name.lower(), "")
    path = f"games/{name}.py"
    if not name or path in unported_games(folder):
        return  # `check_start` has a message for any of these that cannot be played.
    faults = _syntax_faults(path, files[path]) if path in files else []
    if not faults and name not in built_in_games():
        faults = faults_at_start(folder, name, seats, options)
    if faults:
        raise RondaError(_one_line(faults[0]))


def _owners_files(folder: Path) -> dict[str, bytes]:
    """The games that the owner wrote or edited, and the modules that those may share."""
    names = importer(folder)("box.catalog").Catalog().built_in
    listed, unported = read_manifest(folder), unported_games(folder)
    shipped = read_tree(firmware_root(), ["games"])
    return {
        path: data
        for path, data in read_tree(folder, ["games"]).items()
        if (match := re.fullmatch(r"games/([^/]+)\.py", path))
        and (match[1] in names or match[1].startswith("_"))
        and not (shipped.get(path) == data or path in unported or is_unedited(folder, path, listed))
    }


def _syntax_faults(path: str, data: bytes) -> list[str]:
    try:
        compile(data.decode("utf-8-sig"), path, "exec", dont_inherit=True)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        return [f"{path}, line {line}: this is not UTF-8. Save the file as UTF-8"]
    except SyntaxError as error:
        return [f"{path}, line {error.lineno or 1}: {type(error).__name__}: {error.msg}"]
    except ValueError as error:
        return [f"{path}: {error}"]
    return []


def _board_faults(path: str, data: bytes) -> list[str]:
    source = data.decode("utf-8-sig")
    found = faults_in(source)
    if data.startswith(codecs.BOM_UTF8):
        found.insert(0, (1, "no byte order mark. Save the file as UTF-8 without one"))
    if not found:
        try:
            compile_pinned(path, source)
        except RondaError as error:
            line = re.search(r", line \d+", str(error))  # The compiler does not always give one.
            place = path + (line[0] if line else "")
            cause = str(error).splitlines()[-1].removeprefix(place + ": ")
            return [f"{place}: the board cannot run this: {cause}"]
    return [f"{path}, line {line}: the board cannot run this: {what}" for line, what in found]


def _one_line(fault: str) -> str:
    return shown(" ".join(fault.split()))
