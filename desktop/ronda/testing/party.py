"""A table at a game, with rigged dice and cards.

Every press goes to `Engine.act`, and party_view.py has what a test can read.
Guests are called by the seat they first sat in, even after others have come and gone. A newcomer
takes the lowest number that is free.
"""

import hashlib
import importlib
import struct
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from core import starting
from core.engine import TABLE, Edition, Engine
from core.options import with_value
from core.play import Play
from core.restoring import unpack_record
from core.table import Table
from ronda.offboard import firmware_module
from ronda.testing.party_view import DECK, PartyView, Seen

Choice = int | str
Hands = Mapping[int, Sequence[int]]  # By seat.


def game_class(name: str) -> Any:
    return importlib.import_module("games." + name).GAME


def edition_of(game: Edition | str) -> Edition:
    """A built-in game by its name. An edition, such as a deck, stands for itself."""
    if not isinstance(game, str):
        return game
    if not hasattr(game_class(game), "dealt"):
        return Edition(game, game, game_class(game))
    # Python's own `import` has only what a game needs, and a pile reads from the drive.
    pile: Edition = firmware_module("box.prompt_pile").PromptPile(game, game, game_class(game))
    return pile


def options_of(game: Edition | str) -> dict[str, list[Choice]]:
    """Each option's values, the default first."""
    return {key: list(values) for key, values in edition_of(game).game_class.OPTIONS}


def with_hands(saved: bytes, hands: Hands) -> bytes:
    """The same save, but for the hidden dice of these seats."""
    table, play = Table(), Play()
    steps = unpack_record(play, unpack_record(table, saved))
    for seat, dice in hands.items():
        play.set_hand(seat - 1, dice)
    return table.pack() + play.pack() + steps


class Party(PartyView):
    """`first` rigs who starts, where chance decides that. Whatever is not rigged follows `seed`."""

    _rig: Callable[[int], Sequence[int]] | None  # It gives the first bytes of a stream of chance.
    _digests: dict[bytes, bytes]

    def __init__(
        self,
        game: Edition | str,
        seats: int = 4,
        first: int | None = 1,
        seed: int = 0,
        **options: Choice,
    ) -> None:
        self.engine = Engine(seats, self._sha256, self._entropy)
        self.flowing = True  # False stops at the prompts that would flow on by themselves
        self.start(game, first, seed, **options)

    def start(
        self, game: Edition | str, first: int | None = 1, seed: int = 0, **options: Choice
    ) -> None:
        """Another game on the same evening."""
        edition, packed, table = edition_of(game), 0, self.engine.table
        for key, value in options.items():
            packed = with_value(edition.game_class.OPTIONS, packed, key, value)
        self._seed, self._digests = seed, {}
        self._rig = None if first is None else lambda stream: [table.present.index(first - 1)]
        starting.start(self.engine, edition, table.seats, packed)
        self._come_to_rest()

    def _entropy(self, size: int) -> bytes:
        return self._seed.to_bytes(size, "little")

    def _sha256(self, data: bytes) -> bytes:
        """Rigged bytes lead the digest, and stay rigged: chance must repeat after an undo."""
        _, stream, block = struct.unpack("<IBB", data[16:])
        if self._rig and not block and data not in self._digests:
            self._digests[data] = bytes(self._rig(stream))
        return (self._digests.get(data, b"") + hashlib.sha256(data).digest())[:32]

    def forget_rigging(self) -> None:
        self._digests.clear()

    def _come_to_rest(self) -> Seen:
        self.shown, self.thrown = [], self.dice  # A later cue may sweep the dice away.
        while True:
            prompt = self.view.prompt
            self.prompt = Seen.of(prompt)
            if not prompt.repeat:
                self.shown.append(self.prompt)
            if not (prompt.flows and self.flowing):
                self._rig = None
                return self.prompt
            self.engine.act(("flow",))

    def act(self, *action: Any, who: int = TABLE) -> Seen:
        """Any action, in the engine's own terms, at the prompt that is up."""
        self.engine.act(action, who, self.view.revision)
        return self._come_to_rest()

    def _answer(self, *action: Any) -> Seen:
        """From the first of those whom the prompt asks."""
        return self.act(*action, who=[*self.view.prompt.answerers, TABLE][0])

    # Presses. Each returns the prompt at which the box comes to rest.

    def choose(self, answer: Choice, dice: Sequence[int] = ()) -> Seen:
        """`dice` rigs the throw that follows."""
        assert answer in self.prompt.choices, f"{answer} is not offered at {self.prompt}"
        if dice:
            self._rig = lambda stream: [die - 1 for die in dice]
        return self._answer("choose", answer)

    def go(self) -> Seen:
        """GO with no move before it."""
        if self.prompt.kind == "choose":
            return self.choose(self.prompt.likeliest)
        if self.prompt.likeliest:
            return self.pick(self.prompt.likeliest)
        return self._answer("go")

    def race(self) -> Seen:
        """The cue for a race, a vote or the clock is up, and the table does what it says."""
        assert self.prompt.racers or self.prompt.clock, f"no cue at {self.prompt}"
        return self.go()

    def stop_clock(self, seat: int) -> Seen:
        return self.act("stop", seat - 1, who=seat - 1)

    def go_with(self, *digest: int) -> Seen:
        """GO, with chance made from these bytes."""
        self._rig = lambda stream: digest
        return self.go()

    def choose_with(self, answer: Choice, *digest: int) -> Seen:
        self._rig = lambda stream: digest
        return self.choose(answer)

    def throw(self, *dice: int) -> Seen:
        prompt = self.go_with(*[die - 1 for die in dice])
        assert self.thrown == list(dice), f"GO threw {self.thrown}"
        return prompt

    def draw(self, card: str) -> Seen:
        """A card such as "10H", or any of a rank."""
        name = next(each for each in self.pile if card in (each, each[:-1]))
        prompt = self.go_with(self.pile.index(name))
        assert self.card == name, f"GO drew {self.card}"
        return prompt

    def shake(self, hands: Hands, answer: Choice | None = None) -> Seen:
        """Start a round in which these seats get these hidden dice."""
        self._rig = lambda stream: [die - 1 for die in hands.get(stream + 1, ())]
        return self.choose(answer) if answer else self.go()

    def pass_box(self) -> Seen:
        """The next in the round has seen their dice."""
        return self.look(self.prompt.seat)

    def look(self, seat: int) -> Seen:
        return self.act("looked", seat - 1, who=seat - 1)

    def pass_round(self) -> list[int]:
        """The seats that get a peek, in order."""
        seats = []
        if self.prompt.word == "palifico":
            self.go()
        while self.prompt.kind == "peek":
            seats.append(self.prompt.seat)
            self.pass_box()
        return seats

    def pick(self, seat: int) -> Seen:
        assert seat in self.prompt.choices, f"seat {seat} is not offered at {self.prompt}"
        return self._answer("choose", seat - 1)

    def give(self, seat: int, units: int = 1) -> Seen:
        assert self.prompt.kind == "deal" and seat in self.prompt.choices
        return self._answer("give", seat - 1, units)

    def minority(self, *seats: int) -> Seen:
        return self._answer("choose_many", [seat - 1 for seat in seats])

    def shield(self) -> Seen:
        return self.act("shield")

    def call_buddy(self) -> Seen:
        return self.act("buddy")

    def bid(self, quantity: int, face: int) -> Seen:
        self.choose("bid")
        self.choose(quantity)
        return self.choose(face)

    def undo(self) -> bool:
        """False if there is nothing to take back."""
        if not self.offered("undo"):
            return False
        self.act("undo")
        return True

    def press_any(self, random: Random) -> Seen:
        """One of the things that the prompt offers."""
        prompt = self.prompt
        if prompt.kind == "peek":
            return self.pass_box()
        if prompt.kind == "choose":
            return self.choose(random.choice(prompt.choices))
        if prompt.choices and (prompt.needed or random.random() < 0.8):
            seat = random.choice(prompt.choices)
            if prompt.kind == "deal":
                return self.give(seat, random.randint(1, prompt.amount))
            if prompt.most > 1 and isinstance(seat, int):
                return self.minority(seat)
            return self.choose(seat) if isinstance(seat, str) else self.pick(seat)
        if prompt.clock and random.random() < 0.8:
            return self.stop_clock(random.choice(prompt.clock))
        reliefs = [self.shield] * bool(prompt.shields) + [self.call_buddy] * bool(prompt.callers)
        return random.choice([self.go, *reliefs])()

    # The table menu.

    def call(self, word: str) -> Seen:
        return self.act("call", word)

    def settle(self, seat: int, units: int) -> Seen:
        return self.act("settle", seat - 1, units)

    def use(self, card: str) -> Seen:
        return self.act("use_card", DECK.index(card))

    def hand_over(self, card: str, seat: int) -> Seen:
        return self.act("give_card", DECK.index(card), seat - 1)

    def step_away(self, seat: int) -> Seen:
        return self.act("step_away", seat - 1, who=seat - 1)

    def come_back(self, seat: int) -> Seen:
        return self.act("come_back", seat - 1, who=seat - 1)

    def leave(self, seat: int) -> Seen:
        return self.act("leave", seat - 1)

    def join(self, after: int) -> int:
        """Returns the newcomer's number."""
        person: int = min(person for _, person, _ in self.offered("join"))
        self.act("join", person, after - 1)
        return person + 1

    def go_dry(self, seat: int) -> Seen:
        return self.act("go_dry", seat - 1, who=seat - 1)

    def set_limit(self, units: int) -> Seen:
        return self.act("set_limit", units)

    def wait(self, minutes: int) -> None:
        self.engine.table.minutes += minutes

    def save(self) -> bytes:
        return bytes(self.engine.pack())

    def resume(self, saved: bytes, hands: Hands | None = None) -> None:
        """Start again from a save. `hands` swaps the hidden dice, for running many showdowns."""
        edition = self.engine.edition
        assert edition
        self.engine = Engine(2, self._sha256, self._entropy)
        starting.load(self.engine, with_hands(saved, hands) if hands else saved)
        starting.resume(self.engine, edition)
        self._come_to_rest()
