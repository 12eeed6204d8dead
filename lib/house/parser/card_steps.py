"""Reads the steps that end a card of a list. It is loaded in play, for such a card only."""

from micropython import const

from house.parser import MOST_UNITS, PhraseError, make_step, needs_a_card
from house.parser.phrases import open_words
from house.parser.rules import read_steps
from house.pasted import LONGEST_CARD
from lines import is_text
from whole_files import DeckError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Step

_BLOCK = const(512)


def read_card(path: str, card: int, line: bytes, text: str, someone: int) -> "list[Step]":
    """`text` is what follows the bar in the card's `line`. Raises DeckError for any fault."""
    try:
        if len(line) > LONGEST_CARD:
            raise PhraseError("too_long", str(LONGEST_CARD))
        if not is_text(line):
            raise PhraseError("encoding")
        typed = text.lower().replace("{player}", "you")
        for side in ("left", "right"):
            typed = typed.replace("{" + side + "}", side)
        with open_words():
            drafts = read_steps(typed, "@", {"{someone}": someone}) if text else []
        if needs_a_card(drafts):
            raise PhraseError("step", text)
        steps = list(map(make_step, drafts))
        for step in steps:
            if step.units > MOST_UNITS:
                raise PhraseError("amount", "face")
        return steps
    except PhraseError as error:
        raise DeckError(path, _line_number(path, card), *error.args)


def _line_number(path: str, card: int) -> int:
    """Line ends are counted a block at a time, as reading 5,000 lines would take seconds."""
    feeds = returns = 0
    with open(path, "rb") as file:
        for start in range(0, card, _BLOCK):
            block = file.read(min(_BLOCK, card - start))
            feeds, returns = feeds + block.count(b"\n"), returns + block.count(b"\r")
    return 1 + max(feeds, returns)
