"""Phrases that give a deck's own role or a role that ends: "becomes the Viking for 3 turns"."""

from micropython import const

from core.people import ACTOR, ROLES
from house import NAMED
from house.deck import parts, tidy
from house.parser import MOST_UNITS, PhraseError
from house.parser.phrases import ONE_PERSON, clauses, number, person, row_of, table, words_of
from lines import is_text
from whole_files import each_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from house.deck import Deck
    from house.parser import Draft

_MOST_ROLES = const(4)
_LONGEST_NAME = const(24)


def read(phrase: str, word: str, who: int, deck: "Deck") -> "list[Draft]":
    """There is no step if the phrase gives no role to one person."""
    name, span = _name_and_span(phrase)
    if not name or ACTOR < who < NAMED and who not in ONE_PERSON:
        return []
    title = _title(deck, name)
    if span is None:
        return [("Title", word, who, title)]
    words = [each for each in words_of(span) if each not in "next more full".split()]
    # A game cannot go on without its lords or its Three Man.
    is_needed = title in (ROLES.index("lord"), ROLES.index("three_man"))
    amount = number(words[0]) if len(words) == 2 else 1 if len(words) == 1 else None
    if is_needed or amount is None or words[-1] not in "turn round card draw".split():
        raise PhraseError("step", phrase)
    if not 1 <= amount <= MOST_UNITS:
        raise PhraseError("amount", words[0])
    is_rounds = words[-1] == "round"
    return [("Title", word, who, title, 0 if is_rounds else amount, amount if is_rounds else 0)]


def scan(deck: "Deck") -> None:
    """Note each role that the file gives. A line's faults are reported when its turn comes."""
    with open(deck.path, "rb") as file:
        for _, _, line in each_line(file):
            text = tidy(line) if is_text(line) else ""
            key, _, rule = text.partition(":") if ":" in text.split("|")[0] else ("", "", text)
            if any(word in key.lower() for word in "name topic rule".split()):
                continue
            note_roles(deck, parts(rule)[0])


def note_roles(deck: "Deck", steps: str) -> None:
    for phrase in sum(clauses(steps.rstrip(".!")), []):
        try:
            if name := _name_and_span(phrase)[0]:
                _title(deck, name)
        except PhraseError:
            pass


def _name_and_span(phrase: str) -> "tuple[str, str | None]":
    """The role as typed, and what follows its "for"."""
    typed, lower = phrase.split(" "), phrase.lower().split(" ")
    verbs = [at for at, word in enumerate(lower) if word in "become becomes is are".split()]
    if not verbs:
        return "", None
    start = verbs[0] + 1
    end = lower.index("for", start) if "for" in lower[start:] else len(lower)
    while start < end and lower[start] in "now the a an our new".split():
        start += 1
    name = " ".join(typed[start:end]).strip("\"'“”‘’")
    # "Left is silly" names no role.
    is_bare = len(lower[verbs[0]]) < 4 and start == verbs[0] + 1
    if is_bare and row_of("roles", words_of(name)) is None:
        return "", None
    return name, " ".join(typed[end + 1 :]) if end < len(lower) else None


def _title(deck: "Deck", name: str) -> int:
    """The number of a role, which is added to the deck if it is new."""
    words = words_of(name)
    if (built_in := row_of("roles", words)) is not None:
        return built_in
    known = [words_of(each) for each in deck.role_names[len(ROLES) :]]
    if words not in known:
        runs_on = any(word in words for word in "until if who turn round drink".split())
        if not words or runs_on or words[-1].isdigit() or person(words, {}) is not None:
            raise PhraseError("step", name)
        if any(_is_slip(" ".join(words), each) for each in table("roles").decode().split("|")):
            raise PhraseError("word", name)
        if len(name) > _LONGEST_NAME:
            raise PhraseError("too_long", str(_LONGEST_NAME))
        if len(known) == _MOST_ROLES:
            raise PhraseError("roles", str(_MOST_ROLES))
        deck.role_names += (name,)
        known.append(words)
    return len(ROLES) + known.index(words)


def _is_slip(typed: str, role: str) -> bool:
    """A built-in role with a letter left out, added or swapped must not become a new role."""
    if len(role) < 5 or typed[0] != role[0]:
        return False
    short, long = (typed, role) if len(typed) < len(role) else (role, typed)
    dropped = [long[:at] + long[at + 1 :] for at in range(len(long))]
    return short in dropped or sorted(typed) == sorted(role)
