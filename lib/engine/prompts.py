"""A prompt is all that the table is shown and asked at once. The plain ones are made here."""

from engine import steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Union

    from engine.steps import Step

    Outcome = Union["Prompt", list[Step]]

SUGGESTIONS = 32  # topics, and king's rules, in each language


class Prompt:
    """The defaults stand on the class, so a prompt takes heap only for what it uses."""

    ask = ""
    seat: "int | None" = None  # a person, as are all seats in the engine
    amount = 0
    choices: "Sequence[Any]" = ()
    cursor: "Any" = None
    dimmed: "Sequence[int]" = ()
    needed = False  # it cannot be settled aloud
    most = 1  # seats that a pick takes
    lit: "Sequence[int]" = ()  # whom a cue is about
    owed: "Sequence[tuple[int, int, int]]" = ()  # (person, drinks, points)
    shields: "Sequence[int]" = ()
    callers: "Sequence[int]" = ()  # who may call the buddy
    topic: "int | None" = None
    clock = False
    flows = False  # the next prompt follows by itself
    fresh = False  # the first to show this throw, card or showdown
    repeat = False  # a drink that has been up before
    seen = False  # these two are the UI's
    marked: "tuple[int, ...]" = ()

    def __init__(self, kind: str, word: str, **details: object) -> None:
        self.kind = kind
        self.word = word
        self.by_seat = kind in ("pick", "deal")  # the choices are people
        for name, value in details.items():
            setattr(self, name, value)


def pick(step: "Step", ask: str, people: "Sequence[int]", **details: object) -> "Outcome":
    """A choice among people, or nothing if they have all gone."""
    prompt = Prompt("pick", step.word, ask=ask, choices=people, amount=step.amount, **details)
    return prompt if people else []


def reach(session: "Any", step: "Step") -> "Outcome":
    kind, word, who, amount = step
    game = session.game
    if kind is steps.Ask:
        choices, likeliest = game.offer(step)
        return Prompt("choose", word, ask=word, choices=choices, cursor=likeliest, amount=amount)
    if kind is steps.Pick:
        return pick(step, word, game.candidates(step)[0], needed=True)
    if kind in (steps.Show, steps.Over):
        name = "show" if kind is steps.Show else "over"
        return Prompt(
            name, word, lit=[who] if who < steps.ACTOR else game.people(who), amount=amount
        )
    return []


def leave(game: "Any", step: "Step", answer: "Any") -> "Any":
    return game.answered(step, answer)
