"""The vocabulary that every game and house rule is written in.

`Drink("seven", LEFT)` makes a step, and `step.kind is Drink` recognises it. A step's `word` is the
key of its texts and icon, `who` is a person or one of the groups below, and `amount` is in units
unless its kind says otherwise. docs/new-game.md describes each kind.
"""

from collections import namedtuple

# People are 0 to 11. These groups are worked out when the step is reached.
ACTOR = 12  # who threw, drew or is asked
LEFT = 13
RIGHT = 14
EVERYONE = 15
OTHERS = 16
NOBODY = 17
HOLDERS = 24  # plus an index into ROLES
ALL_BUT = 32  # plus a person
ACTOR_AND = 48  # plus a person

# Saves hold indexes into these two, and into KINDS: add only at the end.
ROLES = ("lord", "buddy", "madman", "king", "thumb", "question", "three_man")
POWERS = ("token", "shield", "camera", "nose", "toilet")

Step = namedtuple("Step", ("kind", "word", "who", "amount"))
KINDS: "list[Kind]" = []


class Kind:
    """`family` is the engine module that carries such steps out, and is loaded when one comes up.

    It has `reach(session, step)`, which gives a prompt or else the steps that take this one's
    place, and `leave(game, step, answer)`, which gives those that follow from an answer.
    """

    def __init__(self, family: str, who: int = ACTOR) -> None:
        self.family = family
        self.who = who
        KINDS.append(self)

    def __call__(self, word: str = "", who: "int | bytes | None" = None, amount: int = 1) -> Step:
        return Step(self, word, self.who if who is None else who, amount)


Show = Kind("prompts", NOBODY)
Over = Kind("prompts", NOBODY)
Ask = Kind("prompts")  # a choice among what the game offers
Pick = Kind("prompts", EVERYONE)  # a seat that the game needs to know
Quiet = Kind("prompts")  # asks for something that the box must not give away
Back = Kind("prompts")  # the end of something entered out of turn

Throw = Kind("chance")  # `amount` dice, in the open
Spin = Kind("chance")  # chance picks whose turn it is

# In Owed and Served, `who` is twelve bytes: the units of each person.
Drink = Kind("drinks")
Owed = Kind("drinks")  # gifts, not yet shown
Served = Kind("drinks")  # on show, and charged when it is left
Relief = Kind("relief")  # which of several drinkers plays a shield, or calls the buddy?

Race = Kind("races", EVERYONE)  # who lost?
Point = Kind("races", EVERYONE)  # who was named?
Duel = Kind("races", OTHERS)  # against whom, and then who lost?

HandOut = Kind("gifts", OTHERS)
Vote = Kind("gifts", EVERYONE)  # who were the minority?
Lot = Kind("lots", EVERYONE)  # chance points at someone, and the next throw stays what it was

Draw = Kind("cards")
Hold = Kind("cards")  # `amount` is an index into POWERS
Role = Kind("cards")  # `amount` is an index into ROLES
Cup = Kind("cards")  # the last card of its rank costs `amount`
Clock = Kind("cards")  # three seconds a seat; `amount` is 1 to suggest a topic
Rule = Kind("cards")
Mate = Kind("mates", OTHERS)

Shake = Kind("hands")  # everyone gets as many hidden dice as their `play.marks` says
Peek = Kind("hands")  # `amount` is who began the lap, or NOBODY for a single look
Reveal = Kind("hands")  # opens the hands; `amount` is 1 when ones are wild
Seal = Kind("hands")  # undo stops here
