"""Rules as people jot them down: "Ace - Waterfall", "Two is for you" or "snake eyes = drink".

This is loaded only for a line that does not begin with a plain key and a colon. Like every phrase,
such a line can be read only while the file of words is open.
"""

from micropython import const

from house.deck import tidy
from house.parser import PhraseError
from house.parser.keys import read_keys
from house.parser.names import meaning, name_of
from house.parser.phrases import row_of, words_of

_LONGEST_KEY = const(48)  # bytes
# Each of these parts a key from any rule, and a common name from its explanation.
_MARKS = const(":,=,\t, -,- ,–,—,→,(,)")
# A sentence has these too, so they part a key only from a common name.
_WEAK_MARKS = const(" ,-,.")
_EDGES = const(b" \t\r\n:=->*()")
_LEADS = const(b"is ,for ,means ,\xe2\x80\x93,\xe2\x80\x94,\xe2\x86\x92,\xc2\xa0,. ")
_NOISE = const(0)  # These are the rows of the table "key_words".
_PAIR = const(1)
_JOINT = const(2)


def read(line: bytes, blamed: str) -> "tuple[str, list[str], int]":
    """As `split`, but only a heading such as "Ring of Fire rules" may be without keys."""
    found = split(line)
    words = words_of(tidy(line).replace("'", "").replace("’", "").strip("*=-_:! "))
    if found[1] or words[1:] and all(row_of("heading", [word]) == 0 for word in words):
        return found
    raise PhraseError("start", blamed)


def split(line: bytes) -> "tuple[str, list[str], int]":
    """The key as typed, its keys, and where the rule starts. There are no keys if it is no rule.

    The longest key wins, so that "2 - 5 - drink" is for four cards.
    """
    for marks in (_MARKS, _WEAK_MARKS):
        for at in sorted(_places(line[:_LONGEST_KEY], marks), reverse=True):
            typed, start = _trimmed(line[:at]), _start_of_text(line, at)
            if marks == _MARKS or name_of(tidy(line[start : _end_of_name(line, start)])):
                if keys := _keys(typed):
                    return typed, keys, start
    return "", [], 0


def explain(line: bytes, start: int, rule: str) -> "tuple[str, str, int, int]":
    """Reads "Rhyme: go round" as a common name and its sentence.

    It returns the steps, an entry for `Deck.named` or "", and the part of the line to show.
    An amount in the sentence may be meant for the box, so such a line is left to be refused.
    """
    start, name = _start_of_text(line, start), ""
    end = _end_of_name(line, start)
    sentence = _start_of_text(line, end)
    has_amount = any(digit in line[sentence:] for digit in b"1 2 3 4 5 6 7 8 9".split())
    if not has_amount and (named := name_of(tidy(line[start:end]))):
        key, _, rule = named.partition(" ")
        start, name = sentence, f"/{key}||"
    text = line[start:].rstrip()
    if text.endswith(b")") and text.count(b")") > text.count(b"("):  # It opened before this.
        text, rule = text[:-1], rule.rstrip(")")
    return rule, name, start, start + len(text)


def _end_of_name(line: bytes, start: int) -> int:
    return start + min(_places(line[start:], _MARKS + ",|") or [len(line) - start])


def _places(text: bytes, marks: str) -> "list[int]":
    places = []
    for mark in marks.encode().split(b","):
        at = text.find(mark, 1)
        while at > 0:
            places.append(at)
            at = text.find(mark, at + 1)
    return places


def _start_of_text(line: bytes, at: int) -> int:
    """Passes over the marks and the small words that lead up to a rule."""
    rest, size = line[at:], -1
    while len(rest) != size:
        size, rest = len(rest), rest.lstrip(_EDGES)
        for lead in _LEADS.split(b","):
            if rest.startswith(lead):
                rest = rest[len(lead) :]
    return len(line) - size


def _trimmed(key: bytes) -> str:
    """The key without the bullet or the number of a list, and without stars for bold type."""
    words = tidy(key).replace("*", "").lstrip("-•– ").split()
    if words[1:] and words[0][-1] in ".)" and words[0][:-1].isdigit():
        words.pop(0)
    return " ".join(words)


def _keys(typed: str) -> "list[str]":
    outer, bracket, inner = typed.partition("(")
    if bracket:  # Only a second name for the same throw can be left out: "12 (boxcars)".
        both = [_keys(outer), _keys(inner[:-1])] if inner[-1:] == ")" and "(" not in inner else []
        for keys in both if all(both) else ():
            if "+" in keys[0]:
                return keys
        return []
    try:
        return read_keys(typed) or read_keys(_respelt(typed))
    except PhraseError:  # The s in "double 6s" is no spade.
        respelt = _respelt(typed)
        return read_keys(typed if respelt == typed.lower() else respelt)


def _respelt(typed: str) -> str:
    """Puts a throw as `read_keys` knows it: "a pair of sixes" becomes "6+6"."""
    text = typed.lower().replace("'", "").replace("’", "")
    for mark in "& + - , /".split():
        text = text.replace(mark, f" {mark} ")
    rest, words = text.split(), [""]
    while rest:
        word = rest.pop(0)
        is_article = word == "a" and rest and row_of("key_words", rest[:1]) != _JOINT
        is_noise = row_of("key_words", [word]) == _NOISE or word == "of" and words[-1] != "a"
        if is_article and rest[0] != "of" or is_noise:
            continue
        word, face = meaning("throws", [word]) or word, _face(word)
        first = _face(words[-2]) if words[2:] and words[-3] != "any" else 0
        # "2 and 3" are two sums. But no sum is 1, and nobody names one sum twice.
        is_throw = first == face or words[-1] == "+" or 1 in (first, face) and words[-1] != "-"
        if face and row_of("key_words", words[-1:]) == _PAIR:
            words[-1] = f"{face}+{face}"
        elif face and first and is_throw and words[-1] in "and & + -".split():
            words[-2:] = [f"{first}+{face}"]
        elif face and words[-1] == "any":
            words.append(str(face))
        elif word == "doubles" and words[-1] == "any":
            words[-1] = word
        else:
            words.append(word)
    return " ".join(words[1:])


def _face(word: str) -> int:
    """The face of a die that the word names, or 0."""
    row = row_of("faces", [word])
    return 0 if row is None else row + 1
