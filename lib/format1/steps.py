"""In format 1 every step is a kind, a word, `who` and an amount. These become core's steps."""

from core.people import ACTOR, NOBODY, POWERS, ROLES
from core.play import age_recent, as_points, charge
from core.restoring import kind_of
from core.steps import drinks
from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.game import Step
    from core.play import Play
    from core.table import Table

    OldStep = tuple[str, str, Any, int]

# By their numbers in a save: each kind's name, the code of its class in core, and what that class
# calls the word, `who` and the amount. It has no use for those with a dash.
KINDS: "Sequence[tuple[str, int, str]]" = (
    ("Show", 0x00, "word who number"),
    ("Over", 0x01, "word who number"),
    ("Ask", 0x02, "word - number"),
    ("Pick", 0x03, "word who -"),
    ("Quiet", 0x04, "word - -"),
    ("Back", 0x06, "- - -"),
    ("Throw", 0x10, "- - dice"),
    ("Spin", 0x11, "- - -"),
    ("Drink", 0x20, "word who units"),
    ("Owed", 0x21, "word shares -"),
    ("Served", 0x22, "word drinks -"),
    ("Relief", 0xF0, "word - -"),
    ("Race", 0x30, "word who units"),
    ("Point", 0x31, "word who units"),
    ("Duel", 0x32, "word who units"),
    ("HandOut", 0x40, "word who units"),
    ("Vote", 0x41, "word who units"),
    ("Lot", 0x12, "word who -"),
    ("Draw", 0x50, "- - -"),
    ("Hold", 0x51, "word who power"),
    ("Role", 0x60, "word who role"),
    ("Cup", 0x52, "word who units"),
    ("Clock", 0x70, "word - topic"),
    ("Rule", 0x71, "word - -"),
    ("Mate", 0x61, "word who -"),
    ("Shake", 0x80, "- - -"),
    ("Peek", 0x81, "word who -"),
    ("Reveal", 0x82, "- - wild_ones"),
    ("Seal", 0x05, "word - -"),
)
INDEXED = {"role": ROLES, "power": POWERS}  # an amount that is an index into names
# These were a question alone. In core each is a cue, and then this step.
QUESTIONS = {"Race": 0x33, "Vote": 0x42}  # Loser and Minority


def to_core(step: "OldStep", table: "Table", play: "Play") -> "list[Step]":
    """A Served is charged here: format 1 charged it when it was left, and core when it is shown."""
    kind, word, who, amount = step
    _, code, names = [row for row in KINDS if row[0] == kind][0]
    make = kind_of(code)
    if kind == "Served":
        return [_serve(word, who, table, play)]
    if kind == "Shake":
        return [make(play.rows[1])]  # `marks`
    if kind == "Peek" and amount != NOBODY:
        return [make(word, looked=_have_looked(table, amount, who))]
    arguments = {}
    values: list[Any] = [word, who, amount]
    for name, value in zip(names.split(), values):
        if name != "-":
            arguments[name] = INDEXED[name][value] if name in INDEXED else value
    return [make(**arguments)]


def _serve(word: str, shares: bytes, table: "Table", play: "Play") -> "Step":
    # Not by way of Owed, which would pour again for a mate who has played a shield.
    age_recent(table, play)
    drunk, points = bytearray(MOST_SEATS), bytearray(MOST_SEATS)
    for person in table.present:
        points[person] = as_points(table, play, person, shares[person])
        drunk[person] = shares[person] - points[person]
        charge(play, person, table.unit, drunk[person], points[person])
    return drinks.Served(word, table.unit, bytes(drunk), bytes(points))


def _have_looked(table: "Table", first: int, holder: int) -> bytes:
    """On a lap of the box that began with `first`."""
    seated = table.seated
    if not (holder < ACTOR and first in seated and holder in seated):
        return b""
    lap = seated[seated.index(first) :] + seated
    return bytes(lap[: lap.index(holder)])
