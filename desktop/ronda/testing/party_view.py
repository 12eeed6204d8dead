"""What a test can read off a `Party`, in seats and card names."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from core import starting
from core.engine import TABLE
from core.options import value_of
from core.play import DISCARDED, IN_PILE, NO_RULE
from core.prompt import Prompt
from core.shuffle import FIRST_SUGGESTED_RULE, OWN_RULE
from core.steps.cards import cards_at

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]
WITH_JOKERS = DECK + [f"Joker{n}" for n in "1234"]


def _seats(people: Iterable[Any]) -> list[Any]:
    return [person + 1 if isinstance(person, int) else person for person in people]


@dataclass
class Seen:
    """A prompt, in seats. At a peek, `seat` is the first of those who have yet to look."""

    kind: str
    word: str
    ask: str
    seat: Any  # It is None in a game without turns.
    amount: int
    choices: list[Any]
    likeliest: Any
    dimmed: list[Any]
    lit: list[Any]
    drinks: dict[int, int]
    points: dict[int, int]
    shields: list[Any]
    callers: list[Any]
    needed: bool
    most: int
    clock: list[Any]
    racers: list[Any]
    topic: int | None
    throws: bool

    @classmethod
    def of(cls, prompt: Prompt) -> Self:
        same = ("kind", "word", "ask", "needed", "most", "topic", "throws")
        people = ("dimmed", "lit", "shields", "callers", "clock", "racers")
        person = prompt.waiting_for[0] if prompt.waiting_for else prompt.seat
        fields = {name: getattr(prompt, name) for name in same}
        fields |= {name: _seats(getattr(prompt, name)) for name in people}
        return cls(
            seat=None if person is None else person + 1,
            amount=prompt.number,
            likeliest=_seats([prompt.likeliest])[0] if prompt.by_seat else prompt.likeliest,
            choices=_seats(prompt.choices) if prompt.by_seat else list(prompt.choices),
            drinks={person + 1: units for person, units, _ in prompt.owed if units},
            points={person + 1: units for person, _, units in prompt.owed if units},
            **fields,
        )


class PartyView:
    """The reading half of `Party`. All but the pile and the discards come from views and offers."""

    engine: Any
    prompt: Seen  # The box rests on this one.
    shown: list[Seen]  # The last press led through these.

    view = property(lambda self: self.engine.view)
    record = property(lambda self: self.engine.play)  # for what no view may tell
    is_aside = property(lambda self: self.engine.aside > 0)

    def option(self, name: str) -> Any:
        return value_of(
            self.engine.edition.game_class.OPTIONS, starting.last_options(self.engine), name
        )

    def offered(self, verb: str, who: int = TABLE) -> list[Any]:
        return list(self.engine.offers(verb, who))

    def _details(self, verb: str) -> list[Any]:
        return [action[1] for action in self.offered(verb)]

    def _by_seat(self, row: Sequence[int] | Mapping[int, Any]) -> dict[int, Any]:
        return {person + 1: row[person] for person in self.view.seated if row[person]}

    def _cards_at(self, place: int) -> list[str]:
        return [WITH_JOKERS[card] for card in cards_at(self.record, place)]

    turn = property(lambda self: self.view.turn + 1)
    seated = property(lambda self: _seats(self.view.seated))
    present = property(lambda self: _seats(self.view.present))
    thirsty = property(lambda self: _seats(self.view.thirsty))
    may_leave = property(lambda self: _seats(self._details("leave")))
    may_step_away = property(lambda self: _seats(self._details("step_away")))
    calls = property(lambda self: self._details("call"))
    tally = property(lambda self: self._by_seat(self.view.tally))
    points = property(lambda self: self._by_seat(self.view.points))
    losses = property(lambda self: self._by_seat(self.view.facts.get("losses", [0] * 12)))
    scores = property(lambda self: self._by_seat(self.view.facts["scores"]))
    histogram = property(lambda self: list(self.engine.table.histogram))
    pile = property(lambda self: self._cards_at(IN_PILE))
    discards = property(lambda self: self._cards_at(DISCARDED))

    @property
    def drinks(self) -> list[dict[int, int]]:
        """Each penalty that the last press showed, in order."""
        return [prompt.drinks for prompt in self.shown if prompt.kind == "drink"]

    @property
    def poured(self) -> list[tuple[str, dict[int, int]]]:
        """The rule and the drinks of each penalty of this throw or card that has been left."""
        return [
            (word, {person + 1: drinks for person, drinks, _ in owed if drinks})
            for word, _, owed, _ in self.view.poured
        ]

    def holders(self, role: str) -> list[Any]:
        return sorted(_seats([who for held, who in self.view.roles if held == role]))

    @property
    def rule(self) -> int | str | None:
        """The king's: None, "own", or the number of a suggestion."""
        rule = self.view.rule
        return {NO_RULE: None, OWN_RULE: "own"}.get(rule, rule - FIRST_SUGGESTED_RULE)

    @property
    def held(self) -> dict[int, list[str]]:
        held: dict[int, list[str]] = {}
        for card, holder, _ in self.view.held:
            held.setdefault(holder + 1, []).append(WITH_JOKERS[card])
        return held

    @property
    def dice(self) -> list[int] | None:
        """The open dice, if any."""
        return list(self.view.dice) or None

    @property
    def card(self) -> str | None:
        return None if self.view.card is None else WITH_JOKERS[self.view.card]

    @property
    def hidden(self) -> dict[int, Any]:
        """Everyone's hidden dice, each from its owner's view."""
        return self._by_seat({p: list(self.engine.view_for(p).hand) for p in self.view.seated})

    @property
    def opened(self) -> dict[int, list[int]]:
        """The hands that are open to the whole table."""
        return {person + 1: list(dice) for person, dice in self.view.hands}

    @property
    def counts(self) -> list[int]:
        assert self.opened
        return list(self.view.counts)
