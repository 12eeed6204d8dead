"""Checks a deck as a whole, and notes on it what its rules need beyond their base game."""

from micropython import const

from core.people import NEXT, PREVIOUS, role_named_by
from core.play import DECK, RANKS, Play
from core.steps.talk import Show
from house.parser import MOST_STEPS, MOST_UNITS, of_kind
from house.parser.keys import is_for_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from core.game import Rules
    from house.deck import Deck

    # For each key, the number of its line and the key as it was typed.
    Found = dict[str, tuple[int, str]]
    # Each fault is the key of the line to blame, a cause and a detail.
    Faults = Iterator[tuple[str, str, str]]

_MOST_TIMED = const(3)


def check(deck: "Deck", keys: "list[str]", found: "Found") -> "Faults":
    """`keys` are those of the deck's own rules, in the order of the file."""
    game_class: Any = deck.game_class
    with_cards, rules = hasattr(game_class, "drawn"), deck.rules
    every_step = [step for rule in rules.values() for step in rule]
    # A built-in game may give a role in its own way, as with an election.
    roles = [role_named_by(step.who) for rule in game_class.RULES.values() for step in rule]
    roles += [getattr(step, "role", None) for step in every_step]
    fitting, timed = [], []
    for key in keys:
        rule = rules[key]
        if with_cards == is_for_cards(key) or key in RANKS[1:10]:
            fitting.append(key)
        else:
            yield key, "dice_only" if with_cards else "cards_only", found[key][1]
        if not with_cards:
            yield from _card_steps_with_dice(key, rule)
        elif key not in RANKS or of_kind(rule, "Guess"):
            deck.has_suits = True
        for step in rule:
            if step.units > MOST_UNITS and with_cards:
                deck.has_suits = True
            if step.who in (NEXT, PREVIOUS) or of_kind([step], "Reverse Again Skip"):
                deck.has_turns = True
            role = role_named_by(step.who)
            if role and role not in roles:
                is_master = role in ("thumb", "question")
                yield key, "role", role + " master" if is_master else role.replace("_", " ")
        if len(of_kind(rule, "Hold")) > 1:
            yield key, "twice", "keep"
        for step in of_kind(rule, "Title"):
            deck.has_titles = True
            if step.turns + step.rounds and step.title not in timed:
                timed.append(step.title)
                if len(timed) > _MOST_TIMED:
                    yield key, "timed", str(_MOST_TIMED)
    deck.timed = timed
    if with_cards and (deck.has_suits or deck.jokers):
        deck.has_suits = True
        yield from _card_faults(rules, keys, found)
    elif not with_cards:
        for table in _tables(rules, game_class) if fitting else ():
            yield from _throw_faults(table, fitting, found)
        if "jokers" in found:
            yield "jokers", "cards_only", found["jokers"][1]
    for kind, wording, users in (
        ("topic", "clock with a topic", [s for s in of_kind(every_step, "Clock") if s.topic]),
        ("king", "make a rule", of_kind(every_step, "Rule")),
    ):
        if kind in found and kind not in deck.ideas:
            yield kind, "empty", found[kind][1]
        elif kind in found and not users:
            yield kind, "unused", wording
    if deck.has_turns or deck.has_titles:
        try:
            deck.make(None, Play())  # type: ignore[arg-type]
        except ValueError:  # An owner's game has used up the room for state.
            yield "base", "base", deck.base


def _card_steps_with_dice(key: str, rule: "Any") -> "Faults":
    for step in rule:
        if of_kind([step], "Hold Cup"):
            yield key, "cards_only", "keep" if hasattr(step, "power") else "cup"
        if step.units > MOST_UNITS and key != "doubles":
            yield key, "amount", "face"
    for step in of_kind(rule, "Guess"):
        from core.steps.guesses import COLOUR, SUIT

        if step.question in (COLOUR, SUIT):
            yield key, "cards_only", "guess the suit" if step.question == SUIT else "red or black"


def _card_faults(rules: "Rules", keys: "list[str]", found: "Found") -> "Faults":
    from games._families.suits import keys_for

    powers: dict[int, str] = {}  # The save has room for one power for each rank.
    keepers = [key for key in keys if of_kind(rules[key], "Hold")]
    for card in range(DECK):
        reading = keys_for(rules, card)
        blamed = [key for key in keys if key in reading]
        steps = [step for key in reading for step in rules.get(key, ())]
        if blamed and len(steps) > MOST_STEPS:
            yield blamed[-1], "steps", " + ".join([found[key][1] for key in blamed])
        for step in of_kind(steps, "Hold") if keepers else ():
            if powers.setdefault(card % 13, step.power) != step.power:
                yield ([key for key in blamed if key in keepers] or keepers)[-1], "powers", ""
    for step in rules.get("Joker", ()):
        needs_rank = step.units > MOST_UNITS and "/" not in step.word or of_kind([step], "Cup")
        for guess in of_kind([step], "Guess"):
            from core.steps.guesses import HEIGHT

            needs_rank = guess.question == HEIGHT
        if needs_rank:
            yield "Joker", "joker", ""


def _throw_faults(rules: "Rules", keys: "list[str]", found: "Found") -> "Faults":
    from games._families.throws import read_throw

    # Each rule is replaced by one step with its key, so a throw tells which rules it is read by.
    labels: Rules = {key: (Show(key),) for key in rules}
    used, can_end = [], False
    for low in range(1, 7):
        for high in range(low, 7):
            reading = [step.word for step in read_throw(labels, low, high)]
            size = sum([len(rules[key]) for key in reading])
            if size > MOST_STEPS:
                yield [key for key in keys if key in reading][-1], "steps", f"{low}+{high}"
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
