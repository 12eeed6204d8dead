"""Lists the files in decks/, with the kind and the title of each."""

import os

from micropython import const

from house import MOST_DECK_KB
from lines import is_text, plain
from whole_files import DeckError, each_line

_MOST_FILES = const(32)
_EXAMPLES = const("lib/house/examples")
_TOP = const(1024)  # A list's name must stand within so many bytes.


def scan(built_in: "list[str]") -> "list[tuple[str, str, DeckError | None]]":
    """The name and the path of each file, and the reason if it cannot be a game.

    Such a file is listed under its path, so that choosing it can show the reason.
    """
    taken = built_in + ["again", "settings", "back"]  # The list of games has these entries too.
    found: list[tuple[str, str, DeckError | None]] = []
    for file in _list("decks")[: _MOST_FILES + 1]:
        path, name = "decks/" + file, file.rsplit(".", 1)[0]
        while name.lower().endswith(".txt"):  # Windows hides the ending, so people type another.
            name = name[:-4]
        if len(found) == _MOST_FILES:
            found.append((path, path, DeckError(path, 0, "too_many", str(_MOST_FILES))))
        elif name.lower() in taken:
            found.append((path, path, DeckError(path, 0, "name_taken", name)))
        else:
            taken.append(name.lower())
            found.append((name, path, None))
    # A bundle keeps its examples out of the owner's folder, which an update could replace.
    for file in _list(_EXAMPLES):
        if file[:-4] not in taken:
            found.append((file[:-4], _EXAMPLES + "/" + file, None))
    return found


def find(name: str, built_in: "list[str]") -> str:
    """Raises DeckError for a file that cannot be a game, or that has gone."""
    for listed, path, fault in scan(built_in):
        if listed == name:
            if fault:
                raise fault
            return path
    raise DeckError(name, 0, "unreadable")


def title(path: str) -> str:
    """What the file's `name:` line says, or "". In a list, that line comes before any card.

    Only the parser can tell a rule from a card. So here any line with a colon passes for a rule,
    and so do the bullets under it, unless the file is long or has said that it is a list.
    """
    has_rules = False
    try:
        with open(path, "rb") as file:
            is_list = file.seek(0, 2) > MOST_DECK_KB * 1024
            for _, start, line in each_line(file):
                if name := name_in(line):
                    return name
                line = plain(line).lower()
                if is_list and start >= _TOP:
                    break
                if line[:5] == b"based" or line[:6] == b"order:":
                    is_list = is_list or b"prompt" in line
                elif line[:1] not in b"#":
                    has_rules = b":" in line or has_rules and line[:1] in b"-*\xe2"
                    if is_list or not has_rules:
                        break
    except OSError:
        pass
    return ""


def name_in(line: bytes) -> str:
    """What a `name:` line says, or "" for any other line."""
    key, _, name = plain(line).partition(b":")
    is_name = key.strip().lower() == b"name" and is_text(name)
    return (name + b" ").split(b" # ")[0].strip().decode() if is_name else ""


def _list(folder: str) -> "list[str]":
    """Leaves out what computers and editors leave behind. Text files come first."""
    try:
        files = os.listdir(folder)
    except OSError:
        return []
    junk = "desktop.ini thumbs.db".split()
    return sorted(
        [f for f in files if f[:1] not in ".~" and f[-1:] != "~" and f.lower() not in junk],
        key=lambda file: (not file.lower().endswith(".txt"), file.lower()),
    )
