"""Letters that the display cannot draw, going by the fonts and the screen's own tidying."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from ronda.firmware import firmware_root
from ronda.offboard import firmware_module, importer

SMALL_FONT = "fonts/6x12.bin"  # Every size has the same letters.
MOST_LINES_NAMED = 10
LARGEST_FILE = 1024 * 1024  # The box refuses any file of text long before this.


@cache
def _drawable() -> frozenset[str]:
    with (firmware_root() / SMALL_FONT).open("rb") as file:
        bounds = firmware_module("hw.display").Sheet(file).ranges()
    ranges = zip(bounds[::2], bounds[1::2], strict=True)
    return frozenset(chr(code) for first, end in ranges for code in range(first, end))


def missing_letters(text: str) -> set[str]:
    return set(firmware_module("ui.screen.layout").tidy(text)) - _drawable()


def lack(letters: Iterable[str]) -> str:
    spelt = (each if each.isprintable() else f"U+{ord(each):04X}" for each in sorted(letters))
    return f"the font lacks {' '.join(spelt)}, so each shows as a box"


def letter_faults(folder: Path) -> Iterator[str]:
    """Name the missing letters in each of the folder's files whose text goes on the display."""
    load = importer(folder)
    said_in: dict[str, Callable[[bytes], str]] = {
        "decks/*": load("house.deck").tidy,
        "prompts/*/*.txt": lambda line: line.decode(),
        "languages/*.txt": _texts,
        "games/*.txt": _texts,
        "my-words.txt*": _texts,
    }
    for pattern, said in said_in.items():
        for path in files_in(folder, pattern):
            if path.is_file() and path.stat().st_size <= LARGEST_FILE:
                yield from _faults(path.relative_to(folder).as_posix(), path.read_bytes(), said)


def files_in(folder: Path, pattern: str) -> list[Path]:
    """The files that match in any case, as on the drive, but for hidden files and backups."""
    blind = "".join(f"[{each}{each.upper()}]" if each.isalpha() else each for each in pattern)
    found = sorted(folder.glob(blind))
    return [path for path in found if path.name[0] not in ".~" and path.name[-1] != "~"]


def _texts(line: bytes) -> str:
    key, _, texts = line.decode("utf-8-sig").partition("=")
    return "" if key.lstrip().startswith("#") else texts


def _faults(name: str, data: bytes, said: Callable[[bytes], str]) -> Iterator[str]:
    if b"\0" in data:
        return  # Its reader says that it is not UTF-8, as it does for any line skipped below.
    found = {}
    for number, line in enumerate(data.splitlines(), 1):
        try:
            found[number] = missing_letters(said(line))
        except UnicodeError:
            continue
    numbers = [number for number, letters in found.items() if letters]
    for number in numbers[:MOST_LINES_NAMED]:
        yield f"{name}, line {number}: {lack(found[number])}"
    if rest := numbers[MOST_LINES_NAMED:]:
        letters = {letter for number in rest for letter in found[number]}
        more = f" and {len(rest) - 1} more" if rest[1:] else ""
        yield f"{name}, line {rest[0]}{more}: {lack(letters)}"
