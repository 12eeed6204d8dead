"""Looks for rules among the first lines of a file that does not say what it is based on.

A deck may be full of mistakes, and a card may begin as a rule does: "2: Who snores?"
"""

from micropython import const

from house.deck import Deck
from house.parser import PhraseError, loose_lines
from house.parser.keys import read_keys
from house.parser.phrases import open_words
from house.parser.rules import read_steps

_RANKS = const(13)
_DIGITS = const(b"0123456789")
# A loose reading is slow, so it is tried only on a line that begins as a key may.
_KEY_STARTS = const(
    b" a j q k ace two thr fou fiv six sev eig nin ten jac que kin jok any dou sna box mid pai"
    b" ele twe rol red bla hea spa dia clu fac "
)


def are_rules(lines: "list[bytes]") -> bool:
    """Whether one line is a rule, or half of them begin with a card or a throw of their own."""
    numbers = [int(b"0" + line[: len(line) - len(line.lstrip(_DIGITS))][:4]) for line in lines]
    is_numbered = _RANKS in numbers and _RANKS + 1 in numbers
    keys = set()
    with open_words():
        for line, number in zip(lines, numbers):
            rest = line.lstrip(_DIGITS)
            if number and (is_numbered or rest[:1] in b".)"):
                line, number = rest.lstrip(b" .):-"), 0
            if line.endswith(b"?") and (number or b":" not in line or line[:2].lower() == b"q:"):
                continue
            key, text = _rule_in(line)
            if text and _has_steps(text):
                return True
            if key and not (key.isdigit() and 1 in numbers):  # Those may number a short list.
                keys.add(key)
    return bool(keys) and len(keys) * 2 >= len(lines)


def _rule_in(line: bytes) -> "tuple[str, str]":
    """The line's key, and its steps if a mark parts the two. "Red nose" could as well be a card."""
    line = line.replace("•".encode(), b"").lstrip(b"-* ")
    typed, colon, text = line.split(b"|")[0].decode().partition(":")
    word = line.lower().replace(b"-", b" ").replace(b"=", b" ").split(b" ")[0][:3]
    try:
        if colon and read_keys(typed) not in ([], ["base"]):
            return typed.strip(), loose_lines.explained(line, line.find(b":"), text.strip())[0]
        if not (word[:1].isdigit() or b" " + word + b" " in _KEY_STARTS):
            return "", ""
        typed, keys, start = loose_lines.split(line)
        if keys and keys != ["base"]:
            text = loose_lines.explained(line, start, line[start:].split(b"|")[0].decode())[0]
            return typed, text if line[:start].strip() != typed.encode() else ""
        typed, _, text = line.decode().partition(" ")  # The colon may be missing.
        is_key = typed.upper() in ("J", "Q", "K") or read_keys(typed) and _has_steps(text)
        return typed if is_key else "", ""
    except PhraseError:  # "7s" is a card, even if it is not clear which.
        return typed, ""


def _has_steps(text: str) -> bool:
    try:
        read_steps(text, "@", {}, Deck("", ""))
    except PhraseError:
        return False
    return True
