"""Faults in language files and games' words, found by the firmware's own proofreader."""

import difflib
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ronda.checking import Note
from ronda.checking.letters import LARGEST_FILE, files_in
from ronda.checking.settings import shown
from ronda.firmware import firmware_root
from ronda.flashing.words import (
    ENGLISH,
    OWN_WORDS,
    began_as_released,
    keys_since_release,
    lines_of,
    released,
)
from ronda.offboard import importer

MOST_FAULTS_A_FILE = 30
SLIP = 0.85  # How like a missing key an unknown one must be, to count as a slip for it.


def word_faults(folder: Path) -> Iterator[str]:
    load = importer(folder)
    words = importer()("ui.words").Words()  # The folder's own English may be the faulty file.
    games = {path.name.lower().partition(".")[0] for path in files_in(folder, "games/*py")}
    games |= {*map(str.lower, load("box.catalog").Catalog().built_in), Path(OWN_WORDS).stem}
    taken: dict[str, str] = {}
    files = [*files_in(folder, "languages/*"), *files_in(folder, "games/*.txt")]
    files += files_in(folder, f"{Path(OWN_WORDS).stem}.*")
    for path in sorted(files, key=lambda path: (path.parent, len(path.name), path.name)):
        name = path.relative_to(folder).as_posix()
        stem = name.lower().removesuffix(".txt").removesuffix(".txt")
        if path.name.lower() in ("desktop.ini", "thumbs.db"):
            continue
        if path.suffix.lower() != ".txt":
            yield f"{shown(name)}: the box reads only plain text files that end in .txt"
        elif taken.setdefault(stem, name) != name:
            yield f"{shown(name)}: the box reads {shown(taken[stem])} in its place"
        elif stem.startswith("games/") and stem.removeprefix("games/") not in games:
            yield f"{shown(name)}: no game has this name, so the box does not read it"
        else:
            yield from map(shown, _faults(load, words, name, f"{stem}.txt"))
            if stem.startswith("languages/") and path.is_file():
                yield from map(shown, _slips(name, path, folder))
                yield from _untranslated(name, path, folder)
            if path.is_file():
                yield from _long_hints(name, path, load("ui.page").HINT_LETTERS)
    words.close()


def _faults(load: Any, words: Any, name: str, read_as: str) -> Iterator[str]:
    found = list(load("ui.proofreader").faults(read_as, lambda: None))
    # One save mends every line that is in the wrong encoding.
    same_cause = [fault for fault in found if fault.cause == "encoding"][1:]
    found = [fault for fault in found if fault not in same_cause]
    for fault in found[:MOST_FAULTS_A_FILE]:
        fault.path = name
        yield fault.worded(words.say)
    if rest := found[MOST_FAULTS_A_FILE:]:
        yield f"{name}: {len(rest)} more after these"


def _slips(name: str, path: Path, folder: Path) -> Iterator[str]:
    """Other unknown keys may be those of an owner's game, or of another version."""
    data = _read(path)
    english = lines_of((firmware_root() / ENGLISH).read_bytes()).keys()
    known = english | lines_of(released(ENGLISH) or b"").keys()
    for in_english in files_in(folder, "games/*.txt") + files_in(folder, ENGLISH):
        if in_english != path and in_english.is_file():
            known |= lines_of(_read(in_english)).keys()  # A language may translate these.
    missing = english - lines_of(data).keys()
    if began_as_released(data):
        missing -= keys_since_release()
    unknown = [
        (number, key)
        for number, line in enumerate(data.splitlines(), 1)
        for key in lines_of(line)
        if key not in known and key.isascii() and b" " not in key
    ]
    for number, key in unknown[: len(english)]:
        for close in difflib.get_close_matches(key, missing, 1, SLIP):
            meant = f"the box ignores {key.decode()}. Did you mean {close.decode()}?"
            yield f"{name}, line {number}: {meant}"


def _untranslated(name: str, path: Path, folder: Path) -> Iterator[Note]:
    """A line that is missing is shown in English, and so is one that was copied and left."""
    code, data = path.name.lower().partition(".")[0], _read(path)
    shipped = firmware_root() / f"languages/{code}.txt"
    theirs, english = lines_of(data), lines_of((firmware_root() / ENGLISH).read_bytes())
    if code == "en" or not theirs or released(f"languages/{code}.txt") and data == _read(shipped):
        return
    for own in files_in(folder, OWN_WORDS):
        for key, texts in lines_of(_read(own)).items():
            theirs[key.removesuffix(f"[{code}]".encode()) if b"[" in key else b""] = texts
    missing = [key for key in english if key not in theirs]
    # A word or two, such as "OK", may well be the same in both languages.
    copied = [k for k, text in english.items() if theirs.get(k) == text and _has_sentence(text)]
    if count := len(missing + copied):
        examples = ", ".join(key.decode() for key in (missing + copied)[:3])
        yield Note(
            f"{shown(name)}: {count} of {len(english)} lines ({count / len(english):.0%}) are "
            f"untranslated, such as {examples}: {len(missing)} missing and {len(copied)} "
            "still in English"
        )


def _has_sentence(texts: bytes) -> bool:
    return len(re.findall(rb"[A-Za-z]{3,}", re.sub(rb"\{\w*\}", b"", texts))) > 2


def _long_hints(name: str, path: Path, room: int) -> Iterator[Note]:
    for number, line in enumerate(_read(path).splitlines(), 1):
        for key, texts in lines_of(line).items():
            typed = unicodedata.normalize("NFC", texts.decode(errors="replace"))
            hints = [hint.strip() for hint in typed.split("|")]
            if key.startswith(b"hints.") and (letters := sum(map(len, hints))) > room:
                yield Note(
                    f'{shown(name)}, line {number}: the hint "{shown(max(hints, key=len))}" is too '
                    f"long: {shown(key)} has {letters} letters, and the row of hints holds {room}"
                )


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_FILE)
