"""Kings, or Ring of Fire. Draw in turn; each king pours into the cup, and the fourth drinks it."""

from engine.steps import (
    ACTOR,
    EVERYONE,
    OTHERS,
    ROLES,
    Cup,
    Drink,
    Mate,
    Point,
    Race,
    Role,
    Rule,
    Show,
)
from games._shared.cards import CardGame


class Kings(CardGame):
    STATE = ("turn", "thumb", "question", "held", "cards_left", "tally")
    RULES = {
        "A": (Drink("waterfall", EVERYONE),),
        "2": (Point("you", OTHERS),),
        "3": (Drink("me"),),
        "4": (Race("floor"),),
        "5": (Role("thumb", ACTOR, ROLES.index("thumb")),),
        "6": (Drink("toast", EVERYONE),),
        "7": (Show("heaven"),),
        "8": (Mate("mate"),),
        "9": (Race("rhyme"),),
        "10": (Race("categories"),),
        "J": (Role("rule", ACTOR, ROLES.index("king")), Rule("rule")),
        "Q": (Role("question", ACTOR, ROLES.index("question")),),
        "K": (Cup("cup", amount=3),),  # a unit for each king who poured
    }


GAME = Kings
