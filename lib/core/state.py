"""A game's own state, under its own names.

    class Perudo(Game):
        last_loser = Number()
        losses = ByPerson()

They read and write like attributes, but the values are in the play record, so they are saved and
undone. All start at 0. Places are given out in the order of declaration, base classes first: once
a game has been released, add to its state only at the end.
"""

from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from core.play import Play

    class HasPlay(Protocol):
        play: Play


class _Field:
    _declared = 0
    most = 255
    name: str  # core.layout sets this and the place.
    place = 0

    def __init__(self) -> None:
        # The board's dicts keep no order, so a class cannot tell which of its fields came first.
        _Field._declared += 1
        self.order = _Field._declared

    def check(self, values: "Sequence[object]") -> None:
        for value in values:
            if not (isinstance(value, (int, bool)) and 0 <= value <= self.most):
                raise ValueError(f"{self.name} holds 0 to {self.most}, not {value}")


class Number(_Field):
    """It holds 0 to 255: a count, a person, or true and false."""

    KIND = "Number"

    def __get__(self, game: "HasPlay", kind: object) -> int:
        return game.play.numbers[self.place]

    def __set__(self, game: "HasPlay", value: int) -> None:
        self.check((int(value),))
        game.play.numbers[self.place] = int(value)


class ByPerson(_Field):
    """It holds 0 to 15 for each person, and goes back to 0 when they leave.

    The board cannot watch the items of a list, so they are checked as each view is made.
    """

    KIND = "ByPerson"
    most = 15

    def __get__(self, game: "HasPlay", kind: object) -> "list[int]":
        return game.play.rows[self.place]

    def __set__(self, game: "HasPlay", values: "list[int]") -> None:
        if len(values) != MOST_SEATS:
            raise ValueError(f"{self.name} needs {MOST_SEATS} values, one for each person")
        self.check(values)
        self.__get__(game, None)[:] = values
