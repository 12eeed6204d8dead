"""The steps that end a card of a list, and a card's faults. It is loaded only for such a card."""

from micropython import const

from core.unpacking import kind_of
from heap import unload_named
from house import MOST_UNITS, DeckError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Step
    from house.list_lines import Parts
    from house.phrases import Plan

_CARD_STEPS = const(5)  # the number of their family
_BLOCK = const(512)


def steps_of(path: str, card: int, parts: "Parts", someone: int) -> "list[Step]":
    """Raises DeckError."""
    try:
        plans = plans_of(parts, someone)
    except ValueError as error:
        raise DeckError(path, _line_number(path, card), *error.args)
    finally:  # The parser makes way for the steps.
        unload_named("house.phrases house.vocabulary")
    return [kind_of(plan[0])(*plan[1:]) for plan in plans]


def plans_of(parts: "Parts", someone: int) -> "list[Plan]":
    """Raises ValueError, with the cause and the detail of a DeckError."""
    _, steps, fault = parts
    if fault:
        raise ValueError(*fault)
    if not steps:
        return []
    from house.phrases import PhraseError, read_plans

    text = steps.lower()
    for place, who in (("player", "you"), ("left", "left"), ("right", "right")):
        text = text.replace("{" + place + "}", who)
    try:
        plans = read_plans(text, "@", None, [("{someone}", someone)])
    except PhraseError as error:
        raise ValueError(*error.args[:2])
    for plan in plans:
        if plan[0] >> 4 == _CARD_STEPS:
            raise ValueError("step", steps)
        if max([0] + [each for each in plan[3:] if isinstance(each, int)]) > MOST_UNITS:
            raise ValueError("amount", "face")
    return plans


def _line_number(path: str, card: int) -> int:
    """Line ends are counted by the block, which is quick enough for the longest file."""
    feeds = returns = 0
    with open(path, "rb") as file:
        for start in range(0, card, _BLOCK):
            block = file.read(min(_BLOCK, card - start))
            feeds, returns = feeds + block.count(b"\n"), returns + block.count(b"\r")
    return 1 + max(feeds, returns)
