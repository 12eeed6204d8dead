""" "Becomes the Viking for 3 turns": roles that a deck names, and roles that end."""

from micropython import const

from core.people import ACTOR, LEFT, NEXT, PREVIOUS, RIGHT, ROLES
from house import MOST_UNITS, lines
from house.phrases import PhraseError, clauses
from house.text import parts
from house.vocabulary import ROLE_NAMES, look_up, number, person, words_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from house.deck import Deck
    from house.phrases import Plan

_TITLE = const(0xB0)
_MOST_ROLES = const(4)
_LONGEST_NAME = const(24)


def read_title(deck: "Deck", phrase: str, word: str, who: int) -> "list[Plan] | None":
    name, span = _name_and_span(phrase)
    if not name or who not in (ACTOR, LEFT, RIGHT, NEXT, PREVIOUS):
        return None
    title = _title(deck, name)
    if span is None:
        return [(_TITLE, word, who, title)]
    words = [each for each in words_of(span) if each not in ("next", "more", "full")]
    # A game cannot go on without its lords or its Three Man.
    is_needed = title in (ROLES.index("lord"), ROLES.index("three_man"))
    amount = number(words[0]) if len(words) == 2 else 1 if len(words) == 1 else None
    if is_needed or amount is None or words[-1] not in "turn round card draw".split():
        raise PhraseError("step", phrase)
    if not 1 <= amount <= MOST_UNITS:
        raise PhraseError("amount", words[0])
    return [(_TITLE, word, who, title) + ((0, amount) if words[-1] == "round" else (amount, 0))]


def find_roles(deck: "Deck") -> None:
    """Note each role that the file gives. What is wrong with a line is said when it is read."""
    deck.has_all_roles = True
    with lines.open_deck(deck.path) as file:
        for _, _, _, text in lines.entries(deck.path, file, lambda fault: None):
            key, _, rule = text.partition(":")
            is_rule = not any(word in key.lower() for word in "name topic rule".split())
            for phrase in sum(clauses(parts(rule)[0].rstrip(".!")), []) if is_rule else ():
                name = _name_and_span(phrase)[0]
                try:
                    if name:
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
    if is_bare and not look_up(ROLE_NAMES, words_of(name)):
        return "", None
    return name, " ".join(typed[end + 1 :]) if end < len(lower) else None


def _title(deck: "Deck", name: str) -> int:
    """The number of a role, which is added to the deck if it is new."""
    words = words_of(name)
    built_in = look_up(ROLE_NAMES, words)
    if built_in:
        return ROLES.index(built_in)
    known = [words_of(each) for each in deck.roles]
    if words not in known:
        runs_on = any(word in words for word in "until if who turn round drink".split())
        if not words or runs_on or words[-1].isdigit() or person(words) is not None:
            raise PhraseError("step", name)
        if any(_is_slip(" ".join(words), each) for row in ROLE_NAMES for each in row[0].split(",")):
            raise PhraseError("word", name)
        if len(name) > _LONGEST_NAME:
            raise PhraseError("too_long", str(_LONGEST_NAME))
        if len(known) == _MOST_ROLES:
            raise PhraseError("roles", str(_MOST_ROLES))
        deck.roles = tuple(deck.roles) + (name,)
        known.append(words)
    return len(ROLES) + known.index(words)


def _is_slip(typed: str, role: str) -> bool:
    """A built-in role with a letter left out, added or swapped must not become a new role."""
    if len(role) < 5 or typed[0] != role[0]:
        return False
    short, long = (typed, role) if len(typed) < len(role) else (role, typed)
    dropped = [long[:at] + long[at + 1 :] for at in range(len(long))]
    return short in dropped or sorted(typed) == sorted(role)
