"""Places for a game's `core.state` fields. Only the start of a game needs this module.

It knows the fields by their KIND, so that a game without any never loads core.state.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.play import Play


def lay_out(game_class: type, play: "Play", taken: "Sequence[int]" = (0, 0)) -> "list[int]":
    """Give each of a class's fields its place. Raises ValueError if the record has too few.

    `taken` counts the numbers and the rows that are in use already. The new counts are returned,
    so that the state of house rules can follow that of their game.
    """
    declared: list[Any] = []
    classes, counts = [game_class], []
    for each in classes:  # The board has no __mro__, so the list grows as it is walked.
        declared += each.__dict__.values()
        classes += [base for base in each.__bases__ if base not in classes and base is not object]
    for kind, place, room in zip(("Number", "ByPerson"), taken, (play.numbers, play.rows)):
        fields = [field for field in declared if getattr(field, "KIND", "") == kind]
        for field in sorted(fields, key=lambda field: field.order):
            field.place = place
            place += 1
        if place > len(room):
            raise ValueError(f"a game can have {len(room)} of {kind}")
        counts.append(place)
    return counts
