"""Takes a rule with a guess apart, as in "guess red or black, if wrong drink 2"."""

from micropython import const

from house.parser import PhraseError
from house.parser.phrases import clauses, number, row_of, words_of

_ASKING = const(4)  # The row of "guess" that follows those of the questions.
_RIGHT = const(0)  # These are the rows of "answer".
_WRONG = const(1)
_GUESSER = const(2)


def split(text: str) -> "tuple[int | None, list[str]]":
    """The question, and the texts of the steps that come in any case, if right and if wrong.

    A rule that has no guess after all gives None, and its whole text.
    """
    texts = {"": "", "/+": "", "/-": ""}
    question, stake, part = None, "", ""
    for clause in clauses(text.replace(". ", ", ").replace("?", ",").rstrip(".!")):
        joint = ", "
        for phrase in clause:
            asked, amount, phrase = _question(phrase)
            if asked is not None:
                if question is not None:
                    raise PhraseError("twice", "guess")
                question, stake = asked, amount
            if question is not None:
                outcome, phrase = _answer(phrase, part)
                if outcome:
                    part, joint = outcome, ", "
                if phrase and not part:  # It may be meant for one outcome, or for both.
                    raise PhraseError("outcome", phrase)
            if phrase:
                texts[part] += (joint if texts[part] else "") + phrase
                joint = " and "
    if question is None:
        if "guess" in words_of(text):
            raise PhraseError("guess", "")
        return None, [text]
    if stake and texts["/-"]:
        raise PhraseError("twice", "if wrong")
    return question, [texts[""], texts["/+"], texts["/-"] or "drink " + stake]


def _question(phrase: str) -> "tuple[int | None, str, str]":
    """Which question the phrase begins with, its amount as typed, and the rest of the phrase."""
    typed = phrase.split(" ")
    found: list[int] = []
    end = 0
    for at, each in enumerate(typed):
        for word in words_of(each.replace("/", " ").rstrip(":")):
            row = row_of("guess", [word])
            if row is None:
                break
            if row != _ASKING:
                found, end = found + [row], at + 1
        else:
            continue
        break
    if not found or min(found) != max(found):
        return None, "", phrase
    rest = words_of(" ".join(typed[end:]))
    while rest and rest[0] in "next card throw roll".split():
        rest.pop(0)
    if not rest or number(rest[0]) is not None and " ".join(rest[1:]) in ("", "sip", "drink"):
        return found[0], "".join(rest[:1]), ""
    return found[0], "", " ".join(typed[end:])


def _answer(phrase: str, last: str) -> "tuple[str, str]":
    """Takes "if right" or "if wrong" off either end of a phrase.

    It returns "/+", "/-" or "" for the condition, and then the rest of the phrase.
    """
    typed = phrase.replace(":", ": ").split()
    lower = [each.lower().replace("’", "'") for each in typed]
    if "".join(lower[:1]) in "otherwise else or".split() or lower[:2] == ["if", "not"]:
        start = 2 if lower[0] == "if" or lower[1:2] == ["else"] else 1
        return "/+" if last == "/-" else "/-", " ".join(typed[start:])
    if words_of(phrase)[:1] == ["loser"]:
        return "/-", " ".join(typed[lower.index("loser") + 1 :] if "loser" in lower else typed)
    for at, word in enumerate(lower):
        row = row_of("answer", [word.rstrip(":")])
        if row not in (_RIGHT, _WRONG):
            continue
        start, end = at, at + 1
        while start and row_of("answer", [lower[start - 1]]) == _GUESSER:
            start -= 1
        while end < len(lower) and lower[end].rstrip(":") in "guess guesses answer".split():
            end += 1
        # A bare "right" is the neighbour, unless what follows is for the drawer alone.
        marks = lower[start:at] + lower[at + 1 : end]
        is_condition = word != "right" or any(mark not in ("the", "a") for mark in marks)
        is_condition = is_condition or words_of(" ".join(lower[end:]))[:1] in (["hand"], ["give"])
        if is_condition and (not start or end == len(lower)):
            rest = typed[:start] + typed[end:]
            return "/+" if row == _RIGHT else "/-", " ".join(rest)
    return "", phrase
