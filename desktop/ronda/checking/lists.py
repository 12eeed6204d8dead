"""Faults in a list of prompts. The box reads only the cards that it draws, and this reads all."""

import re
from collections.abc import Callable, Iterator
from typing import Any

Load = Callable[[str], Any]


def list_faults(name: str, path: str, load: Load, say: Callable[..., str]) -> Iterator[str]:
    """Yields a message for each fault, in the order of the file."""
    files = load("whole_files")
    try:
        deck = load("house.parser.list_head").read(name, path)
    except files.DeckError as fault:
        yield fault.worded(say)
        return
    first_seen: dict[str, int] = {}
    with files.__builtins__["open"](path, "rb") as file:
        for number, start, line in files.each_line(file):
            if (
                start < deck.first
                or not load("house.pasted").card_in(line, deck.is_numbered, deck.is_bulleted)[0]
            ):
                continue
            text = deck.parts(start)[0]
            try:
                deck.steps(start, 0)
            except files.DeckError as fault:
                yield fault.worded(say)
            # Another case, stop or kind of apostrophe does not make another card.
            letters = " ".join(re.findall(r"[\w{}%+]+", text.casefold())) or text
            if text and (before := first_seen.setdefault(letters, number)) != number:
                yield f'{path}, line {number}: "{text}" is on line {before} too, so it comes twice.'
