"""One phrase of plain English as a draft: "left drinks 2" is `("Drink", word, LEFT, 2)`.

A phrase says who, what and how much, in that order. Small words and a final s are dropped. What
remains must be in a table as a whole, so that nothing is guessed.

The tables are in phrases.txt, and are read from there as they are needed, so a word costs no heap.
"""

from micropython import const

from core.people import (
    ACTOR,
    EVERYONE,
    LEFT,
    NEXT,
    OPPOSITE,
    OTHERS,
    POWERS,
    PREVIOUS,
    RIGHT,
    ROLES,
    holders,
)
from core.steps.drinks import FACE
from house import NAMED
from house.parser import MOST_UNITS, PhraseError
from whole_files import each_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

    from house.parser import Draft

ONE_PERSON = (ACTOR, LEFT, RIGHT, NEXT, PREVIOUS, OPPOSITE)

_PENALTY_STEPS = const("Drink Race Point Vote HandOut Point Duel Cup")  # the rows of "drinks"
_DRINK = const(0)
_VOTE = const(3)  # The rows up to here may be said of everyone, and the rest only of the actor.
_CUP = const(7)
_DEED_STEPS = const("Clock Clock Rule Mate Lot Quiet Show Over Finale")  # the rows of "steps"
_TOPIC = const(1)
_SHOW = const(6)  # This row and the next are cues that stay.
_OVER = const(7)
_BECOME = const(0)  # These two are rows of "verb".
_KEEP = const(1)

file: "BufferedReader"
_places: "dict[str, int]" = {}  # Each table's start in the high half, and its size in the low.


def open_words() -> "BufferedReader":
    """Phrases can be read only while this file is open. To open it for each word would be slow."""
    global file
    file = open(__file__.rpartition(".")[0] + ".txt", "rb")  # noqa: SIM115
    # The tables are found now, as a search from deep inside a rule would need too much stack.
    for _, start, line in () if _places else each_line(file):
        if b"|" in line:
            _places[line[: line.index(b" ")].decode()] = start << 16 | len(line)
    return file


def table(name: str) -> bytes:
    file.seek(_places[name] >> 16)
    return file.read(_places[name] & 0xFFFF)


def words_of(phrase: str) -> "list[str]":
    """The words in small letters, without the small words and without a final s."""
    text = phrase.lower().encode().replace(b"_", b" ").replace(b"neighbor", b"neighbour")
    for spelling in (b"three man", b"three-man", b"3 man"):
        text = text.replace(spelling, b"threeman")
    words = []
    for word in text.decode().split(" "):
        if word and f" {word} " not in " a an the their your this to on of for with at as in ":
            is_plural = len(word) > 3 and word.endswith("s") and not word.endswith("ss")
            words.append(word[:-1] if is_plural else word)
    return words


def row_of(name: str, words: "list[str]") -> "int | None":
    """The number of the table's row that has these words as one of its spellings."""
    rows, spelling = table(name), " ".join(words).encode()
    at = rows.find(b"|" + spelling + b"|")
    return None if at < 0 or b"|" in spelling else rows.count(b";", 0, at)


def person(words: "list[str]", own_roles: "dict[str, int]") -> "int | None":
    """The group that these words name."""
    if (row := row_of("roles", words)) is not None:
        return holders(ROLES[row])
    if (row := row_of("people", words)) is not None:
        return (ONE_PERSON + (EVERYONE, OTHERS))[row]
    return own_roles.get(" ".join(words)) if own_roles else None


def number(word: str) -> "int | None":
    digits = word.lstrip("-")
    if digits.encode().isdigit():
        # Any long or negative number is out of range, and 255 must not be taken for the face.
        return int(word) if len(word) < 3 and digits == word else 0
    return FACE if word == "face" else row_of("numbers", [word])


def clauses(text: str) -> "list[list[str]]":
    """Splits a rule into clauses at commas and "then", and each clause into phrases at "and"."""
    found = [[""]]
    for typed in text.replace(";", ",").replace(",", " , ").split(" "):
        if typed.lower() in (",", "then"):
            found.append([""])
        elif typed.lower() == "and":
            found[-1].append("")
        elif typed:
            found[-1][-1] += " " + typed if found[-1][-1] else typed
    return [list(filter(None, clause)) for clause in found]


def plain_step(phrase: str, word: str, who: int, words: "list[str]") -> "Draft | None":
    """The step that `words` ask of `who`, or None if no table has them."""
    while len(words) > 2 and row_of("units", words[-1:]) == 0 and row_of("drinks", words) is None:
        words = words[:-1]
    amount = number(words[-1]) if words else None
    if (row := row_of("drinks", words if amount is None else words[:-1])) is not None:
        if row != _DRINK and who != ACTOR and (who != EVERYONE or row > _VOTE):
            raise PhraseError("step", phrase)
        if amount is not None and amount != FACE and not 1 <= amount <= MOST_UNITS:
            raise PhraseError("amount", words[-1])
        if row not in (_DRINK, _CUP):  # A contest or a gift names those who can end up drinking.
            who = EVERYONE if row <= _VOTE else OTHERS
        return _PENALTY_STEPS.split()[row], word, who, amount or (3 if row == _CUP else 1)
    if who == ACTOR and (row := row_of("steps", words)) is not None:
        kind = _DEED_STEPS.split()[row]
        if row in (_SHOW, _OVER):
            return kind, word + "/over" * (row == _OVER), ACTOR, 1, True
        return (kind, word, True) if row == _TOPIC else (kind, word)
    if ACTOR < who < NAMED and who not in ONE_PERSON or not words:
        return None
    verb = row_of("verb", words[:1])
    if verb == _BECOME and (row := row_of("roles", words[1:])) is not None:
        return "Role", ROLES[row], who, word
    if verb == _KEEP and (row := row_of("powers", words[1:])) is not None:
        return "Hold", POWERS[row], who, word
    return None


def blame(phrase: str, own: str = "", *more: str) -> PhraseError:
    """Blames the first word that no table has, or else the way that the words are put together.

    `own` has the deck's own words, and `more` names more tables. The tables are searched one by
    one, because a used heap has no gap for all of them joined.
    """
    for typed in phrase.split(" "):
        for word in words_of(typed):
            is_known = number(word) is not None or word in own.split()
            for name in ("roles", "people", "powers", "drinks", "steps", "units", "verb") + more:
                spelling = b" " + word.encode() + b" "
                is_known = is_known or spelling in table(name).replace(b"|", b" ")
            if not is_known:
                return PhraseError("word", typed)
    return PhraseError("step", phrase)
