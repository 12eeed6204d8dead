"""What on a drive CircuitPython would run in place of the firmware and its libraries.

It looks for a module in the root and then in lib/. In each place it takes a folder, even an empty
one, before a .py, and a .py before an .mpy. FAT does not tell capitals from small letters.
"""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath

from ronda.firmware import FIRMWARE_FILES, firmware_root
from ronda.flashing.libraries import imported_by
from ronda.flashing.manifest import is_unedited, read_manifest

FORMS = (".py", ".mpy")
# The built-in modules that CircuitPython 10 looks for on the drive first.
REPLACEABLE = "array binascii collections errno heapq io json platform re select".split()


def built_ins_at_risk(sources: Mapping[str, bytes]) -> set[str]:
    """The replaceable built-in modules that this tree of source imports."""
    texts = (data.decode() for name, data in sources.items() if name.endswith(".py"))
    imported = {module.partition(".")[0] for text in texts for module in imported_by(text)}
    return imported.intersection(REPLACEABLE)


def find_shadows(drive: Path, files: Iterable[str], built_ins: Iterable[str]) -> dict[str, str]:
    """What each such file or folder hides, by its path as the drive spells it."""
    folders: dict[str, str] = {}
    rivals = {"code.txt": "code.py"}

    def claim(place: str, hidden: str) -> None:
        folders[place.lower()] = hidden
        rivals.update({(place + form).lower(): hidden for form in FORMS})

    for name in built_ins:
        claim(name, f"CircuitPython's {name}")
        claim(f"lib/{name}", f"CircuitPython's {name}")
    modules = [name for name in files if name.endswith(FORMS) and name not in FIRMWARE_FILES]
    for name in modules:
        path = PurePosixPath(name)
        folders[str(path.with_suffix("")).lower()] = name
        rivals[str(path.with_suffix(".py")).lower()] = name
        rivals[name.lower()] = name
        if path.parts[0] == "lib":
            claim(PurePosixPath(path.parts[1]).stem, "/".join(path.parts[:2]))
    # A package that needs no __init__ comes without one, and the board would run any other's.
    for package in {str(up) for name in modules for up in PurePosixPath(name).parents}:
        starts = [f"{package}/__init__{form}" for form in FORMS]
        if package not in (".", "lib") and not set(starts).intersection(modules):
            rivals.update({start.lower(): f"{package}/" for start in starts})

    searched = {str(up) for name in [*folders, *rivals] for up in PurePosixPath(name).parents}
    found = {}
    for name, entry in _entries(drive, "", searched):
        hidden = (folders if entry.is_dir() else rivals).get(name.lower())
        is_our_init = hidden and hidden.endswith("/") and _is_ours(drive, name)
        if hidden and not is_our_init and not _is_same(entry, drive / hidden):
            found[name] = hidden
    return found


def _is_ours(drive: Path, name: str) -> bool:
    """Whether the file is as an earlier flash wrote it, or as the checkout has it."""
    shipped = firmware_root() / name
    is_copy = shipped.is_file() and shipped.read_bytes() == (drive / name).read_bytes()
    return is_copy or is_unedited(drive, name, read_manifest(drive))


def _entries(folder: Path, prefix: str, searched: set[str]) -> Iterator[tuple[str, Path]]:
    for entry in sorted(folder.iterdir()):
        name = prefix + entry.name
        yield name, entry
        if name.lower() in searched and entry.is_dir():
            yield from _entries(entry, f"{name}/", searched)


def _is_same(entry: Path, module: Path) -> bool:
    """On FAT, two spellings of a name are one file."""
    return entry == module or (
        str(entry).lower() == str(module).lower()
        and module.exists()
        and entry.read_bytes() == module.read_bytes()
    )
