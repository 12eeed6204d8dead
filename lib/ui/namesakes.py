"""Telling people apart from each other, and from the box's own words for seats and groups."""

from ui.screen.layout import tidy
from ui.word_files import languages
from ui.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# The board's lower() knows only ASCII. In these runs each capital comes just before its letter.
_PAIRED = (
    (0x100, 0x137), (0x139, 0x148), (0x14A, 0x177), (0x179, 0x17E), (0x1A0, 0x1A5), (0x1AF, 0x1B0),
    (0x1CD, 0x1DC), (0x1DE, 0x1EF), (0x218, 0x233), (0x1E00, 0x1E95), (0x1EA0, 0x1EF9),
)  # fmt: skip
_UNPAIRED = {0x178: 0xFF, 0x18F: 0x259, 0x1B7: 0x292, 0x1E9E: 0xDF, 0x2019: 0x27}


def shown_names(names: "Sequence[str]") -> "list[str]":
    """A name that would point at other people counts as none."""
    shown = told_apart(names)
    for name in misleading(shown):
        shown[shown.index(name)] = ""
    return shown


def misleading(names: "Sequence[str]") -> "list[str]":
    """Those that read like "Seat 3", "Everyone" or "Nobody" in any language on the drive."""
    taken: list[tuple[bool, list[int]]] = []
    words = Words()
    for code in languages():
        words.use(code)
        texts = words.texts("seat", n=1) + words.texts("everyone") + words.texts("choice.nobody")
        taken += map(_outline, texts)
    words.close()
    return [name for name in names if name and _outline(name) in taken]


def told_apart(names: "Sequence[str]") -> "list[str]":
    """Namesakes are numbered. A name that would not show, such as an emoji, counts as none."""
    forms = [_plain(name) for name in names]
    taken, shown = forms[:], []
    for person, form in enumerate(forms):
        name = names[person] if form else ""
        if form and forms.count(form) > 1:
            number = 1
            while form + list(f" {number}".encode()) in taken:
                number += 1
            taken.append(form + list(f" {number}".encode()))
            name = f"{name} {number}"
        shown.append(name)
    return shown


def namesakes(names: "Sequence[str]") -> "list[str]":
    """Each name that several people have, as the first of them spells it."""
    forms = [_plain(name) for name in names]
    firsts = [at for at, form in enumerate(forms) if form and forms.index(form) == at]
    return [names[at] for at in firsts if forms.count(forms[at]) > 1]


def _outline(name: str) -> "tuple[bool, list[int]]":
    """Whether it has a number, and its letters. Spaces and punctuation make no difference."""
    has_number, letters = False, []
    for code in _plain(name):
        has_number = has_number or 0x30 <= code <= 0x39
        if 0x61 <= code <= 0x7A or 0xC0 <= code < 0x2000 or code > 0x206F:
            letters.append(code)
    return has_number, letters


def _plain(name: str) -> "list[int]":
    """The codes of its small letters. As strings of one letter, the board would keep them all."""
    text = " ".join(tidy(name).replace("\u00a0", " ").split())
    return [_small(ord(text[at : at + 1])) for at in range(len(text))]


def _small(code: int) -> int:
    if 0x41 <= code <= 0x5A or 0xC0 <= code <= 0xDE and code != 0xD7:
        return code + 0x20
    for first, last in _PAIRED if code >= 0x100 else ():
        if first <= code <= last:
            return code + 1 - (code - first) % 2
    return _UNPAIRED.get(code, code)
