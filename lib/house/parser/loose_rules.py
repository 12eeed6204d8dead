"""What follows a key, if it is more than plain steps: a common name, or an owner's own words."""

from house.parser.common_names import spelt_out
from whole_files import DeckError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from house.deck import Deck
    from house.parser import PhraseError


def read(
    deck: "Deck", words: "list[str]", line: bytes, start: int, text: str
) -> "tuple[str, int, int]":
    """The steps in `text`, and the start and the end of the part of the line to show.

    If the rule is one common name, the deck is told to show it in the box's words.
    """
    end, bars = len(line), line.split(b" # ")[0].count(b"|")
    rule, name = spelt_out(text)
    has_marks = any(mark in text for mark in ": = - – — → ( )".split()) or b"\t" in line[start:]
    if name and bars < 2:
        name, start = "/" + name, line.index(b"|") if bars else end
    elif has_marks and not bars:
        from house.parser.loose_lines import explained

        rule, name, start, end = explained(line, start, rule)
    else:  # A rule with a sentence of its own needs none of the box's words.
        name = ""
    for word in words:
        if name and (word == "@K" or not name.startswith("/cup")):  # Its words speak of kings.
            deck.named[word] = name
    return rule, start, end


def refusal(path: str, number: int, fault: "PhraseError", key: str, text: str) -> DeckError:
    """Words that are no steps are most often meant to be shown, so it says how to write that."""
    error = DeckError(path, number, *fault.args)
    if error.cause in ("word", "step"):
        error.advice = key + ": | " + (text if len(text) < 25 else "...")
    return error
