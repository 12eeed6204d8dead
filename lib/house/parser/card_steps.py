"""Reads the steps that end a card of a list. It is loaded in play, for such a card only."""

from micropython import const

from core import placeholders
from core.people import OWN_ROLE, ROLES
from core.steps.prompts import Read
from games._families.mixed import common_steps
from house import LONGEST_CARD
from house.parser import MOST_UNITS, PhraseError, make_step
from house.parser.phrases import open_words, words_of
from house.parser.rules import read_steps
from lines import is_text
from whole_files import DeckError, each_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.game import Step
    from core.placeholders import Drawn
    from house.parser import Draft

_BLOCK = const(512)
_FAULT = const("@!")  # house.prompt_list explains it.
_NEED_A_DECK = const(" Hold Cup Guess Reverse Again Skip Finale Over ")
# Each of these kinds of step is followed by the word of its cue.
_CUES = const("Vote either Race race Clock clock Duel duel Mate mate ")
_PEOPLE = const("you {1} {2} {3} left right")  # What the parser calls those whom a card names.


def read_card(deck: "Any", card: int, drawn: "Drawn | None") -> "list[Step]":
    """Raises DeckError for any fault. A card that is not `drawn` is tried with its extremes."""
    text = deck.parts(card)[1]
    try:
        if len(deck.line) > LONGEST_CARD:
            raise PhraseError("too_long", str(LONGEST_CARD))
        if not is_text(deck.line):
            raise PhraseError("encoding")
        if drawn:
            return _steps(deck, placeholders.filled(text, drawn, _PEOPLE.split()), drawn[3:])
        _steps(deck, _extreme(text, 0), [0] * 4)
        return _steps(deck, _extreme(text, 1), [0] * 4)
    except PhraseError as error:
        raise DeckError(deck.path, _line_number(deck.path, card), *error.args)


def following(deck: "Any", step: Read, drawn: "Drawn") -> "list[Step]":
    """The card's steps, or else the card again, which then says what is wrong with it."""
    try:
        return read_card(deck, drawn[0], drawn)
    except DeckError:
        return [Read(_FAULT, step.card)]


def fault_in(deck: "Any", card: int) -> "DeckError | None":
    try:
        read_card(deck, card, None)
    except DeckError as fault:
        return fault
    return None


def _extreme(text: str, end: int) -> str:
    """The steps with each range at its low or its high end."""
    typed = ""
    for piece in placeholders.split(text):
        if isinstance(piece, int):
            piece = _PEOPLE.split()[piece]
        typed += piece if isinstance(piece, str) else str(piece[end])
    return typed


def _steps(deck: "Any", typed: str, people: "list[int]") -> "list[Step]":
    if not typed or placeholders.lasting(typed.encode()):
        return []
    if steps := common_steps(typed.encode().lower().rstrip(b".!")):
        return steps
    named = {"{1}": people[1], "{2}": people[2], "{3}": people[3]}
    try:
        with open_words():
            drafts = read_steps(typed, "@", named)
    except PhraseError:  # It may still give a role of the list's own, or name its holder.
        for at, name in enumerate(own_roles(deck)):
            named[" ".join(words_of(name))] = OWN_ROLE + at
        with open_words():
            drafts = read_steps(typed, "@", named, deck)
    for draft in drafts:
        if f" {draft[0]} " in _NEED_A_DECK or draft[0] == "Title" and draft[4:]:
            raise PhraseError("step", typed)
        steps.append(make_step(_with_cue(draft)))
        if steps[-1].units > MOST_UNITS:
            raise PhraseError("amount", "face")
    return steps


def _with_cue(draft: "Draft") -> "Draft":
    """A deck's rule has a title and a sentence to say what to do. A card has the box's own."""
    if draft[0] == "Role" and draft[1] != "lord":
        return "Title", "@", draft[2], ROLES.index(draft[1])
    if draft[0] == "Role":  # There can be several lords.
        return "Role", draft[1], draft[2]
    cue = _CUES.partition(draft[0] + " ")[2].partition(" ")[0]
    return (draft[0], cue) + draft[2:] if cue else draft


def own_roles(deck: "Any") -> "Sequence[str]":
    """They are numbered in the order of the file, so that a save means the same by them."""
    if not deck.has_roles:
        deck.has_roles = True
        _find(deck)
    return deck.role_names[len(ROLES) :]  # type: ignore[no-any-return]


def _find(deck: "Any") -> None:
    """Add each role that a card gives to the list's. Faults are told when their card comes."""
    from house.parser import roles

    try:
        with open(deck.path, "rb") as file, open_words():
            for _, start, line in each_line(file):
                steps = line.partition(b"|")[2].lower()
                if b"become" in steps or b" is " in steps or b" are " in steps:
                    typed = deck.parts(start)[1]
                    if not placeholders.lasting(_extreme(typed, 1).encode()):
                        roles.note_roles(deck, typed)
    except OSError:  # The file has gone, and the game ends at the next draw.
        pass


def _line_number(path: str, card: int) -> int:
    """Line ends are counted a block at a time, as reading 5,000 lines would take seconds."""
    feeds = returns = 0
    with open(path, "rb") as file:
        for start in range(0, card, _BLOCK):
            block = file.read(min(_BLOCK, card - start))
            feeds, returns = feeds + block.count(b"\n"), returns + block.count(b"\r")
    return 1 + max(feeds, returns)
