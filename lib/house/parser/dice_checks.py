"""Checks a deck of throws: every turn must be able to end, and every rule to come up."""

from core.play import Play
from core.steps.talk import Show
from games._families.throws import read_throw
from house.parser import MOST_STEPS, of_kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.game import Rules
    from house.deck import Deck
    from house.parser import Faults, Found


def faults(deck: "Deck", keys: "list[str]", throws: "list[str]", found: "Found") -> "Faults":
    """`throws` are those of the deck's own `keys` that a throw can have."""
    for table in _tables(deck.rules, deck.game_class) if throws else ():
        yield from check(table, throws, found)
    # Beside "1 and 2", which is one throw, "4 and 5" is unlikely to mean two sums.
    joined = []
    for key in throws:
        faces = found[key][1].lower().replace("and", "&").replace(" ", "").encode().split(b"&")
        if len(faces) == 2 and all(len(face) == 1 and face in b"123456" for face in faces):
            joined.append(key)
    for key in joined if "+" in "".join(joined) else ():
        if "+" not in key:
            yield key, "pair", found[key][1]
    if "jokers" in found:
        yield "jokers", "cards_only", found["jokers"][1]
    for key in keys:
        for step in of_kind(deck.rules[key], "Guess"):
            from core.steps.guesses import COLOUR, SUIT

            if step.question in (COLOUR, SUIT):
                wording = "guess the suit" if step.question == SUIT else "red or black"
                yield key, "cards_only", wording


def check(rules: "Rules", keys: "list[str]", found: "Found") -> "Faults":
    # Each rule is replaced by one step with its key, so a throw tells which rules it is read by.
    labels: Rules = {key: (Show(key),) for key in rules}
    used, can_end = [], False
    for low in range(1, 7):
        for high in range(low, 7):
            reading = [step.word for step in read_throw(labels, low, high)]
            size = sum([len(rules[key]) for key in reading])
            if size > MOST_STEPS:
                blamed = [key for key in keys if key in reading][-1]
                yield blamed, "steps", str(low) + "+" + str(high)
            used += reading
            can_end = can_end or not size
    if not can_end:
        yield keys[-1], "endless", ""
    for key in keys:
        if key not in used:
            yield key, "hidden", found[key][1]


def _tables(rules: "Rules", game_class: "Any") -> "list[Rules]":
    """The tables of throws that the game's options can lead to.

    Tables whose rules have the same numbers of steps have the same faults, so one stands for all.
    """
    choices = [0]
    for index, (_, values) in enumerate(game_class.OPTIONS):
        choices = [each | value << 3 * index for each in choices for value in range(len(values))]
    game = game_class(None, Play())
    game.RULES = rules
    tables, shapes = [], []
    for options in choices:
        game.play.options = options
        table = game.rules
        shape = {key: len(table[key]) for key in table}
        if shape not in shapes:
            shapes.append(shape)
            tables.append(table)
    return tables
