"""The first phase of reading a deck: its lines become plans, and no game is loaded yet.

The parser's outer functions are generators, whose frames are on the heap. Ordinary calls, nested
this deep, would exhaust the board's Python stack.
"""

import gc
import struct
from binascii import crc32

from micropython import const

from core.play import RANKS
from house import DeckError, lines
from house.deck import PLACE, word_for
from house.phrases import PhraseError, clauses, read_plans
from house.text import parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence
    from typing import Any, BinaryIO

    from core.game import Step
    from house import Report
    from house.deck import Deck
    from house.phrases import Plan

    # By key: the number of its line, the key as typed, and the plans for its steps.
    Found = dict[str, tuple[int, str, tuple[Plan, ...]]]
    Own = Mapping[str, Sequence[Step]]
    Faults = Iterator[tuple[str, str, str]]  # the key whose line it is in, the cause and the detail

_LONG = const(200)


def read_lines(deck: "Deck", found: "Found", report: "Report") -> "Iterator[DeckError]":
    """Gives the deck its title, its base as typed, its mark and the place of each rule."""
    listed = ""  # the kind of suggestion that the last line gave, which bullets may go on with
    with lines.open_deck(deck.path) as file:
        for number, start, line, text in lines.entries(deck.path, file, report):
            typed, colon, value = [part.strip(" ") for part in text.partition(":")]
            key = colon and _key(typed.lower().replace(" ", ""))
            plans: list[Plan] = []
            try:
                listed = "" if key else _read_ideas(deck, listed, start, line, text)
                if listed:
                    found.setdefault(listed, (number, typed, ()))
                    continue
                keys = [key] if key else _keys(typed, value) if colon else []
                if not keys:
                    raise PhraseError("start", typed or text)
                if any(key in found for key in keys):
                    yield DeckError(deck.path, number, "twice", typed)
                is_rule = not _read_setting(deck, keys[0], typed, value)
                for fault in _read_rule(deck, parts(value)[0], keys[0], plans) if is_rule else ():
                    yield DeckError(deck.path, number, *fault)
            except PhraseError as error:
                yield DeckError(deck.path, number, *error.args)
                continue
            if len(line) > _LONG:
                gc.collect()  # or what is kept lies scattered, with no room for a long line
            for key in keys:
                found.setdefault(key, (number, typed, tuple(plans)))
                if is_rule:
                    deck.packed[key] = struct.pack(PLACE, start, len(line), crc32(line) & 0xFFFF)
        deck.mark = _checksum(file)
    if "Joker" in found and "jokers" not in found:
        deck.jokers = 2


def _read_ideas(deck: "Deck", listed: str, start: int, line: bytes, text: str) -> str:
    """The kind of suggestion that the line gives, if any."""
    typed = text.partition(":")[0].lower()
    if not (listed or any(word in typed for word in "topic categor rule suggest".split())):
        return ""
    from house import ideas

    kind = listed if ideas.has_bullet(text) else ideas.kind_of(typed) if ":" in text else ""
    if kind:
        ideas.read_line(deck, kind, start, line)
    return kind


def _keys(typed: str, value: str) -> "list[str]":
    from house.keys import joker_count, read_keys

    keys = read_keys(typed, _key)
    return ["jokers"] if keys == ["Joker"] and joker_count(value) is not None else keys


def _read_setting(deck: "Deck", key: str, typed: str, value: str) -> bool:
    """False if the line is a rule."""
    if key == "name":
        deck.title = value
    elif not any(parts(value)):
        raise PhraseError("empty", typed)
    elif key == "base":
        deck.base = deck.base or value.split("#")[0].strip(" ")
    elif key == "jokers":
        from house.keys import joker_count

        deck.jokers = joker_count(value) or 0
    else:
        return False
    return True


def _read_rule(deck: "Deck", text: str, key: str, plans: "list[Plan]") -> "Iterator[Any]":
    """Adds to the plans, and yields the cause and the detail of each fault."""
    try:
        plans.extend(_plans(deck, text, word_for(key)))
        return
    except PhraseError as error:
        yield error.args
        if error.args[0] == "steps" or "guess" in text.lower() or " or " in text.lower():
            return
    # Whoever asked wants every fault: there may be more in this line, and sound steps too.
    for clause in filter(None, clauses(text)):
        try:
            plans.extend(_plans(deck, " and ".join(clause), word_for(key)))
        except PhraseError as error:
            yield error.args


def _plans(deck: "Deck", text: str, word: str) -> "Iterator[Plan]":
    try:
        yield from read_plans(text, word)
    except PhraseError as error:
        if error.args[0] not in ("word", "step"):
            raise
        from house.more_phrases import read_more

        yield from read_more(deck, text, word)


def _key(typed: str) -> str:
    """As the built-in games spell it in their RULES, or "" if it is no key."""
    if typed.upper() in RANKS + ("11", "12"):
        return typed.upper()
    if typed[:-1] == "any" and typed[-1] in "123456":
        return "any " + typed[-1]
    if len(typed) == 3 and typed[1] == "+" and not (typed[0] + typed[2]).strip("123456"):
        return "+".join(sorted(typed.split("+")))
    if typed == "name" or typed in "basedon based_on based-on".split():
        return "name" if typed == "name" else "base"
    word = typed.rstrip("s")
    if word in "ace jack queen king double".split():
        return "doubles" if word[0] == "d" else word[0].upper()
    return ""


def _checksum(file: "BinaryIO") -> int:
    """Of the whole file, and small enough that the board need not allocate it."""
    file.seek(0)
    checksum = 0
    while block := file.read(256):
        checksum = crc32(block, checksum)
    return checksum & 0x3FFFFFFF
