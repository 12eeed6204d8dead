"""Reads what stands before a line's colon, such as "7", "any 3", "red 2-8" or "J, Q, K".

The result is keys as a game's RULES has them. `read_throw` in games/_families/throws.py and
`keys_for` in games/_families/suits.py describe those.
"""

from micropython import const

from house.parser import RANKS, PhraseError

# These tables are searched and not split, because the board is slow to make a string.
_NAMES = const(" ace two three four five six seven eight nine ten jack queen king ")
_KINDS = const(" spade heart diamond club red black ")
_LETTERS = const("SHDCRB")
_FILLERS = const(" the of card cards any all every each ")
_SIGNS = const("♠ ♥ ♦ ♣ ♤ ♡ ♢ ♧")


def read_keys(typed: str) -> "list[str]":
    """There are none if any part makes no sense. The settings give "name" and "base"."""
    tight = typed.lower().replace(" ", "")
    if tight == "name" or f" {tight} " in " basedon based_on based-on ":
        return ["name" if tight == "name" else "base"]
    if plain := key_of(tight):
        return [plain]
    text = " " + typed.replace("\ufe0f", "").replace("’", "'").replace("'s", "") + " "
    for at, sign in enumerate(_SIGNS.split() if max(text.encode()) > 127 else ()):
        text = text.replace(sign, " of " + _KINDS.split()[at % 4] + " ")
    for word in text.split():
        is_rank = word[:-1] in RANKS
        if is_rank and word[-1] == "s" and not ("red" in text.lower() or "black" in text.lower()):
            raise PhraseError("spades", word)  # "7s" may be the sevens, or the seven of spades.
    text = text.lower()
    for old, new in (("–", " to "), ("-", " to "), (" through ", " to ")):
        text = text.replace(old, new)
    for joint in (" and ", " or ", "/", "&"):
        text = text.replace(joint, " , ")
    keys: list[str] = []
    pieces = []
    for piece in text.split(","):
        tight = piece.replace(" ", "")
        if keys and keys[-1].startswith("any ") and len(tight) == 1:  # "any 1 or 2"
            tight = "any" + tight
        plain = key_of(tight)
        if tight[:3] == "any" and tight[3:].isdigit() and not plain:
            return []
        words = [w for w in piece.split() if f" {w} " not in _FILLERS]
        is_article = words[:1] == ["a"] and " of " not in piece
        if words[:1] == ["two"] and len(words) == 2 and f" {words[1].rstrip('s')} " not in _KINDS:
            return []  # "Two sixes" are not a two and a six.
        if is_article and words[1:2] and f" {words[1]} " in _KINDS + "joker face ":
            words.pop(0)
        if plain and plain not in RANKS:
            keys.append(plain)
        elif " ".join(words) in ("joker", "jokers"):
            keys.append("Joker")
        elif not words and "card" in piece:
            keys.append("**")
        elif piece.strip():
            pieces.append(cards_in(words))
    if ([], []) in pieces:
        return []
    # "Red 2, 3 and 4" shares its colour, but "7 of clubs, 8 of hearts" shares nothing.
    whole = [bool(ranks and kinds) for ranks, kinds in pieces]
    if any(whole) and not all(whole):
        pieces = [(sum([p[0] for p in pieces], []), sum([p[1] for p in pieces], []))]
    for ranks, kinds in pieces:
        keys += [rank + kind for rank in ranks or ["*"] for kind in kinds or [""]]
    if len(keys) == 2 and keys[0] == keys[1] and keys[0] in RANKS[1:6]:
        return []  # "6 and 6" is a throw, which `loose_lines` reads.
    return [key for at, key in enumerate(keys) if key not in keys[:at]]


def cards_in(words: "list[str]") -> "tuple[list[str], list[str]]":
    """The ranks, and the letter of a suit or a colour. Both are empty for any other words."""
    ranks: list[str] = []
    kinds = []
    for at, word in enumerate(words):
        single = "six" if word == "sixes" else word.rstrip("s")
        spaced = f" {single} "
        if spaced in _KINDS:
            kinds.append(_LETTERS[_KINDS.count(" ", 0, _KINDS.index(spaced))])
        elif spaced in " face picture court ":
            ranks += RANKS[10:]
        elif word[:-1].upper() in RANKS and word[-1].upper() in "SHDC" and len(words) == 1:
            return [word[:-1].upper()], [word[-1].upper()]
        elif spaced in _NAMES or single.upper() in RANKS + ("11", "12"):
            rank = single.upper()
            if len(single) > 2:
                rank = RANKS[_NAMES.count(" ", 0, _NAMES.index(spaced))]
            run = between(ranks.pop(), rank) if at and words[at - 1] == "to" and ranks else [rank]
            if not run:
                return [], []
            ranks += run
        elif word != "to" or not ranks or at + 1 == len(words):
            return [], []
    if len(kinds) > 1 or kinds and ("11" in ranks or "12" in ranks):
        return [], []
    return ranks, kinds


def between(low: str, high: str) -> "list[str]":
    """The ranks or sums from `low` to `high`. An ace can stand at either end."""
    order = list(RANKS[1:10] + ("11", "12") if high in ("11", "12") else RANKS)
    if high == "A":
        order.append(order.pop(0))
    return order[order.index(low) : order.index(high) + 1] if low in order and low != high else []


def key_of(typed: str) -> str:
    """The key for one rank or one throw that is typed without spaces. Any other text has none."""
    if typed.upper() in RANKS + ("11", "12"):
        return typed.upper()
    if typed[:-1] == "any" and typed[-1] in "123456":
        return "any " + typed[-1]
    if len(typed) == 3 and typed[1] == "+" and not (typed[0] + typed[2]).strip("123456"):
        return "+".join(sorted(typed.split("+")))
    word = typed.rstrip("s")
    if f" {word} " in " ace jack queen king double ":
        return "doubles" if word[0] == "d" else word[0].upper()
    return ""
