"""The files of a flashed drive, as bytes by path."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from ronda.errors import RondaError
from ronda.firmware import FIRMWARE_FILES, FIRMWARE_FOLDERS, OWNER_ENTRIES, firmware_root
from ronda.flashing.compiler import compile_source
from ronda.flashing.libraries import library_sources
from ronda.flashing.prune import prune
from ronda.flashing.strip import minify, without_types

Tree = dict[str, bytes]

NOT_FOR_THE_BOARD = (".pyc", ".pyi", ".md")


def firmware_tree(
    board_id: str | None = None,
    *,
    libraries: bool = True,
    mpy_cross: Path | None = None,
    root: Path | None = None,
) -> Tree:
    """Everything but the owner's files: stripped, and compiled if there is a compiler."""
    tree = read_tree(root or firmware_root(), FIRMWARE_FILES + FIRMWARE_FOLDERS)
    sources = {name: _source(name, data) for name, data in tree.items() if name.endswith(".py")}
    needed = library_sources(sources.values(), board_id) if libraries else {}
    for name, pruned in prune(sources, needed).items():
        source = minify(pruned, name)
        # CircuitPython only looks for code.py and its kin as source.
        if mpy_cross is None or name in FIRMWARE_FILES:
            tree[name] = source.encode()
        else:
            tree.pop(name, None)
            tree[name.removesuffix(".py") + ".mpy"] = compile_source(mpy_cross, name, source)
    return tree


def owner_tree(root: Path | None = None) -> Tree:
    """The settings and house rules that a new drive starts with."""
    return read_tree(root or firmware_root(), OWNER_ENTRIES)


def write_stripped(folder: Path, *, libraries: bool = True) -> Path:
    """Fills a folder as `ronda flash` fills a new drive."""
    write_tree(folder, firmware_tree(libraries=libraries) | owner_tree())
    return folder


def read_tree(root: Path, entries: Iterable[str]) -> Tree:
    tree = {}
    for entry in entries:
        for path in [root / entry, *sorted((root / entry).rglob("*"))]:
            name = path.relative_to(root)
            hidden = any(part.startswith(".") or part == "__pycache__" for part in name.parts)
            if path.is_file() and not hidden and path.suffix not in NOT_FOR_THE_BOARD:
                tree[name.as_posix()] = path.read_bytes()
    return tree


def write_tree(folder: Path, tree: Mapping[str, bytes]) -> None:
    for name, data in tree.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _source(name: str, data: bytes) -> str:
    try:
        return without_types(data.decode("utf-8-sig"), name)
    except UnicodeDecodeError as error:
        raise RondaError(f"{name} is not UTF-8 text") from error
    except SyntaxError as error:
        raise RondaError(f"{name}, line {error.lineno}: {error.msg}") from error
