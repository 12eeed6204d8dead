"""The play record: the game, its waiting steps and the tally. This is what undo restores."""

from engine.record import Record
from engine.steps import KINDS, ROLES, Owed, Served, Step

# What lies on the table for all to see.
NOTHING, DICE, CARD, HANDS, WILD_HANDS = range(5)

HAND = 5  # places in `pieces` for each person's hidden dice
DECK = 52  # card n has rank n % 13, aces first, and suit n // 13
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
IN_PILE = 0  # a held card has its holder plus one
DISCARDED = 15


class Play(Record):
    FIELDS = (
        "game:I edition:I options:I seed:16:s counter:I shaken:I lots:B turn:B actor:B view:B "
        "faces:6:B phase:B count:B note:B bid:3:B rule:B pieces:60:N powers:14:N "
        "score:12:N marks:12:N roles:12:B mates:12:N poured:12:B tally:12:H points:12:H period:H "
        "recent:72:s"
    )

    game: int  # the fingerprint of its name, or 0 before the first game
    edition: int  # the fingerprint of a house-rule file's contents
    options: int  # three bits an option: the index of its value
    seed: bytearray
    counter: int  # chance events so far
    shaken: int  # the event that made the hidden hands
    lots: int  # drawn so far, from streams of their own
    turn: int  # who throws, draws or bids next
    actor: int
    view: int
    faces: "list[int]"  # the open dice, or the card
    phase: int  # these four, `score` and `marks` mean what the game wants
    count: int
    note: int
    bid: "list[int]"
    rule: int  # the king's: 0 for none, 1 for their own, or 2 plus the number of a suggestion
    pieces: "list[int]"  # the hidden dice, or where each card is
    powers: "list[int]"  # what a held card of each rank does
    score: "list[int]"
    marks: "list[int]"
    roles: "list[int]"  # a bit a role
    mates: "list[int]"  # people with the same number, other than 0, drink together
    poured: "list[int]"  # units charged since the last throw or card
    tally: "list[int]"
    points: "list[int]"
    period: int  # the ten minutes that `recent` was last brought up to
    recent: bytearray  # units in each of the last six periods, the newest first
    steps: "list[Step]"

    def __init__(self) -> None:
        super().__init__()
        self.steps = []

    def holders(self, role: str) -> "list[int]":
        people = []
        for person, roles in enumerate(self.roles):
            if roles >> ROLES.index(role) & 1:
                people.append(person)
        return people

    def hand(self, person: int) -> "list[int]":
        return list(filter(None, self.pieces[person * HAND : (person + 1) * HAND]))

    def cards_at(self, place: int) -> "list[int]":
        return [card for card in range(DECK) if self.pieces[card] == place]

    def count_of(self, face: int) -> int:
        """How many of a face the opened hands hold, with wilds counted in."""
        wild = self.view == WILD_HANDS and face != 1
        return self.pieces.count(face) + wild * self.pieces.count(1)

    def pack(self) -> bytes:
        words: list[str] = []
        packed = bytearray((len(self.steps),))
        for kind, word, who, amount in self.steps:
            if word not in words:
                words.append(word)
            packed.extend(bytes((KINDS.index(kind), words.index(word), amount)))
            packed.extend(who if kind in (Owed, Served) else bytes((who,)))
        return super().pack() + bytes(packed) + " ".join(words).encode()
