"""Phrases about the order of play: reversing, going again, skipping, and the waterfall.

People word these in many ways, so each is known by a key word. Every other word of the phrase must
be one that goes with it. The many ways to say "the value of the card" are read like that too.
"""

from micropython import const

from core.people import ACTOR, EVERYONE, NEXT, OTHERS
from house.parser import MOST_UNITS, PhraseError
from house.parser.phrases import number, person, plain_step, words_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from house.parser import Draft

# The key words stand before the bar. As everywhere, a final s has been dropped.
_WATERFALL = const(
    " waterfall | start starting from drawer you begin do doe lead play drink sip unit each "
)
_REVERSING = const(
    " reverse reversed direction way backward | change changed switch switche flip swap turn go "
    "goe play game order other opposite round around now is it dice "
)
_REPEATING = const(
    " again another new extra more reroll redraw re-roll | draw throw roll go goe play take pick "
    "get have has card turn dice die one once time must may "
)
_SKIPPING = const(
    " skip skipped miss misse lose sit | turn go round next is are get out over must player "
    "person pick choose someone anyone else who be his her "
)
_VALUE = const(" value number many | face card card' card’ its it that sip drink ")
TABLES = (_WATERFALL, _REVERSING, _REPEATING, _SKIPPING, _VALUE)


def is_skip(words: "list[str]") -> bool:
    return _matches(_SKIPPING, words)


def read(
    phrase: str, word: str, who: int, words: "list[str]", own_roles: "dict[str, int]"
) -> "list[Draft]":
    """The steps that `words` ask of `who`. There are none if this module does not know them."""
    reverses = who == ACTOR and _matches(_REVERSING, words) and " ".join(words) != "way"
    if reverses or " ".join(words_of(phrase)) == "other way":
        return [("Reverse", word)]
    # "Take another" could as well be a drink.
    is_vague = all(
        f" {each} " in " take have has get another new extra one more " for each in words
    )
    if who == ACTOR and _matches(_REPEATING, words) and not is_vague:
        return [("Again", word)]
    for size in range(1, len(words)):
        if _matches(_VALUE, words[size:]):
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
    if who in (ACTOR, EVERYONE) and _matches(_WATERFALL, words):
        steps: list[Draft] = [("Drink", word + "/", EVERYONE, amount)]
    else:
        steps = _skips(phrase, word, who, words, amount, own_roles)
    if steps and not 1 <= amount <= MOST_UNITS:
        raise PhraseError("amount", amounts[0])
    return steps


def _skips(
    phrase: str, word: str, who: int, words: "list[str]", amount: int, own_roles: "dict[str, int]"
) -> "list[Draft]":
    """The actor skips someone else, whereas whoever is named misses a turn or is skipped."""
    counts_turns = _has_any(words, "turn round")
    if words[:1] == ["skip"]:
        rest = []
        for each in words[1:]:
            if each not in "over turn round".split():
                rest.append(each[:-1] if each[-1] in "'’" else each)  # "the next player's"
        if counts_turns and rest == ["next"] and _has_any(phrase.lower().split(), "your their"):
            rest = []
        named = person(rest, own_roles)
        if named is not None or " ".join(rest) in "player person".split():
            who, words = NEXT if named is None else named, ["skip"]
        elif who == ACTOR and not rest and not counts_turns:
            who = NEXT
    is_clear = counts_turns or _has_any(words, "go out skip skipped")
    if not is_skip(words) or who in (EVERYONE, OTHERS) or not is_clear:
        return []
    if _has_any(words, "pick choose someone anyone"):
        who = OTHERS
    if who == NEXT and not counts_turns:  # The amount counts players.
        return [("Skip", word, NEXT, 1)] * max(1, amount)
    return [("Skip", word, who, amount)]


def _matches(table: str, words: "list[str]") -> bool:
    """The table is searched and not split, because the board is slow to make a string."""
    has_key = False
    for word in words:
        at = table.find(f" {word} ")
        if at < 0:
            return False
        has_key = has_key or at < table.index("|")
    return has_key


def _has_any(words: "list[str]", table: str) -> bool:
    return any(f" {word} " in f" {table} " for word in words)
