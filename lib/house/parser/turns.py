"""Phrases about the order of play: reversing, going again, skipping, and the waterfall.

People word these in many ways, so each is known by a key word. Every other word of the phrase must
be one that goes with it. The many ways to say "the value of the card" are read like that too.
"""

from core.people import ACTOR, EVERYONE, NEXT, OTHERS
from house.parser import MOST_UNITS, PhraseError
from house.parser.phrases import number, person, plain_step, table, words_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from house.parser import Draft


def read(
    phrase: str, word: str, who: int, words: "list[str]", own_roles: "dict[str, int]"
) -> "list[Draft]":
    """The steps that `words` ask of `who`. There are none if this module does not know them."""
    reverses = who == ACTOR and fits("reverse", words) and " ".join(words) != "way"
    if reverses or words_of(phrase) == ["other", "way"]:
        return [("Reverse", word)]
    if who == ACTOR and fits("again", words) and not fits("take", words):
        return [("Again", word)]
    for size in range(1, len(words)):
        if fits("value", words[size:]):
            step = plain_step(phrase, word, who, words[:size] + ["face"])
            if step:
                return [step]
    amounts = [each for each in words if number(each) is not None]
    if len(amounts) > 1:
        return []
    amount, words = 1, words[:]
    for typed in amounts:
        amount = number(typed) or 0
        words.remove(typed)
    if who in (ACTOR, EVERYONE) and fits("waterfall", words):
        steps: list[Draft] = [("Drink", word + "/", EVERYONE, amount)]
    else:
        steps = skip(phrase, word, who, words, amount, own_roles)
    if steps and not 1 <= amount <= MOST_UNITS:
        raise PhraseError("amount", amounts[0])
    return steps


def skip(
    phrase: str, word: str, who: int, words: "list[str]", amount: int, own_roles: "dict[str, int]"
) -> "list[Draft]":
    """The actor skips someone else, whereas whoever is named misses a turn or is skipped."""
    counts_turns = _has(words, b"turn round")
    if words[:1] == ["skip"]:
        rest = []
        for each in words[1:]:
            if each not in "over turn round".split():
                rest.append(each[:-1] if each[-1] in "'’" else each)  # "the next player's"
        if counts_turns and rest == ["next"] and _has(phrase.lower().split(), b"your their"):
            rest = []
        named = person(rest, own_roles)
        if named is not None or " ".join(rest) in "player person".split():
            who, words = NEXT if named is None else named, ["skip"]
        elif who == ACTOR and not rest and not counts_turns:
            who = NEXT
    is_clear = counts_turns or _has(words, b"go out skip skipped")
    if not fits("skip", words) or who in (EVERYONE, OTHERS) or not is_clear:
        return []
    if _has(words, b"pick choose someone anyone"):
        who = OTHERS
    if who == NEXT and not counts_turns:  # The amount counts players.
        return [("Skip", word, NEXT, 1)] * max(1, amount)
    return [("Skip", word, who, amount)]


def fits(name: str, words: "list[str]") -> bool:
    """Whether the table has every one of the words, and one of them as a key word."""
    rows, has_key = table(name), False
    for word in words:
        at = rows.find(b"|" + word.encode() + b"|")
        if at < 0:
            return False
        has_key = has_key or rows.find(b";", 0, at) < 0
    return has_key


def _has(words: "list[str]", others: bytes) -> bool:
    """Whether any of the words is among the others."""
    return any(word.encode() in others.split() for word in words)
