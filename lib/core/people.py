"""Whom a step is about: a person, 0 to 11, or a group that is worked out when it is reached."""

from micropython import const

from core.table import CLOCKWISE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from core.table import Table

    class Cast(Protocol):
        """What the play record says of people."""

        actor: int

        def holders(self, role: str) -> list[int]: ...


ACTOR = 12  # who threw, drew or is asked; any lower number is a person
LEFT = 13
RIGHT = 14
EVERYONE = 15
OTHERS = 16
NOBODY = 17
# A game with house rules works these out itself. OWN_ROLE is the first of a deck's four roles.
NEXT, PREVIOUS, OWN_ROLE = 18, 19, 20
_HOLDERS = const(24)
_ALL_BUT = const(32)
OPPOSITE = 47
_ACTOR_AND = const(48)

# Saves hold indexes into these, so add to them only at the end. They are made from lists because
# the board then shares their strings with other modules.
ROLES = tuple(["lord", "buddy", "madman", "king", "thumb", "question", "three_man"])  # noqa: C409
# A held card has one of these powers.
POWERS = tuple(["token", "shield", "camera", "nose", "toilet"])  # noqa: C409


def holders(role: str) -> int:
    return _HOLDERS + ROLES.index(role)


def all_but(person: int) -> int:
    return _ALL_BUT + person


def actor_and(person: int) -> int:
    return _ACTOR_AND + person


def resolve(who: int, table: "Table", play: "Cast") -> "list[int]":
    """Those present who are meant, in seat order."""
    actor = play.actor
    meant = [actor if who == ACTOR else who]
    is_inverse = who in (EVERYONE, OTHERS) or _ALL_BUT <= who < OPPOSITE
    if is_inverse:  # The list then says who is left out.
        meant = [actor if who == OTHERS else who - _ALL_BUT]
    elif who >= _ACTOR_AND:
        meant = [actor, who - _ACTOR_AND]
    elif who == OPPOSITE:  # Of two who sit across, it is the one to the actor's left.
        meant = table.round_from(actor)
        meant = meant[len(meant) // 2 - 1 :][:1]
    elif who >= _HOLDERS:
        meant = play.holders(ROLES[who - _HOLDERS])
    elif who in (LEFT, RIGHT):
        meant = table.round_from(actor, CLOCKWISE if who == LEFT else -CLOCKWISE)[:1]
    people = []
    for person in table.present:
        if (person in meant) != is_inverse:
            people.append(person)
    return people
