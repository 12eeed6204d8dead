"""Reads a file of house rules a line at a time. This is the first stage of opening a deck."""

import gc
import os
import struct
from binascii import crc32

from micropython import const

from house import MOST_DECK_KB, PLACE
from house.deck import Deck, parts, tidy
from house.parser import PhraseError, rules, word_for
from house.parser.keys import read_keys
from house.parser.phrases import clauses, open_words, row_of
from lines import LONGEST_LINE, is_text, plain
from whole_files import DeckError, each_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from io import BufferedReader

    from house.parser import Draft, Found

    Drafts = dict[str, list[Draft]]

_BLOCK = const(256)
_MOST_TOPICS = const(200)
_MOST_RULES = const(50)
_BULLETS = const("-*•–")
_TOPICS = const(0)  # These are the rows of the table "ideas".
_RULES = const(1)
_SMALL_WORDS = const(2)


def read(deck: Deck, drafts: "Drafts", found: "Found") -> "Iterator[DeckError]":
    """Puts each key's rule in `drafts`, and the rest of what the file says in the deck.

    It yields the faults that can be read past, and raises any other. Its helpers are generators
    too, because their frames spare the stack.
    """
    path = deck.path
    try:
        with open(path, "rb") as file, open_words():
            if file.seek(0, 2) > MOST_DECK_KB * 1024:
                raise DeckError(path, 0, "too_big", str(MOST_DECK_KB))
            yield from _read(deck, file, drafts, found)
            file.seek(0)
            while block := file.read(_BLOCK):
                deck.mark = crc32(block, deck.mark)
    except OSError:
        try:
            os.listdir(path)
        except OSError:
            raise DeckError(path, 0, "unreadable")
        raise DeckError(path, 0, "folder")
    deck.mark &= 0x3FFFFFFF  # The board need not allocate a number this small.
    deck.title = deck.title or deck.name
    if "Joker" in found and "jokers" not in found:
        deck.jokers = 2


def _read(
    deck: Deck, file: "BufferedReader", drafts: "Drafts", found: "Found"
) -> "Iterator[DeckError]":
    ideas = ""  # The kind of suggestion on the last line, which lines with a bullet carry on.
    for number, start, line in each_line(file):
        if b"\0" in line:  # This is UTF-16, of which no line can be read.
            raise DeckError(deck.path, number, "encoding")
        try:
            text = _text(file, start, line)
            if not text:
                continue
            typed, colon, value = text.partition(":")
            typed, value = typed.strip(" "), value.strip(" ")
            if text[0] not in _BULLETS:
                ideas = kind_of(typed) if colon else ""
            if ideas:
                _add_ideas(deck, ideas, start, line, text)
                found.setdefault(ideas, (number, typed))
                continue
            at, end = line.find(b":") + 1, len(line)
            try:
                keys = read_keys(typed) if colon else []
            except PhraseError:  # `loose_lines` reads it, or else raises this again.
                keys = []
            if not keys:
                from house.parser import loose_lines

                typed, keys, at = loose_lines.read(line, typed or text)
                if not keys:  # It is a heading.
                    continue
                value = tidy(line[at:])
            if keys == ["Joker"] and jokers(deck, value):
                keys = ["jokers"]
            for key in keys:
                if key in found:
                    yield DeckError(deck.path, number, "twice", typed)
                    break
            # The title and the sentence are left out here, as copies of them would fill the heap.
            text = parts(value[: value.index("|")] if "|" in value else value)[0]
            if keys[0] == "name":
                deck.title = value
            elif not text and not any(parts(value)):
                raise PhraseError("empty", typed)
            elif keys[0] == "base":
                deck.base = deck.base or value.split("#")[0].strip(" ")
            elif keys[0] != "jokers":
                steps: list[Draft] = []
                words = [word_for(key) for key in keys]
                faults = []
                for fault in _steps_for(deck, text, words[0], steps):
                    faults.append(fault)
                # A rule with plain steps and a title is whole, unless it is only "categories".
                if faults or "|" not in value or steps == [("Clock", words[0], True)]:
                    rule, at, end = rule_for(deck, words, line, at, text)
                    if rule != text:
                        steps = []
                    again = faults if rule == text else _steps_for(deck, rule, words[0], steps)
                    for fault in again:
                        refusal = DeckError(deck.path, number, *fault.args)
                        # Words that are no steps are most often meant to be shown.
                        if refusal.cause in ("word", "step"):
                            refusal.advice = typed + ": | " + (text if len(text) < 25 else "...")
                        yield refusal
                if len(line) > _BLOCK:
                    # Steps that lay scattered among the garbage would leave no gap for a long line.
                    gc.collect()
                    steps = [tuple(iter(step)) for step in steps]
                place = _place(start + at, line[at:end])
                for key, word in zip(keys, words):
                    drafts.setdefault(key, steps)
                    deck.words += word + " "
                    deck.places += place
            for key in keys:
                found.setdefault(key, (number, typed))
        except PhraseError as error:
            yield DeckError(deck.path, number, *error.args)


def _text(file: "BufferedReader", start: int, line: bytes) -> str:
    """What the line says, which is nothing for a comment. Only a comment may be of any length."""
    is_comment = plain(line).startswith(b"#")
    if not is_comment and len(line.rstrip(b"\r\n")) > LONGEST_LINE:
        raise PhraseError("too_long", str(LONGEST_LINE))
    # A long comment is checked in pieces, each of which ends before the first byte of a letter.
    while is_comment and len(line.rstrip(b"\r\n")) >= _BLOCK:
        end = _BLOCK - 1
        while end > _BLOCK - 4 and line[end] & 0xC0 == 0x80:
            end -= 1
        if not is_text(line[:end]):
            raise PhraseError("encoding")
        start += end
        file.seek(start)
        line = (file.read(_BLOCK).splitlines() or [b""])[0]
    if not is_text(line):
        raise PhraseError("encoding")
    return "" if is_comment else tidy(line)


def rule_for(
    deck: Deck, words: "list[str]", line: bytes, start: int, text: str
) -> "tuple[str, int, int]":
    """The steps in `text`, and the start and the end of the part of the line to show.

    If the rule is one common name, the deck is told to show it in the box's words.
    """
    from house.parser.names import spelt_out

    end, bars = len(line), line.split(b" # ")[0].count(b"|")
    rule, name = spelt_out(text)
    has_marks = any(mark in text for mark in ": = - – — → ( )".split()) or b"\t" in line[start:]
    if name and bars < 2:
        name, start = "/" + name, line.index(b"|") if bars else end
    elif has_marks and not bars:
        from house.parser import loose_lines

        rule, name, start, end = loose_lines.explain(line, start, rule)
    else:  # A rule with a sentence of its own needs none of the box's words.
        name = ""
    for word in words:
        if name and (word == "@K" or not name.startswith("/cup")):  # Its words speak of kings.
            deck.named[word] = name
    return rule, start, end


def _steps_for(deck: Deck, text: str, word: str, steps: "list[Draft]") -> "Iterator[PhraseError]":
    """Adds the rule's steps to `steps`, and yields its faults."""
    try:
        steps += rules.read(text, word, deck)
        return
    except PhraseError as error:
        yield error
        if error.args[0] == "steps" or "guess" in text.lower() or " or " in text.lower():
            return
    # The caller reads on, so it wants every fault. The other clauses may have more, or be sound.
    for clause in filter(None, clauses(text)):
        try:
            steps += rules.read(" and ".join(clause), word, deck)
        except PhraseError as error:
            yield error


def jokers(deck: Deck, value: str) -> bool:
    """Reads the count in a line such as "jokers: 1". Returns False if the line is a rule."""
    word = value.split("#")[0].strip(" .").lower()
    if (count := row_of("jokers", [word])) is not None:
        deck.jokers = count
    elif word.isdigit():
        raise PhraseError("jokers", word)
    return count is not None


def kind_of(typed: str) -> str:
    """Returns "topic" or "king", as in the language files, or "" for any other kind of line."""
    rest = [word for word in typed.lower().split() if row_of("ideas", [word]) != _SMALL_WORDS]
    row = row_of("ideas", rest)
    is_bare = not rest and b"suggestion" in typed.lower().encode()
    return "topic" if row == _TOPICS else "king" if is_bare or row == _RULES else ""


def _add_ideas(deck: Deck, kind: str, start: int, line: bytes, text: str) -> None:
    """A line with "topics:" has several suggestions. One with "topic:" or a bullet has one."""
    mark = text[0].encode() if text[0] in _BULLETS else b":"
    at = line.index(mark) + len(mark)
    items = [line[at:].split(b" # ")[0]]
    if mark == b":" and tidy(line[: at - 1]).lower().endswith("s"):
        # A list with semicolons or bars can have commas in its items.
        listed = items[0].replace(b"|", b";")
        items = listed.split(b";" if b";" in listed else b",")
    most = _MOST_TOPICS if kind == "topic" else _MOST_RULES
    for item in items:
        if tidy(item):
            places = deck.ideas.get(kind, b"")
            if len(places) == most * struct.calcsize(PLACE):
                raise PhraseError("ideas", str(most))
            deck.ideas[kind] = places + _place(start + at, line[at : at + len(item)])
        at += len(item) + 1


def _place(start: int, text: bytes) -> bytes:
    return struct.pack(PLACE, start, len(text), crc32(text) & 0xFFFF)
