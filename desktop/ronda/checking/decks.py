"""Faults in house-rule files, found by the firmware's own reader."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ronda.checking import Note
from ronda.checking.lists import ListCheck
from ronda.checking.settings import SettingsCheck, shown
from ronda.offboard import importer

MOST_LINES_NAMED = 12


def deck_faults(folder: Path) -> list[str]:
    """Every fault of each file in decks/, in the words of the display, and any notes."""
    load = importer(folder)
    _hide_examples(load("os"), folder)
    catalog, words = load("box.catalog").Catalog(), load("ui.words").Words()
    catalog.typed_names = SettingsCheck(folder).names
    faults: list[str] = []
    lists = ListCheck(load, words.say)
    for name in sorted(catalog.decks()):
        path = catalog.decks()[name]
        if name != path and load("house.parser.kind").list_base(path):
            faults += lists.messages(name, path)
            continue
        deck = load("house.deck").Deck(name, path)
        faults += map(shown, _by_cause(_faults_of(deck, catalog, load), words.say))
        faults += _strangers(deck, load("house.players").plain_name)
    words.close()
    return list(dict.fromkeys(faults))


def _by_cause(faults: list[Any], say: Callable[..., str]) -> Iterator[str]:
    """One message for each cause: that of its first line, and then the other places."""
    groups: dict[str, list[Any]] = {}
    for fault in faults:
        groups.setdefault("word" if fault.cause == "step" else fault.cause, []).append(fault)
    for first, *rest in groups.values():
        others = [_place(fault) for fault in rest if _place(fault) != _place(first)]
        others = list(dict.fromkeys(others))
        if more := others[MOST_LINES_NAMED:]:
            others[MOST_LINES_NAMED:] = [f"and {len(more)} more"]
        yield first.worded(say) + (f" Likewise {', '.join(others)}." if others else "")


def _place(fault: Any) -> str:
    return f"line {fault.line}" + (f' ("{fault.detail}")' if fault.detail else "")


def _strangers(deck: Any, plain_name: Callable[[str], bytes]) -> Iterator[Note]:
    """It is no fault to name someone who is not in the settings, as a phone may give the name."""
    known = set(map(plain_name, deck.typed_names))
    for name in deck.players:
        if plain_name(name) not in known:
            yield Note(
                f'{shown(deck.path)}: "{shown(name)}" is not in RONDA_NAMES. Unless a phone gives '
                "that name, the steps for them do nothing."
            )


def _faults_of(deck: Any, catalog: Any, load: Any) -> list[Any]:
    """The faults of one deck, in the order of its lines."""
    found: list[Any] = []
    try:
        load("house.folder").find(deck.name, catalog.built_in)  # It may have a taken name.
        for each in load("box.decks").read(catalog, deck):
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
