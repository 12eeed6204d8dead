"""A game whose cards name people, end in steps, or make a rule that lasts for some cards.

The play record's `pieces` hold up to four cards, the oldest first: the three rules in force, and
the card that was drawn last. Each is the list of numbers that core.placeholders describes.
"""

from micropython import const

from core import placeholders
from core.game import take
from core.people import LEFT, NEXT, PREVIOUS, RIGHT
from core.state import ByPerson
from core.steps.prompts import Ending, MostFingers, Read, WhoPays
from core.steps.talk import Back, Over
from games._families.prompts import PromptGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.game import Step
    from core.placeholders import Drawn
    from core.prompt import Prompt

_NIBBLES = const(b"\5\2\2\1\1\1\1\1\1")  # Each number of a card takes so many in `pieces`.
_STATE = const(1)  # These are places among those numbers.
_PEOPLE = const(3)
# These are the states of a card. A rule with more cards to come has _LAST plus their count.
_PLAIN = const(1)
_ENDED = const(2)  # The table has yet to be told.
_LAST = const(3)
_MOST_RULES = const(3)
_PLAYERS = const(4)
_UNNAMED = const(15)
_MOST_TIMES = const(15)
_MOST_UNITS = const(12)
# These are groups, as a step's `who`.
_NAMED = const(100)  # those whom the card names, or else its reader
_RIVALS = const(101)  # those whom it names if they are several, or else everyone


def common_steps(typed: bytes) -> "list[Step]":
    """The steps that need no parser, or else none. `typed` is in small letters."""
    if typed == b"dare":
        return [WhoPays("dare", "dare", _NAMED)]
    if typed == b"who has":
        return [WhoPays("has_done", "who_has")]
    if typed == b"most likely":
        return [MostFingers("most_fingers")]
    if typed == b"loser drinks":
        return [WhoPays("race", "loser", _RIVALS)]
    if typed == b"clock, loser drinks":
        return [WhoPays("clock", "loser")]
    units = typed[9:] if typed.startswith(b"hand out ") else b""
    if typed == b"thumbs" or units.isdigit() and 0 < int(units) <= _MOST_UNITS:
        from core.steps.gifts import HandOut, Vote

        return [HandOut("prompt", units=int(units)) if units else Vote("either")]
    return []


class MixedGame(PromptGame):
    STATE = ("turn", "tally", "lasting")
    CALLS = ("lasting",)
    WORD = "prompt"

    deck: "Any"  # Its edition, whose `parts(card)` gives a card's text and its steps as typed.

    counts = ByPerson()  # How much more often chance has named each than it has anyone present.

    def cards(self) -> "list[Drawn]":
        pieces, at, cards = self.play.pieces, 0, []
        while at < len(pieces):
            drawn = []
            for size in _NIBBLES:
                number = 0
                for nibble in pieces[at : at + size]:
                    number = number << 4 | nibble
                drawn.append(number)
                at += size
            if not drawn[_STATE]:
                break
            cards.append(drawn)
        return cards

    def pack(self, cards: "list[Drawn]") -> None:
        pieces = self.play.pieces = bytearray(len(self.play.pieces))
        at = 0
        for drawn in cards:
            for number, size in zip(drawn, _NIBBLES):
                for shift in range(4 * size - 4, -4, -4):
                    pieces[at] = number >> shift & 15
                    at += 1

    def hand_seen_by(self, person: int) -> "list[int]":
        return []

    def named(self, drawn: "Drawn", people: "Sequence[int]") -> "list[int]":
        """Those of these people whom the card names, in the order of their placeholders."""
        named = []
        for person in drawn[_PEOPLE:]:
            if person in people and person not in named:
                named.append(person)
        return named

    def people(self, who: int) -> "list[int]":
        """Play always goes to the left."""
        if who in (_NAMED, _RIVALS):
            present = self.table.present
            named = self.named(self.cards()[-1], present) or [self.play.actor]
            is_open = who == _RIVALS and len(named) < 2
            return present if is_open else sorted(named, key=self.table.order.index)
        return super().people(LEFT if who == NEXT else RIGHT if who == PREVIOUS else who)

    def _places(self, card: int) -> "set[object]":
        """Among these are the meanings of the placeholders on a card."""
        text, steps = self.deck.parts(card)
        return set(placeholders.split(text) + placeholders.split(steps))

    def fits(self, card: int) -> bool:
        return len(self._places(card) & set(range(1, _PLAYERS))) < len(self.table.present)

    def draw(self, card: int) -> "Drawn":
        """Chance picks among those whom it has picked least often."""
        actor, places, counts = self.play.actor, self._places(card), self.counts
        others = self.table.round_from(actor)[:-1]
        people = [actor] * _PLAYERS + [others[0], others[-1]]
        for place in range(len(people)):
            if place not in places:
                people[place] = _UNNAMED
        for place in range(1, _PLAYERS):
            if place in places:
                ranks: dict[int, list[int]] = {}
                for person in others:  # Nobody is named twice while there is anyone else.
                    times = (person in people) + (person in people[:_PLAYERS])
                    ranks.setdefault(times * (_MOST_TIMES + 1) + counts[person], []).append(person)
                people[place] = person = take(self, ranks[min(ranks)], stream=place)[0]
                counts[person] = min(counts[person] + 1, _MOST_TIMES)
        fewest = counts[actor]
        for person in others:
            fewest = min(fewest, counts[person])
        for person, times in enumerate(counts):
            counts[person] = max(0, times - fewest)
        return [card, _PLAIN, take(self, range(256))[0]] + people

    def typed(self, drawn: "Drawn") -> bytes:
        """A card's steps in small letters, with its numbers filled in."""
        steps = self.deck.parts(drawn[0])[1]
        return placeholders.filled(steps, drawn).encode().lower().rstrip(b".!")

    def show(self, card: int) -> "Step":
        drawn, rules = self.draw(card), []
        for rule in self.cards():
            if rule[_STATE] > _LAST:
                rule[_STATE] -= 1
                rules.append(rule)
        typed = self.typed(drawn)
        if cards := placeholders.lasting(typed):
            drawn[_STATE] = _LAST + cards
            if len(rules) == _MOST_RULES:
                rules[0][_STATE] = _ENDED
        self.pack(rules + [drawn])
        # With these steps, the card's own page counts down, votes or runs the clock.
        words = {b"most likely": "likely", b"who has": "fits", b"clock, loser drinks": "clock"}
        return Read(words.get(typed, "prompt") if typed else self.WORD, card.to_bytes(3, "little"))

    def on_table(self, step: Read) -> "Drawn":
        """The card that is being read. An earlier release saved only its `someone`, in the step."""
        if not self.cards():
            from games._families import stand_ins

            stand_ins.restore(self, step)
        return self.cards()[-1]

    def describe(self, step: Read, prompt: "Prompt") -> None:
        drawn = prompt.drawn = self.on_table(step)
        prompt.lit = self.named(drawn, self.table.present) or prompt.lit
        if step.word == "clock":
            others = self.table.round_from(self.play.actor)
            prompt.clock = others[-1:] + others[:-1]
        typed = self.typed(drawn)
        if step.word == "prompt" and typed not in (b"dare", b"loser drinks"):
            prompt.leads_on = bool(typed) and drawn[_STATE] == _PLAIN
        elif step.word.startswith("@"):  # The page says what is wrong with an owner's card.
            prompt.leads_on = False

    def was_read(self, step: Read) -> "list[Step]":
        return common_steps(self.typed(self.on_table(step)))

    def without(self, step: Read, person: int) -> bool:
        from games._families import stand_ins

        return stand_ins.replace(self, self.on_table(step), person)

    def reseated(self, newcomer: "int | None") -> "list[Step]":
        from games._families import stand_ins

        stand_ins.drop_rules(self)
        return []

    def throws_next(self) -> bool:
        endings = 0
        for drawn in self.cards():
            endings += drawn[_STATE] in (_ENDED, _LAST)
        is_told = Ending in map(type, self.waiting[:1])  # One of them is on show.
        return endings <= is_told and self.cards_left()

    def go(self) -> "list[Step]":
        cards, cards_left = self.cards(), self.cards_left()
        for drawn in cards:
            if drawn[_STATE] == _LAST or drawn[_STATE] > _LAST and not cards_left:
                drawn[_STATE] = _ENDED
        self.pack(cards)
        return [Ending()] if self.ending() else super().go()

    def ending(self, drop: bool = False) -> "Drawn | None":
        """The oldest rule whose end the table must be told of. With `drop`, it has been."""
        cards = self.cards()
        for drawn in cards:
            if drawn[_STATE] == _ENDED:
                if drop:
                    drawn[_STATE] = _PLAIN
                    self.pack(cards)
                return drawn
        return None

    def lasting(self) -> "list[tuple[Drawn, list[int], int]]":
        """Each rule in force, whom it names, and how many more cards it lasts."""
        rules = []
        for drawn in () if Over in map(type, self.waiting[:1]) else self.cards():
            if drawn[_STATE] >= _LAST:
                rules.append((drawn, self.named(drawn, self.table.seated), drawn[_STATE] - _LAST))
        return rules

    def facts(self) -> "dict[str, Any]":
        facts: dict[str, Any] = {"lasting": self.lasting()}
        cards = self.cards()
        if cards and self.turn_has_passed() and Back not in map(type, self.waiting):
            facts["drawn"] = cards[-1]  # The steps that wait are this card's.
        return facts

    def calls(self) -> "Sequence[str]":
        return self.CALLS if self.lasting() else ()

    def call(self, word: str) -> "list[Step]":
        """Anyone can slip, since a rule such as "Nobody may look at Bo" binds the others."""
        return [WhoPays("lasting", "loser")]
