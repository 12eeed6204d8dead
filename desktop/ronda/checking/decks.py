"""Faults in house-rule files, found by the firmware's own reader."""

from pathlib import Path
from typing import Any

from ronda.checking.lists import ListCheck
from ronda.checking.settings import shown
from ronda.offboard import importer


def deck_faults(folder: Path) -> list[str]:
    """Every fault of each file in decks/, in the words of the display, and any notes."""
    load = importer(folder)
    _hide_examples(load("os"), folder)
    catalog, words = load("box.catalog").Catalog(), load("ui.words").Words()
    faults: list[str] = []
    lists = ListCheck(load, words.say)
    for name in sorted(catalog.decks()):
        path = catalog.decks()[name]
        if name != path and load("house.folder").is_list(path):
            faults += lists.messages(name, path)
            continue
        faults += [shown(fault.worded(words.say)) for fault in _faults_of(name, catalog, load)]
    words.close()
    return list(dict.fromkeys(faults))


def _faults_of(name: str, catalog: Any, load: Any) -> list[Any]:
    """The faults of one deck, in the order of its lines."""
    found: list[Any] = []
    try:
        path = load("house.folder").path_of(name, catalog.built_in)
        for each in load("box.decks").read(catalog, load("house.deck").Deck(name, path)):
            found.append(each)
    except load("whole_files").DeckError as fault:
        # These two may only mean that the lines which would tell could not be read.
        if not (found and fault.cause in ("no_rules", "which")):
            found.append(fault)
    return sorted(found, key=lambda fault: fault.line)


def _hide_examples(board_os: Any, folder: Path) -> None:
    """The folder lies over the shipped drive, whose examples must not count against its limit."""
    listdir = board_os.listdir
    decks = [entry for entry in folder.iterdir() if entry.name.lower() == "decks"]
    own = [file.name for entry in decks if entry.is_dir() for file in entry.iterdir()]
    board_os.listdir = lambda path: own if path == "decks" else listdir(path)
