"""Makes an owner's game fail at the line that is to blame, which the board cannot afford."""

from collections.abc import Callable
from typing import Any

ROWS = ("first_row", "second_row", "third_row", "fourth_row")
GIVE_STEPS = ("start", "go", "thrown", "drawn", "answered", "reseated", "call")


class StepsError(ValueError):
    """A method returned what is no list of sound steps. Its call is over, so `code` says which."""

    def __init__(self, method: Any, fault: str) -> None:
        super().__init__(f"{method.__name__}() {fault}")
        self.code = method.__code__


class _CheckedRow(list[int]):
    check: Callable[[list[int]], None]

    def __setitem__(self, place: Any, value: Any) -> None:
        self.check(value if isinstance(place, slice) else [value])
        super().__setitem__(place, value)


def watch(edition: Any) -> Any:
    """The same edition, whose games now check their lists and their steps at once."""
    make = edition.make

    def make_watched(table: Any, play: Any) -> Any:
        game = make(table, play)
        for field in game._rows:
            _watch_row(play, field, getattr(game, field.name))
        for name in GIVE_STEPS:
            if hasattr(getattr(game, name, None), "__code__"):
                setattr(game, name, _giving_steps(getattr(game, name)))
        return game

    edition.make = make_watched
    return edition


def _watch_row(play: Any, field: Any, row: list[int]) -> None:
    checked = _CheckedRow(row)
    checked.check = field.check
    if field.KIND == "Scores":
        play.scores = tuple(checked if each is row else each for each in play.scores)
    else:
        setattr(play, ROWS[field.place], checked)


def _giving_steps(method: Any) -> Callable[..., Any]:
    def call(*values: Any, **details: Any) -> Any:
        steps = method(*values, **details)
        if not isinstance(steps, list) or not all(hasattr(step, "reach") for step in steps):
            raise StepsError(method, f"must return a list of steps, not {steps!r}")
        for step in steps:
            for name, value in zip(step.ARGUMENTS.split(), step.arguments(), strict=True):
                most = 0xFFFF if name == "number" else 0xFF
                if isinstance(value, int) and not 0 <= value <= most:
                    kind = type(step).__name__
                    raise StepsError(method, f"gives {kind} {name}={value}, outside 0 to {most}")
        return steps

    return call
