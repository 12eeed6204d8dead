"""What a step puts before the table."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


class Prompt:
    """All that the table is shown and asked at once. Once it is put up, it never changes.

    The defaults stand on the class, so a prompt takes heap only for what it uses.
    """

    ask = ""  # the key of the question's text
    seat: "int | None" = None  # who threw, drew or is asked; like all seats here, it is a person
    chooser: "int | None" = None  # whose decision it is, or None if anyone can tell the answer
    answerers: "Sequence[int]" = ()  # who may answer, besides the table
    waiting_for: "Sequence[int]" = ()  # who has yet to answer, when all of them must
    options: "Sequence[Any]" = ()  # what each of those chooses among, in a secret vote
    number = 0  # the units at stake, or whatever else its words count
    choices: "Sequence[Any]" = ()
    likeliest: "Any" = None  # the choice to preselect, or None if a stray GO must not choose
    final: "Sequence[Any]" = ()  # the choices that undo cannot take back
    dimmed: "Sequence[int]" = ()  # people who can be chosen, but by custom are not
    most = 1  # how many seats a pick takes
    lit: "Sequence[int]" = ()  # whom a cue is about
    given: "Sequence[int]" = ()  # who has had a gift from this hand-out
    owed: "Sequence[tuple[int, int, int]]" = ()  # (person, drinks, points)
    unit = 0  # the unit of those drinks
    shields: "Sequence[int]" = ()  # who can play a shield
    callers: "Sequence[int]" = ()  # who may call the buddy
    place: "Sequence[int]" = ()  # which card of its rank this is, and how many there are
    topic: "int | None" = None
    ideas: "Sequence[int]" = ()  # the list of suggestions, its length, and the place reached in it
    card: "int | None" = None  # the card to read out, from a pile of prompts
    drawn: "Any" = None  # what is filled in on that card, as core.placeholders describes it
    clock: "Sequence[int]" = ()  # who gets three seconds, in order
    racers: "Sequence[int]" = ()
    kept: "Sequence[int] | None" = None  # the places of the kept dice, where dice can be kept
    left: int  # how many throws remain there
    allows_peek = False  # Whoever has hidden dice may look at them again.
    aloud = False  # The table can settle it aloud. With asking off, it is asked only if `needed`.
    task = ""  # the key of such a question, on the cue that has taken its place
    needed = False  # It cannot be skipped as settled aloud.
    counts_down = False  # Everyone acts at once, on the box's count.
    stays = False  # It must be read, so it never leaves by itself.
    flows = False  # The next prompt follows by itself.
    leads_on = False  # It asks for something to be done, and GO says that it has been.
    last = False  # No step waits behind it.
    throws = False  # GO throws, draws or spins.
    fresh = False  # It is the first to show this throw, card or showdown.
    repeat = False  # It has been up before.
    earlier = False  # It has been up before, and what it said has been done.

    def __init__(self, kind: str, word: str, **details: object) -> None:
        self.kind = kind
        self.word = word
        self.by_seat = kind in ("pick", "deal")  # The choices are people.
        for name, value in details.items():
            setattr(self, name, value)
