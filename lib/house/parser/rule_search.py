"""Looks for rules among the first lines of a file that does not say what it is based on.

A deck may be full of mistakes, and a card may begin as a rule does: "2: Who snores?"
The search is made of generators, because their frames leave the stack to the parser.
"""

from micropython import const

from house.parser import PhraseError
from house.parser.keys import read_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_RANKS = const(13)
_DIGITS = const(b"0123456789")
# A loose reading is slow, so it is tried only on a line that begins as a key may.
_KEY_STARTS = const(
    b" a j q k ace two thr fou fiv six sev eig nin ten jac que kin jok any dou sna box mid pai"
    b" ele twe rol red bla hea spa dia clu fac "
)


def verdicts(lines: "list[bytes]") -> "Iterator[bool]":
    """Yields True for a rule, or if half of the lines begin with a card or a throw of their own."""
    numbers = [int(b"0" + line[: len(line) - len(line.lstrip(_DIGITS))][:4]) for line in lines]
    is_numbered = _RANKS in numbers and _RANKS + 1 in numbers
    keys, failed = set(), set()
    for line, number in zip(lines, numbers):
        rest = line.lstrip(_DIGITS)
        if number and (is_numbered or rest[:1] in b".)"):
            line, number = rest.lstrip(b" .):-"), 0
        line = line.replace("•".encode(), b"").lstrip(b"-* ").split(b"|")[0].strip()
        is_question = line.endswith(b"?") and (number or b":" not in line or line[:2] in b"Q:q:")
        if is_question or line[:4] in failed:  # Many cards begin alike, and one is enough to try.
            continue
        failed.add(line[:4])
        for key, is_rule in _key_in(line) if _may_be_rule(line) else ():
            failed.discard(line[:4])
            yield is_rule
            if not (key.isdigit() and 1 in numbers):  # Those may number a short list.
                keys.add(key)
    yield bool(keys) and len(keys) * 2 >= len(lines)


def _may_be_rule(line: bytes) -> bool:
    """Most lists have no such line, and are spared the loading of the parser."""
    word = line.lower().replace(b"-", b" ").replace(b"=", b" ").split(b" ")[0][:3]
    if word[:1].isdigit() or b" " + word + b" " in _KEY_STARTS:
        return True
    try:
        return b":" in line and read_keys(line.decode().split(":")[0]) not in ([], ["base"])
    except PhraseError:
        return True


def _key_in(line: bytes) -> "Iterator[tuple[str, bool]]":
    """Any key, and whether a mark and sound steps follow it. "Red nose" could be a card."""
    from house.deck import Deck
    from house.parser import loose_lines
    from house.parser.phrases import open_words
    from house.parser.rules import read_steps

    with open_words():
        try:
            typed, keys, start = loose_lines.split(line)
            if keys:
                text = loose_lines.explain(line, start, line[start:].decode())[0]
            else:  # The colon may be missing.
                typed, _, text = line.decode().partition(" ")
                if not read_keys(typed):
                    return
        except PhraseError as error:  # "7s" is a card, even if it is not clear which.
            yield error.args[1], False
            return
        try:
            read_steps(text, "@", {}, Deck("", ""))
            is_sound = bool(text)
        except PhraseError:
            is_sound = False
    if keys or is_sound or typed.upper() in ("J", "Q", "K"):
        yield typed, bool(keys) and is_sound and line[:start].strip() != typed.encode()
