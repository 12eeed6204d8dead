"""Party cards, from Vietnam. Draw in turn, clockwise, and do what the rank says."""

from engine.steps import (
    ACTOR,
    LEFT,
    POWERS,
    RIGHT,
    ROLES,
    Clock,
    Drink,
    Duel,
    Hold,
    Point,
    Race,
    Role,
    Rule,
)
from games._shared.cards import CardGame


class PartyCards(CardGame):
    FEWEST = 4
    RULES = {
        "A": (Point("point"),),
        "2": (Role("buddy", ACTOR, ROLES.index("buddy")),),
        "3": (Clock("categories"), Race("categories")),
        "4": (Hold("camera", ACTOR, POWERS.index("camera")),),
        "5": (Hold("nose", ACTOR, POWERS.index("nose")),),
        "6": (Hold("shield", ACTOR, POWERS.index("shield")),),
        "7": (Duel("duel"),),
        "8": (Hold("toilet", ACTOR, POWERS.index("toilet")),),
        "9": (Drink("yourself"),),
        "10": (Role("madman", ACTOR, ROLES.index("madman")),),
        "J": (Drink("left", LEFT),),
        "Q": (Drink("right", RIGHT),),
        "K": (Role("king", ACTOR, ROLES.index("king")), Rule("king")),
    }


GAME = PartyCards
