"""What a flash does for words: it carries an owner's lines over, and lists the shipped sums."""

import codecs
import re
import zlib
from collections.abc import Iterable, Mapping
from importlib import resources
from pathlib import Path

from ronda.firmware import firmware_root
from ronda.flashing.manifest import Entry, digest

ENGLISH = "languages/en.txt"
OWN_WORDS = "my-words.txt"  # It is in no folder, since a drag in Finder replaces whole folders.
SHIPPED_SUMS = "lib/ui/word-sums.txt"
LANGUAGE_FILE = re.compile(r"languages/([^/]+)\.txt")
HEADING = b"# Your own words. They come before those in languages/, and no update touches them.\n"

Lines = dict[bytes, bytes]  # What follows the =, by key. As bytes, a faulty line is kept too.


def with_sums(tree: dict[str, bytes]) -> dict[str, bytes]:
    """The box proofreads any file of words whose sum is not listed, which takes it seconds."""
    if "languages/en.txt" not in tree:
        return tree
    # Any other file in a checkout may be an owner's, and as likely to be wrong as one on the drive.
    ours = [name for name in tree if released(name) is not None]
    return tree | {SHIPPED_SUMS: b"".join(b"%d\n" % zlib.crc32(tree[name]) for name in ours)}


def released(name: str) -> bytes | None:
    """A language file as the first release had it."""
    language = LANGUAGE_FILE.fullmatch(name)
    file = resources.files(__package__) / "released" / Path(name).name
    return file.read_bytes() if language and file.is_file() else None


def lines_of(data: bytes) -> Lines:
    """The first line for each key, as on the box. The keys are put in small letters."""
    found: Lines = {}
    for line in data.removeprefix(codecs.BOM_UTF8).splitlines():
        key, equals, texts = map(bytes.strip, line.partition(b"="))
        if equals and key and not key.startswith(b"#") and b"\0" not in line:
            found.setdefault(key.lower(), texts)
    return found


def keys_since_release() -> set[bytes]:
    today = lines_of((firmware_root() / ENGLISH).read_bytes())
    return today.keys() - lines_of(released(ENGLISH) or b"").keys()


def began_as_released(data: bytes) -> bool:
    """Whether a language file has most of the first release's keys, and few of the later ones."""
    keys, first, later = (
        lines_of(data).keys(),
        lines_of(released(ENGLISH) or b""),
        keys_since_release(),
    )
    return 2 * len(keys & first.keys()) > len(first) and 2 * len(keys & later) < len(later)


def own_words(
    drive: Path, replaced: Iterable[str], firmware: Mapping[str, bytes], listed: set[Entry]
) -> bytes | None:
    """OWN_WORDS with the owner's lines from the files to be replaced. None if there are none."""
    carried: Lines = {}
    for name in replaced:
        language = LANGUAGE_FILE.fullmatch(name)
        if language and name in firmware and (drive / name).is_file():
            ending = b"" if language[1] == "en" else f"[{language[1]}]".encode()
            theirs = _owners_lines(name, (drive / name).read_bytes(), firmware[name], listed)
            carried |= {key + ending: texts for key, texts in theirs.items()}
    if not carried:
        return None
    before = (drive / OWN_WORDS).read_bytes() if (drive / OWN_WORDS).is_file() else HEADING
    known = lines_of(before)
    new = {key: texts for key, texts in carried.items() if known.get(key) != texts}
    old = before.removeprefix(codecs.BOM_UTF8).splitlines()
    # Of two lines for a key the older stays as a comment, so that nothing is lost.
    kept = [b"# " + line if lines_of(line).keys() & new.keys() else line for line in old]
    return b"\n".join([*kept, *(key + b" = " + texts for key, texts in new.items()), b""])


def _owners_lines(name: str, edited: bytes, shipped: bytes, listed: set[Entry]) -> Lines:
    """Added and reworded lines if the file that they began with is known, or else added ones."""
    versions = [shipped, released(name) or b""]
    theirs = lines_of(edited)
    for version in versions:
        # Git may have given the file Windows' line ends.
        if {(digest(form), name) for form in (version, version.replace(b"\n", b"\r\n"))} & listed:
            ours = lines_of(version)
            return {key: texts for key, texts in theirs.items() if ours.get(key) != texts}
    known = {key for version in versions for key in lines_of(version)}
    return {key: texts for key, texts in theirs.items() if key not in known}
