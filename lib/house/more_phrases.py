"""Steps past the plain vocabulary. This is loaded only for a rule that has failed there.

These steps are known by a key word. Every other word must be one that goes with it.
"""

from micropython import const

from core.people import ACTOR, EVERYONE, NEXT, OTHERS, OWN_ROLE
from house import MOST_STEPS, MOST_UNITS
from house.phrases import PhraseError, explain, plan_for, read_plans
from house.vocabulary import number, person, words_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from house.deck import Deck
    from house.phrases import Plan

_DRINK = const(0x20)
_REVERSE = const(0xD0)
_AGAIN = const(0xD1)
_SKIP = const(0xD2)

# The key words, and then those that go with them. As everywhere, a final s has been dropped.
_WATERFALL = const(
    "waterfall | start starting from drawer you begin do doe lead play drink sip unit each"
)
_REVERSING = (
    "reverse reversed direction way backward | change changed switch switche flip swap turn go "
    "goe play game order other opposite round around now is it dice"
)
_REPEATING = (
    "again another new extra more reroll redraw re-roll | draw throw roll go goe play take pick "
    "get have has card turn dice die one once time must may"
)
_SKIPPING = (
    "skip skipped miss misse lose sit | turn go round next is are get out over must player "
    "person pick choose someone anyone else who be his her"
)
_VALUE = const("value number many | face card card' card’ its it that sip drink")


def read_more(deck: "Deck", text: str, word: str) -> "Iterator[Plan]":
    """Adds the roles that the rule names to those of the deck."""
    try:
        plans = list(_read(deck, text, word))
    except PhraseError as error:
        if error.args[0] not in ("word", "step") or deck.has_all_roles:
            raise
        from house.role_phrases import find_roles

        find_roles(deck)  # A later line may be the one that gives it.
        plans = list(_read(deck, text, word))
    if len(plans) > MOST_STEPS:
        raise PhraseError("steps", text)
    yield from plans


def _read(deck: "Deck", text: str, word: str) -> "Iterator[Plan]":
    if any(sign in text.lower() for sign in ("guess", " or ", "call", "predict")):
        from house.guess_phrases import read_guess

        yield from read_guess(text, word, lambda part, word: _read_part(deck, part, word))
    else:
        yield from _read_part(deck, text, word)


def _read_part(deck: "Deck", text: str, word: str) -> "Iterator[Plan]":
    roles = [(" ".join(words_of(name)), OWN_ROLE + at) for at, name in enumerate(deck.roles)]

    def fallback(phrase: str, who: int, words: "list[str]") -> "Iterator[Plan]":
        if words[:1] in (["become"], ["is"], ["are"]) and not _matches(_SKIPPING, words):
            from house.role_phrases import read_title

            plans = read_title(deck, phrase, word, who)
        else:
            plans = _plans(phrase, word, who, words, roles)
        known = [_WATERFALL, _REVERSING, _REPEATING, _SKIPPING, _VALUE] + [r[0] for r in roles]
        yield from plans or explain(phrase, " ".join(known))

    plans = read_plans(text, word, fallback, roles)
    has_waterfall = any(plan[1] == word + "/" for plan in plans)
    for plan in plans:  # Drinks with one word are saved as one.
        yield (_DRINK, word + "/") + plan[2:] if has_waterfall and plan[0] == _DRINK else plan


def _matches(spellings: str, words: "list[str]") -> bool:
    keys = spellings.split("|")[0].split()
    return any(word in keys for word in words) and all(w in spellings.split() for w in words)


def _plans(
    phrase: str, word: str, who: int, words: "list[str]", roles: "Sequence[tuple[str, int]]"
) -> "list[Plan] | None":
    whole = words_of(phrase)
    if (
        who == ACTOR
        and _matches(_REVERSING, words)
        and words != ["way"]
        or whole == ["other", "way"]
    ):
        return [(_REVERSE, word)]
    # "Take another" could as well be a drink.
    is_vague = not [
        w for w in words if w not in "take have has get another new extra one more".split()
    ]
    if who == ACTOR and _matches(_REPEATING, words) and not is_vague:
        return [(_AGAIN, word)]
    for size in range(1, len(words)):
        if _matches(_VALUE, words[size:]):
            plan = plan_for(phrase, word, who, words[:size] + ["face"])
            if plan:
                return [plan]
    amounts = [each for each in words if number(each) is not None]
    rest = [each for each in words if each not in amounts]
    if len(amounts) > 1:
        return None
    amount = number(amounts[0]) if amounts else 1
    if who in (ACTOR, EVERYONE) and _matches(_WATERFALL, rest):
        plans: list[Plan] | None = [(_DRINK, word + "/", EVERYONE, amount)]
    else:
        plans = _skips(phrase.lower().split(), word, who, rest, amount or 0, roles)
    if plans and not 1 <= (amount or 0) <= MOST_UNITS:
        raise PhraseError("amount", amounts[0])
    return plans


def _skips(
    typed: "list[str]",
    word: str,
    who: int,
    words: "list[str]",
    amount: int,
    roles: "Sequence[tuple[str, int]]",
) -> "list[Plan] | None":
    """ "Skip" is done to someone, and "miss a turn" or "is skipped" happens to whoever is named."""
    counts_turns = "turn" in words or "round" in words
    if words[:1] == ["skip"]:
        rest = [each for each in words[1:] if each not in ("over", "turn", "round")]
        rest = [each[:-1] if each[-1] in "'’" else each for each in rest]  # "the next player's"
        if counts_turns and rest == ["next"] and ("your" in typed or "their" in typed):
            rest = []
        named = person(rest, roles)
        if named is not None or rest in (["player"], ["person"]):
            who, words = NEXT if named is None else named, ["skip"]
        elif who == ACTOR and not rest and not counts_turns:
            who = NEXT
    is_vague = not (counts_turns or "go" in words or "out" in words or "skip" in "".join(words))
    if not _matches(_SKIPPING, words) or who in (EVERYONE, OTHERS) or is_vague:
        return None
    if any(each in words for each in "pick choose someone anyone".split()):
        who = OTHERS
    if who == NEXT and not counts_turns:
        return [(_SKIP, word, NEXT, 1)] * max(1, amount)
    return [(_SKIP, word, who, amount)]
