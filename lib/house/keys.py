"""What stands before a colon, where that is more than one rank or throw: "red 2-8", "J, Q, K".

games/_families/suits.py describes the keys that come of it.
"""

from micropython import const

from core.play import RANKS
from house.phrases import PhraseError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_NAMES = const("ace two three four five six seven eight nine ten jack queen king")
_KINDS = const("spade heart diamond club red black")
_LETTERS = const("SHDCRB")
_SIGNS = const("♠♥♦♣♤♡♢♧")


def read_keys(typed: str, plain_key: "Callable[[str], str]") -> "list[str]":
    """None at all if any part makes no sense. `plain_key` knows single ranks and throws."""
    text = " " + typed.replace("\ufe0f", "").replace("’", "'").replace("'s", "") + " "
    for at, sign in enumerate(_SIGNS):
        text = text.replace(sign, " of " + _KINDS.split()[at % 4] + " ")
    for word in text.split():
        is_rank = word[:-1] in RANKS
        if is_rank and word[-1] == "s" and not ("red" in text.lower() or "black" in text.lower()):
            raise PhraseError("spades", word)  # "7s" may be the sevens, or the seven of spades.
    text = text.lower().replace("–", "-").replace("-", " to ").replace(" through ", " to ")
    for joint in (" and ", " or ", "/", "&"):
        text = text.replace(joint, " , ")
    keys: list[str] = []
    pieces = []
    for piece in text.split(","):
        tight = piece.replace(" ", "")
        if keys and keys[-1].startswith("any ") and len(tight) == 1:  # "any 1 or 2"
            tight = "any" + tight
        plain = plain_key(tight)
        if tight[:3] == "any" and tight[3:].isdigit() and not plain:
            return []
        words = [
            w for w in piece.split() if w not in "the of card cards any all every each".split()
        ]
        is_article = words[:1] == ["a"] and " of " not in piece
        if is_article and words[1:2] and words[1] in (_KINDS + " joker face").split():
            words.pop(0)
        if plain and plain not in RANKS:
            keys.append(plain)
        elif words in (["joker"], ["jokers"]):
            keys.append("Joker")
        elif not words and "card" in piece:
            keys.append("**")
        elif piece.strip():
            pieces.append(_ranks_and_kinds(words))
    if ([], []) in pieces or any(key in ("name", "base") for key in keys):
        return []
    # "Red 2, 3 and 4" shares its colour, but "7 of clubs, 8 of hearts" shares nothing.
    whole = [bool(ranks and kinds) for ranks, kinds in pieces]
    if any(whole) and not all(whole):
        pieces = [(sum([p[0] for p in pieces], []), sum([p[1] for p in pieces], []))]
    for ranks, kinds in pieces:
        keys += [rank + kind for rank in ranks or ["*"] for kind in kinds or [""]]
    return [key for at, key in enumerate(keys) if key not in keys[:at]]


def _ranks_and_kinds(words: "list[str]") -> "tuple[list[str], list[str]]":
    """Both empty for words that are neither."""
    ranks: list[str] = []
    kinds = []
    for at, word in enumerate(words):
        single = "six" if word == "sixes" else word.rstrip("s")
        if single in _KINDS.split():
            kinds.append(_LETTERS[_KINDS.split().index(single)])
        elif single in "face picture court".split():
            ranks += RANKS[10:]
        elif word[:-1].upper() in RANKS and word[-1] in "shdc" and len(words) == 1:
            return [word[:-1].upper()], [word[-1].upper()]
        elif single in _NAMES.split() or single.upper() in RANKS + ("11", "12"):
            rank = RANKS[_NAMES.split().index(single)] if len(single) > 2 else single.upper()
            run = _run(ranks.pop(), rank) if at and words[at - 1] == "to" and ranks else [rank]
            if not run:
                return [], []
            ranks += run
        elif word != "to" or not ranks or at + 1 == len(words):
            return [], []
    if len(kinds) > 1 or kinds and ("11" in ranks or "12" in ranks):
        return [], []
    return ranks, kinds


def _run(low: str, high: str) -> "list[str]":
    """An ace can stand at either end."""
    order = list(RANKS[1:10] + ("11", "12") if high in ("11", "12") else RANKS)
    if high == "A":
        order.append(order.pop(0))
    return order[order.index(low) : order.index(high) + 1] if low in order else []


def joker_count(value: str) -> "int | None":
    """What a line such as "jokers: 1" asks for. None if it is a rule."""
    words = "0 1 2 3 4 none one two three four no - yes".split()
    word = value.split("#")[0].strip(" .").lower()
    if word.isdigit() and word not in words:
        raise PhraseError("jokers", word)
    return words.index(word) % 5 if word in words and word != "-" else None
