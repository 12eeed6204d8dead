"""What a test can read off a `Party`, in seats and card names."""

from dataclasses import dataclass

from engine import asides, drinks, seating
from engine import play as records

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]


def _seats(people):
    return [person + 1 if isinstance(person, int) else person for person in people]


@dataclass
class Seen:
    """A prompt, in seats."""

    kind: str
    word: str
    ask: str
    seat: int | None
    amount: int
    choices: list
    cursor: object
    dimmed: list
    lit: list
    drinks: dict
    points: dict
    shields: list
    callers: list
    needed: bool
    most: int
    clock: bool
    topic: int | None

    @classmethod
    def of(cls, prompt):
        same = ("kind", "word", "ask", "amount", "cursor", "needed", "most", "clock", "topic")
        people = ("dimmed", "lit", "shields", "callers")
        return cls(
            seat=None if prompt.seat is None else prompt.seat + 1,
            choices=_seats(prompt.choices) if prompt.by_seat else list(prompt.choices),
            drinks={person + 1: units for person, units, _ in prompt.owed if units},
            points={person + 1: units for person, _, units in prompt.owed if units},
            **{name: getattr(prompt, name) for name in same},
            **{name: _seats(getattr(prompt, name)) for name in people},
        )


class PartyView:
    """The reading half of `Party`, which provides `_table`, `_play` and `_session`."""

    def _by_seat(self, row):
        return {person + 1: row[person] for person in self._table.seated if row[person]}

    turn = property(lambda self: self._play.turn + 1)
    seated = property(lambda self: _seats(self._table.seated))
    present = property(lambda self: _seats(self._table.present))
    may_leave = property(lambda self: _seats(seating.can_leave(self._table)))
    may_step_away = property(lambda self: _seats(seating.can_step_away(self._table)))
    tally = property(lambda self: self._by_seat(self._play.tally))
    points = property(lambda self: self._by_seat(self._play.points))
    losses = property(lambda self: self._by_seat(self._play.score))
    histogram = property(lambda self: list(self._table.histogram))
    calls = property(lambda self: asides.calls(self._session))
    pile = property(lambda self: [DECK[n] for n in self._play.cards_at(records.IN_PILE)])
    discards = property(lambda self: [DECK[n] for n in self._play.cards_at(records.DISCARDED)])

    @property
    def drinks(self):
        """Each penalty that the last press showed, in order."""
        return [prompt.drinks for prompt in self.shown if prompt.kind == "drink"]

    def holders(self, role):
        return _seats(self._play.holders(role))

    @property
    def rule(self):
        """The king's: None, "own", or the number of a suggestion."""
        return {0: None, 1: "own"}.get(self._play.rule, self._play.rule - 2)

    @property
    def held(self):
        held = {}
        for card, holder, _ in asides.held_cards(self._session):
            held.setdefault(holder + 1, []).append(DECK[card])
        return held

    @property
    def thirsty(self):
        """Who is offered water at this prompt."""
        coming = self.prompt.drinks
        return [s for s in self.present if drinks.needs_water(self._play, s - 1, coming.get(s, 0))]

    @property
    def dice(self):
        """The open dice, if any."""
        on_view = self._session.view == records.DICE
        return [die for die in self._play.faces if die] if on_view else None

    @property
    def card(self):
        return DECK[self._play.faces[0]] if self._session.view == records.CARD else None

    @property
    def hidden(self):
        """Everyone's hidden dice, which only a test may see."""
        return self._by_seat([list(self._play.hand(person)) for person in range(12)])

    @property
    def opened(self):
        """The hands that are open to the whole table."""
        return self.hidden if self._session.view in (records.HANDS, records.WILD_HANDS) else {}

    @property
    def counts(self):
        assert self.opened
        return [self._play.count_of(face) for face in range(1, 7)]
