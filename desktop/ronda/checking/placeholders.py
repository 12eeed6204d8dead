"""Finds what looks like a placeholder on a card and is none, and says what to write."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ronda.offboard import firmware_module

MOST_PLAYERS = 4
PERSON = (
    r"player|name|person|someone|somebody|blank|friend|random|user|other|left|right|spieler|joueur"
    r"|jugador|nombre|alguien|spiller|navn|noen|người|tên|\bp ?\d"
)
AMOUNT = r"sip|drink|shot|amount|number|count|penalt|schluck|trago|slurk|\b(?:n|num)\b|^%[di]$|^\$$"
LOOKALIKE = re.compile(
    r"""\{\{[^{}|]{0,30}\}\} | \[\[\w[^\[\]|]{0,30}\]\]           # {{player}}
    | (?:\$(?=\{[a-z]))?(?:\{|\[(?=\ *\w))[^{}\[\]|]{0,30}[}\]]  # {Spieler}, [name]
    | <\w[\w -]{0,20}(?<!\ )> | \((?:player|name)\ ?\d?\)        # <player>, (name)
    | %s | (?<!\d)%(?:\w+%|\(\w+\)[sd]|(?:\d\$)?[sdi@](?![^\W\d])|\d\b)
    | \{(?:player|someone)\d? | \b(?:player|someone)\ ?\d?\}     # a brace is missing
    | (?<!\w)[$@](?:player|name|someone|p(?=\d))\d? | \b(?:player|blank|name|person)_?\d\b
    | (?<![\d$]\ )(?<!\S)\$(?=\ [^\W\d])                         # drink $ sips
    """,
    re.VERBOSE | re.IGNORECASE,
)
JOINT = re.compile(r" (?:and|or|vs\.?|versus|against|with|[&+]|y|o|og|eller|và|hoặc) ", re.I)


class Lookalike(NamedTuple):
    typed: str
    advice: str
    is_certain: bool = True  # "[laughs]" may well be meant as it stands.


def lookalikes(text: str) -> Iterator[Lookalike]:
    before = None
    for found in LOOKALIKE.finditer(text):
        typed = found[0]
        meaning = _meaning(typed)
        if meaning is None:
            is_aside = typed[0] in "[<" and not re.search(rf"{PERSON}|{AMOUNT}|\d-\d", typed, re.I)
            advice = f"is no placeholder, so it is shown as typed. {_advice(typed)}"
            yield Lookalike(typed, advice, not is_aside)
        elif isinstance(meaning, tuple):
            if tuple(_numbers(typed)) != meaning:
                yield Lookalike(typed, f"has its larger number first. {_advice(typed)}")
        elif typed != "%s":
            is_joined = before and JOINT.fullmatch(text, before.end(), found.start())
            if before and is_joined and _meaning(before[0]) == meaning:
                advice = "names one player twice. For two, write {player2} and {player3}."
                yield Lookalike(text[before.start() : found.end()], advice)
            before = found
    if text.count("%s") > MOST_PLAYERS:
        advice = f"stands here more than {MOST_PLAYERS} times, and a card names no more players. "
        yield Lookalike("%s", advice + "To name one again, write {player} to {player4}.")


def _meaning(typed: str) -> object:
    """What the box takes it for, or None unless all of it is one placeholder."""
    pieces = firmware_module("core.placeholders").split(typed)
    return pieces[1] if pieces[::2] == ["", ""] else None


def _numbers(typed: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", typed)]


def _advice(typed: str) -> str:
    inner, numbers = typed.strip("$@%{}[]<>() ").lower(), _numbers(typed)
    nearest = f"{min(numbers)}-{max(numbers)}" if len(numbers) == 2 else re.sub("[_-]", "", inner)
    if _meaning(f"{{{nearest}}}") is not None:
        return f"Write {{{nearest}}}."
    is_person = re.search(PERSON, inner)
    if len(numbers) == 2 or not is_person and re.search(AMOUNT, typed, re.I):
        return "For a number by chance, write a range of small numbers, such as {2-4}."
    if is_person and numbers and numbers[0] > MOST_PLAYERS:
        return f"A card can name {MOST_PLAYERS} players: write {{player}} to {{player4}}."
    people = "Write {player} for the drawer, or {player2} to {player4} for others"
    return people + ("." if is_person else ", or {2-4} for a number.")
