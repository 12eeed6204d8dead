"""Tells a deck from a list of prompts, unless the line `based on: prompts` settles it.

A deck may be full of mistakes, and a card may begin as a rule does: "2: Who snores?"
"""

from micropython import const

from house import MOST_DECK_KB
from house.list_mark import base_in
from house.parser import PhraseError
from lines import is_text, plain
from whole_files import each_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

_SAMPLE = const(40)  # lines
_LONGEST = const(200)  # No more bytes of a line are looked at.
_RANKS = const(13)
# A loose reading is slow, so it is tried only on a line that begins as a key may.
_KEY_STARTS = const(
    "ace two thr fou fiv six sev eig nin ten jac que kin jok any dou sna box mid pai ele twe rol"
)
_IDEAS = const(b"topic categor rule suggest idea joker")


def has_rules(file: "BufferedReader") -> bool:
    """Whether it is for the parser of decks, which also says why a file has nothing to play."""
    lines: list[str] = []
    has_text = is_idea = False
    for _, start, line in each_line(file):
        if start > MOST_DECK_KB * 1024:
            break
        if len(lines) == _SAMPLE and b"ased" not in line:
            continue
        line = plain(line).split(b" # ")[0]
        if line[:1] in b"#" or base_in(b"\n" + line):
            continue
        small = line.lower()
        if small.startswith(b"{\\rtf") or b"\0" in line or _names_a_base(small):
            return True
        key = small[: small.find(b":") + 1]
        if key.replace(b" ", b"") == b"name:":
            continue
        has_text = True
        # Both kinds of file have lines such as "Rule: no names", and bullets under "Rules:".
        if line[:1] not in b"-*\xe2":
            is_idea = any(word in key for word in _IDEAS.split())
        if not is_idea and len(lines) < _SAMPLE and is_text(line):
            lines.append(line.decode()[:_LONGEST].lstrip("-*• "))
    return not has_text or _are_rules(lines)


def _names_a_base(line: bytes) -> bool:
    """A card such as "Based on: looks, who is the eldest?" names none."""
    is_short = line.count(b" ") < 5 and b"?" not in line and b"," not in line
    return is_short and line.startswith(b"based") and line[5:].lstrip(b" _-").startswith(b"on")


def _are_rules(lines: "list[str]") -> bool:
    """Whether one line is a rule, or half of them begin with a card or a throw of their own."""
    rules: dict[str, str] = {}
    numbers = [0]
    for line in lines:
        typed, text = _parts(line)
        if line.lower()[:3] in _KEY_STARTS.split() or line[:1].isdigit() or line[1:2] in " \t(":
            typed, text = _loose_parts(line) or (typed, text)
        if typed.isdigit():
            numbers.append(int(typed))
        if text.endswith("?") and (typed.isdigit() or typed.lower() == "q"):
            continue
        if _is_key(typed):
            rules[typed] = text
        else:  # The colon may be missing. "2 sips" could as well be a card, so it settles nothing.
            typed, _, text = line.partition(" ")
            if typed.upper() in ("J", "Q", "K") or _is_key(typed) and _has_steps(text):
                rules[typed] = ""
    if max(numbers) > _RANKS:  # These number the lines, whatever they say.
        rules = {typed: text for typed, text in rules.items() if not typed.isdigit()}
    count = sum(not (1 in numbers and typed.isdigit()) for typed in rules)
    return bool(rules) and (count * 2 >= len(lines) or any(map(_has_steps, rules.values())))


def _parts(line: str) -> "tuple[str, str]":
    """What would be a rule's key, and its steps."""
    for mark in (":", " - ", " – ", "=", ";"):
        if mark in line:
            typed, _, text = line.partition(mark)
            return typed.strip(), text.split("|")[0].strip()
    return "", line


def _loose_parts(line: str) -> "tuple[str, str] | None":
    """The first key and the steps of a line such as "Ace (Waterfall)" or "snake eyes: drink"."""
    from house.parser import loose_lines
    from house.parser.phrases import open_words

    typed = line.encode()
    try:
        with open_words():
            key, keys, start = loose_lines.split(typed)
            text = typed[start:].decode().split("|")[0].strip()
            # A full stop or a bracket after a number is how lists are numbered.
            if keys and not (key.isdigit() and line[len(key) :][:1] in ".)"):
                return keys[0], loose_lines.explained(typed, start, text)[0]
    except PhraseError:
        pass
    return None


def _is_key(typed: str) -> bool:
    from house.parser.keys import read_keys

    try:
        return bool(typed) and read_keys(typed) not in ([], ["base"])
    except PhraseError:  # "7s" is a card, even if it is not clear which.
        return True


def _has_steps(text: str) -> bool:
    from house.deck import Deck
    from house.parser.phrases import open_words
    from house.parser.rules import read_steps

    try:
        with open_words():
            read_steps(text, "@", {}, Deck("", ""))
    except PhraseError:
        return False
    return bool(text)
