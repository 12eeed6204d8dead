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
    def __init__(self, who: int = ACTOR) -> None:
        self._usual_who = who
        KINDS.append(self)

    def __call__(self, word: str = "", who: "int | bytes | None" = None, amount: int = 1) -> Step:
        return Step(self, word, self._usual_who if who is None else who, amount)


# These happen by themselves.
Throw = Kind()  # `amount` dice, in the open
Draw = Kind()
Spin = Kind()  # chance picks whose turn it is
Lot = Kind(EVERYONE)  # chance points at someone, and the next throw stays what it was
Shake = Kind()  # everyone gets as many hidden dice as their `play.marks` says
Reveal = Kind()  # opens the hands; `amount` is 1 when ones are wild
Seal = Kind()  # undo stops here
Quiet = Kind()  # asks for something that the box must not give away
Role = Kind()  # `amount` is an index into ROLES
Hold = Kind()  # `amount` is an index into POWERS
Cup = Kind()  # the last card of its rank costs `amount`
Drink = Kind()

# These come up as prompts.
Show = Kind(NOBODY)
Clock = Kind()  # three seconds a seat; `amount` is 1 to suggest a topic
Race = Kind(EVERYONE)  # who lost?
Point = Kind(EVERYONE)  # who was named?
Vote = Kind(EVERYONE)  # who were the minority?
Duel = Kind(OTHERS)  # against whom, and then who lost?
Mate = Kind(OTHERS)
HandOut = Kind(OTHERS)
Rule = Kind()
Peek = Kind()  # `amount` is who began the lap, or NOBODY for a single look
Ask = Kind()  # a choice among what the game offers
Pick = Kind(EVERYONE)  # a seat that the game needs to know
Over = Kind(NOBODY)

# The engine's own. In the first two, `who` is twelve bytes: the units of each person.
Owed = Kind()  # gifts, not yet shown
Served = Kind()  # a drink that is on show, and is charged when it is left
Relief = Kind()  # which of several drinkers plays a shield, or calls the buddy?
Back = Kind()  # the end of something entered out of turn
