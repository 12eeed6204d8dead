"""Plain English into steps: "the player on the left drinks 2" is `Drink(word, LEFT, 2)`.

A step is who, what and how much, in that order. Small words and a final s are dropped, and what
remains must be in the vocabulary as a whole, so that nothing is guessed. The result is a plan for
each step, its code and its arguments, which can be made when this module has been unloaded.
"""

from micropython import const

from core.people import ACTOR, LEFT, NEXT, PREVIOUS, RIGHT
from house import MOST_STEPS, MOST_UNITS
from house.vocabulary import (
    DEEDS,
    KEPT,
    PENALTIES,
    PEOPLE,
    ROLE_NAMES,
    is_among,
    look_up,
    number,
    person,
    words_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, NoReturn

    Plan = tuple[Any, ...]
    # For a phrase that is not in the vocabulary: its plans, from who and the words after them.
    Fallback = Callable[[str, int, list[str]], Iterable[Plan]]

_SHOW = const(0x00)
_RACE = const(0x30)
_DUEL = const(0x32)
_HOLD = const(0x51)
_CUP = const(0x52)
_ROLE = const(0x60)
_FACE = const(255)
_UNITS = const("sip,drink,unit,time,more")


class PhraseError(Exception):
    """Its arguments are the cause and the detail of a DeckError."""


def read_plans(
    text: str, word: str, fallback: "Fallback | None" = None, roles: "Any" = ()
) -> "list[Plan]":
    """No text just shows the rule's title, whereas "nothing" gives no steps at all."""
    if not text:
        return [(_SHOW, word, ACTOR, 1, True)]
    parts = clauses(text.rstrip(".!"))
    if not any(parts):
        raise PhraseError("step", text)
    found: list[Plan] = []
    for clause in parts:
        if is_among("nothing,nothing happen", words_of(" ".join(clause))):
            continue
        # Those joined by "and" share what they leave out: "left and right drink 2".
        waiting, who = [], ACTOR
        for phrase in clause:
            words = words_of(phrase)
            if phrase is not clause[-1] and person(words, roles) is not None:
                waiting.append(person(words, roles))
                continue
            size = max(
                [n for n in range(1, len(words)) if person(words[:n], roles) is not None] or [0]
            )
            who = person(words[:size], roles) if size else who
            if waiting and not size:
                raise PhraseError("step", " and ".join(clause))
            for each in waiting + [who]:
                plan = plan_for(phrase, word, each, words[size:])
                if not plan:
                    found.extend(
                        fallback(phrase, each, words[size:]) if fallback else explain(phrase)
                    )
                    continue
                # A line like "duel, loser drinks 2" is one contest with its stake, and not two.
                follows_contest = found and found[-1][0] in (_RACE, _DUEL)
                if follows_contest and is_among("loser,last", words[size : size + 1]):
                    plan = found.pop()[:-1] + plan[-1:]
                found.append(plan)
            waiting = []
            if len(found) > MOST_STEPS:
                raise PhraseError("steps", text)
    return found


def clauses(text: str) -> "list[list[str]]":
    """Split at commas and "then", and each of those at "and"."""
    found: list[list[list[str]]] = [[[]]]
    for typed in text.replace(";", ",").replace(",", " , ").split(" "):
        if typed.lower() in (",", "then"):
            found.append([[]])
        elif typed.lower() == "and":
            found[-1].append([])
        elif typed:
            found[-1][-1].append(typed)
    return [[" ".join(phrase) for phrase in clause if phrase] for clause in found]


def plan_for(phrase: str, word: str, who: int, words: "list[str]") -> "Plan | None":
    while len(words) > 2 and is_among(_UNITS, words[-1:]) and not look_up(PENALTIES, words):
        words = words[:-1]
    amount = number(words[-1]) if words else None
    penalty = look_up(PENALTIES, words if amount is None else words[:-1])
    if penalty:
        code, meant, doers = penalty
        if doers and who not in doers:
            raise PhraseError("step", phrase)
        if amount is not None and amount != _FACE and not 1 <= amount <= MOST_UNITS:
            raise PhraseError("amount", words[-1])
        return code, word, who if meant is None else meant, amount or (3 if code == _CUP else 1)
    deed = look_up(DEEDS, words)
    if deed and who == ACTOR:
        return (deed[0], word) + tuple(deed[1:])
    if who in (ACTOR, LEFT, RIGHT, NEXT, PREVIOUS):
        role, power = look_up(ROLE_NAMES, words[1:]), look_up(KEPT, words[1:])
        if role and is_among("become,is,are", words[:1]):
            return _ROLE, role, who, word
        if power and is_among("keep,hold,get", words[:1]):
            return _HOLD, power, who, word
    return None


def explain(phrase: str, more_words: str = "") -> "NoReturn":
    """Blame the first word that no table has, or else the way that they are put together."""
    spellings = [row[0] for row in ROLE_NAMES + PEOPLE + KEPT + PENALTIES + DEEDS]
    spellings += [_UNITS, more_words, "become is are keep hold get nothing happen three man"]
    known = ",".join(spellings).replace(" ", ",")
    for typed in phrase.split(" "):
        for word in words_of(typed):
            if not is_among(known, [word]) and number(word) is None:
                raise PhraseError("word", typed)
    raise PhraseError("step", phrase)
