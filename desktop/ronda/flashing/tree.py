"""The files of a flashed drive, as bytes by path."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from ronda.errors import RondaError
from ronda.firmware import FIRMWARE_FILES, FIRMWARE_FOLDERS, OWNER_ENTRIES, firmware_root
from ronda.flashing.compiler import compile_pinned, compile_source, for_micropython
from ronda.flashing.displays import unused_files
from ronda.flashing.libraries import library_sources
from ronda.flashing.radio import board_constant, without_radio_code
from ronda.flashing.small_drive import with_packed_files
from ronda.flashing.strip import strip_source, with_tabs
from ronda.flashing.words import with_sums

Tree = dict[str, bytes]

NOT_FOR_THE_BOARD = (".pyc", ".pyi", ".md")
# Where the box finds the example decks of a bundle, which must not write to decks/.
EXAMPLES_FOLDER = "lib/house/examples"


def flashed_tree(
    board_id: str | None = None,
    *,
    source: bool = False,
    micropython: bool = False,
    mpy_cross: Path | None = None,
) -> Tree:
    """A new drive as `ronda flash` leaves it. With no board, it has every board's libraries.

    With `micropython`, the same bytecode is marked for MicroPython instead of the board.
    """
    tree = firmware_tree(board_id, source=source, mpy_cross=mpy_cross) | owner_tree()
    if micropython:
        tree |= {name: for_micropython(tree[name]) for name in tree if name.endswith(".mpy")}
    return tree


def firmware_tree(
    board_id: str | None = None,
    *,
    source: bool = False,
    libraries: bool = True,
    mpy_cross: Path | None = None,
    root: Path | None = None,
    spi_display: bool = False,
) -> Tree:
    """Everything but the owner's files. Modules are stripped, then compiled unless `source`."""
    tree = read_tree(root or firmware_root(), FIRMWARE_FILES + FIRMWARE_FOLDERS)
    lines = board_id is None or not board_constant(tree, board_id, "SMALL_HEAP")
    unused = unused_files(tree, board_id, spi_display)
    tree = {name: data for name, data in tree.items() if not name.startswith(unused)}
    tree = with_sums(with_packed_files(without_radio_code(tree, board_id), board_id))
    modules = {
        name: stripped_text(name, tree.pop(name)) for name in list(tree) if name.endswith(".py")
    }
    if libraries:
        modules |= library_sources(modules.values(), board_id)
    compile_module = partial(compile_source, mpy_cross) if mpy_cross else compile_pinned
    for name, text in modules.items():
        if name.startswith(unused):
            continue
        if name.endswith("/__init__.py") and not text.strip():
            continue  # A folder is a package without this file, which would cost space and heap.
        # CircuitPython only looks for code.py, boot.py and safemode.py as source.
        if source or name in FIRMWARE_FILES:
            tree[name] = with_tabs(text).encode()
        else:
            tree[name.removesuffix(".py") + ".mpy"] = compile_module(name, text, lines)
    return tree


def has_small_heap(board_id: str) -> bool:
    return bool(board_constant(read_tree(firmware_root(), ["hw/boards"]), board_id, "SMALL_HEAP"))


def owner_tree(root: Path | None = None) -> Tree:
    """The settings and house rules that a new drive starts with."""
    return read_tree(root or firmware_root(), OWNER_ENTRIES)


def example_tree() -> Tree:
    decks = read_tree(firmware_root(), ["decks"])
    return {EXAMPLES_FOLDER + name.removeprefix("decks"): data for name, data in decks.items()}


def write_stripped(folder: Path, *, libraries: bool = True) -> Path:
    """Fills a folder as `ronda flash --source` fills a new drive."""
    write_tree(folder, firmware_tree(source=True, libraries=libraries) | owner_tree())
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


def stripped_text(name: str, data: bytes) -> str:
    try:
        return strip_source(data.decode("utf-8-sig"), name)
    except UnicodeDecodeError as error:
        raise RondaError(f"{name} is not UTF-8 text") from error
    except SyntaxError as error:
        raise RondaError(f"{name}, line {error.lineno}: {error.msg}") from error
