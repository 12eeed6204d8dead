"""The source that a compiled file came from, proved by compiling that source again."""

from pathlib import Path

from ronda.errors import RondaError
from ronda.firmware import FIRMWARE_FOLDERS, firmware_root
from ronda.flashing.compiler import compile_pinned
from ronda.flashing.libraries import library_file
from ronda.flashing.manifest import read_manifest
from ronda.flashing.tree import read_tree, stripped_text


def source_file(name: str) -> Path | None:
    """The firmware's or a library's file for this .py on a drive."""
    shipped = firmware_root() / name
    return shipped if shipped.is_file() else library_file(name)


def source_of(name: str, compiled: bytes) -> Path | None:
    """The firmware's or a library's file that gives exactly these bytes at this path on a drive."""
    name = _source_name(name)
    source = source_file(name)
    if source is None:
        return None
    text = stripped_text(name, source.read_bytes())
    is_ours = any(compile_pinned(name, text, lines) == compiled for lines in (True, False))
    return source if is_ours else None


def require_sources(drive: Path) -> None:
    """Refuses a drive on which a compiled file of Ronda's has no known source."""
    flashed = {name for _, name in read_manifest(drive)}
    files = read_tree(drive, FIRMWARE_FOLDERS)
    for name, data in files.items():
        # The board runs a .py in place of its .mpy.
        if name.endswith(".mpy") and _source_name(name) not in files:
            is_ours = name in flashed or (firmware_root() / _source_name(name)).is_file()
            if is_ours and source_of(name, data) is None:
                raise no_source(drive / name)


def no_source(compiled: Path) -> RondaError:
    return RondaError(
        f"the simulator runs source, and {compiled} was not compiled from any that this Ronda "
        "has: it is yours, or from another version or another --mpy-cross. Put its .py beside "
        "it, or run ronda flash again, or copy settings.toml and decks to another folder"
    )


def _source_name(name: str) -> str:
    return name.removesuffix(".mpy") + ".py"
