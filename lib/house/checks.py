"""What can be wrong with a deck as a whole, once its rules lie over those of its game."""

from micropython import const

from core.people import NEXT, OWN_ROLE, role_named_by
from core.play import RANKS, Play
from core.steps.talk import Show
from house import MOST_STEPS, MOST_UNITS
from house.deck import is_for_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.game import Rules
    from house.deck import Deck
    from house.parse import Faults, Found, Own

_HOLD = const(0x51)
_CUP = const(0x52)
_FIRST_HOUSE_STEP = const(0xB0)


def faults(deck: "Deck", own: "Own", found: "Found") -> "Faults":
    with_cards = hasattr(deck.game_class, "drawn")
    rules = dict(deck.below)
    rules.update(own)
    # A built-in game may give a role in its own way, as with an election.
    roles = [role_named_by(step.who) for rule in deck.below.values() for step in rule]
    roles += [getattr(step, "role", None) for rule in rules.values() for step in rule]
    keys = sorted(own, key=lambda key: found[key][0])  # The board's dicts keep no order.
    for key in keys[:]:
        if with_cards != is_for_cards(key) and key not in RANKS[1:10]:
            yield key, "dice_only" if with_cards else "cards_only", found[key][1]
            keys.remove(key)
        for step in own[key]:
            if not with_cards and step.CODE in (_HOLD, _CUP):
                yield key, "cards_only", "cup" if step.CODE == _CUP else "keep"
            if step.units > MOST_UNITS and not with_cards and key != "doubles":
                yield key, "amount", "face"
            role = role_named_by(step.who)
            if role and role not in roles:
                is_master = role in ("thumb", "question")
                yield key, "role", role + " master" if is_master else role.replace("_", " ")
        if [step.CODE for step in own[key]].count(_HOLD) > 1:
            yield key, "twice", "keep"
    if not with_cards and keys:
        for table in _tables(rules, deck.game_class):
            yield from _throw_faults(table, keys, found)


def is_plain(deck: "Deck", own: "Own", found: "Found") -> bool:
    """Whether the base game can play the deck as it is."""
    with_cards = hasattr(deck.game_class, "drawn")
    for key in found:
        if key in "jokers topic king".split() or key not in RANKS and is_for_cards(key):
            return False
        for step in own.get(key, ()):
            has_value = with_cards and step.units > MOST_UNITS
            if has_value or step.CODE >= _FIRST_HOUSE_STEP or NEXT <= step.who < OWN_ROLE:
                return False
    return True


def _throw_faults(rules: "Rules", keys: "list[str]", found: "Found") -> "Faults":
    from games._families.throws import read_throw

    # With its own key as each rule's one step, a throw tells which rules it is read by.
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
    """The tables of throws that the game's options can lead to, one for each set of sizes."""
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
