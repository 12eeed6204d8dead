"""Kings, or Ring of Fire. Draw in turn; each king pours into the cup, and the fourth drinks it."""

from engine.steps import (
    ACTOR,
    EVERYONE,
    OTHERS,
    ROLES,
    Clock,
    Cup,
    Drink,
    Mate,
    Point,
    Race,
    Role,
    Rule,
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
        "7": (Race("heaven"),),
        "8": (Mate("mate"),),
        "9": (Clock("rhyme", amount=0), Race("rhyme")),
        "10": (Clock("categories"), Race("categories")),
        "J": (Role("rule", ACTOR, ROLES.index("king")), Rule("rule")),
        "Q": (Role("question", ACTOR, ROLES.index("question")),),
        "K": (Cup("cup", amount=3),),  # a unit for each king who poured
    }


GAME = Kings
