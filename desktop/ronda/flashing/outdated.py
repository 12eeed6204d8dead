"""A folder from another version of Ronda, as `--drive` lays it over today's firmware.

Half of one version's modules would not run with half of another's. So Ronda's own files are left
out, and the owner's words are carried over, as a flash would do.
"""

from pathlib import Path

from ronda.firmware import FIRMWARE_FILES, firmware_root
from ronda.flashing.manifest import BUNDLE_MANIFEST, Entry, digest, is_unedited, read_manifest
from ronda.flashing.origin import source_file, source_of
from ronda.flashing.strip import with_tabs
from ronda.flashing.tree import EXAMPLES_FOLDER, Tree, read_tree, stripped_text
from ronda.flashing.words import OWN_WORDS, began_as_released, own_words, released


def is_outdated(folder: Path) -> bool:
    return _has_other_firmware(folder) or bool(_released_languages(folder))


def files_to_lay_over(folder: Path) -> Tree:
    """All of them, unless the folder is outdated."""
    files = read_tree(folder, sorted(entry.name for entry in folder.iterdir()))
    listed = read_manifest(folder) if _has_other_firmware(folder) else set()
    listed |= _released_languages(folder)
    ours = {name for _, name in listed if not name.startswith(EXAMPLES_FOLDER)}
    if words := own_words(folder, sorted(ours), read_tree(firmware_root(), ["languages"]), listed):
        files[OWN_WORDS] = words
    return {name: data for name, data in files.items() if name not in ours}


def _has_other_firmware(folder: Path) -> bool:
    """A bundle's counts as such, since its code.py refuses to run beside the checkout's source."""
    if (folder / BUNDLE_MANIFEST).is_file():
        return True
    listed = read_manifest(folder)
    modules = (name for _, name in sorted(listed) if name.endswith((".py", ".mpy")))
    return any(
        not _is_todays(name, (folder / name).read_bytes())
        for name in modules
        if name not in FIRMWARE_FILES and is_unedited(folder, name, listed)
    )


def _is_todays(name: str, data: bytes) -> bool:
    if name.endswith(".mpy"):
        return source_of(name, data) is not None
    source = source_file(name)
    return bool(source and with_tabs(stripped_text(name, source.read_bytes())).encode() == data)


def _released_languages(folder: Path) -> set[Entry]:
    """The first release had an owner add a game's words to a copy of a shipped file."""
    return {
        (digest(original), name)
        for name, data in read_tree(folder, ["languages"]).items()
        if (original := released(name)) and began_as_released(data)
    }
