"""A table at a game, with rigged dice and cards.

Rule tests meet the engine only here and in party_view.py.
Guests are called by the seat they first sat in, even after others have come and gone. A newcomer
takes the lowest number that is free.
"""

import hashlib
import importlib
import struct

from engine import asides, save, seating, starting
from engine import play as records
from engine.session import Session
from engine.table import DRY, Table
from ronda.offboard import built_in_games
from support.party_view import DECK, PartyView, Seen

GAMES = built_in_games()


def game_class(name):
    return importlib.import_module("games." + name).GAME


def options_of(name):
    """Each option's values, the default first."""
    return {key: list(values) for key, values in game_class(name).OPTIONS}


class Party(PartyView):
    """`first` rigs who starts, where chance decides that. Whatever is not rigged follows `seed`."""

    def __init__(self, game, seats=4, first=1, seed=0, **options):
        self._table, self._play = Table(seats), records.Play()
        self.flowing = True  # False stops at the prompts that would flow on by themselves
        self.start(game, first, seed, **options)

    def start(self, game, first=1, seed=0, **options):
        """Another game on the same evening."""
        self._class, self._play = game_class(game), starting.carry_over(self._play)
        declared = self._class.OPTIONS
        for key, value in options.items():
            index = [name for name, _ in declared].index(key)
            self._play.options = starting.with_value(declared, self._play.options, index, value)
        self._digests = {}
        self._rig = None if first is None else lambda stream: [self.present.index(first)]
        starting.begin(self._class(self._table, self._play), seed.to_bytes(16, "little"))
        self._open()

    def _open(self):
        self._session = Session(self._class(self._table, self._play), self._sha256)
        self._come_to_rest()

    def _sha256(self, data):
        """Rigged bytes lead the digest, and stay rigged: chance must repeat after an undo."""
        _, stream, block = struct.unpack("<IBB", data[16:])
        if self._rig and not block and data not in self._digests:
            self._digests[data] = bytes(self._rig(stream))
        return (self._digests.get(data, b"") + hashlib.sha256(data).digest())[:32]

    def forget_rigging(self):
        self._digests.clear()

    def _come_to_rest(self):
        self.shown = []
        while True:
            prompt = self._session.prompt
            self.prompt = Seen.of(prompt)
            if not prompt.repeat:
                self.shown.append(self.prompt)
            if not (prompt.flows and self.flowing):
                self._rig = None
                return self.prompt
            self._session.proceed()

    # Presses. Each returns the prompt at which the box comes to rest.

    def choose(self, answer):
        assert answer in self.prompt.choices, f"{answer} is not offered at {self.prompt}"
        return self._answer(answer)

    def go(self):
        """GO with no move before it."""
        assert not self.prompt.needed, f"{self.prompt} cannot be settled aloud"
        return self._answer(self.prompt.cursor)

    def go_with(self, *digest):
        """GO, with chance made from these bytes."""
        self._rig = lambda stream: digest
        return self.go()

    def throw(self, *dice):
        prompt = self.go_with(*[die - 1 for die in dice])
        assert self.dice == list(dice), f"GO threw {self.dice}"
        return prompt

    def draw(self, card):
        """A card such as "10H", or any of a rank."""
        name = next(each for each in self.pile if card in (each, each[:-1]))
        prompt = self.go_with(self.pile.index(name))
        assert self.card == name, f"GO drew {self.card}"
        return prompt

    def shake(self, hands, answer=None):
        """Start a round in which these seats get these hidden dice."""
        self._rig = lambda stream: [die - 1 for die in hands.get(stream + 1, ())]
        return self.choose(answer) if answer else self.go()

    def pass_box(self, way=1):
        assert self.prompt.kind == "peek"
        self._session.proceed(way)
        return self._come_to_rest()

    def pass_round(self):
        """The seats that get a peek, in order."""
        seats = []
        while self.prompt.kind == "peek":
            seats.append(self.prompt.seat)
            self.pass_box()
        return seats

    def pick(self, seat):
        assert seat in self.prompt.choices, f"seat {seat} is not offered at {self.prompt}"
        return self._answer(seat - 1)

    def give(self, seat, units=1):
        assert self.prompt.kind == "deal" and seat in self.prompt.choices
        return self._answer((seat - 1, units))

    def minority(self, *seats):
        return self._answer(tuple(seat - 1 for seat in seats))

    def shield(self):
        assert self.prompt.shields
        return self._answer("shield")

    def call_buddy(self):
        assert self.prompt.callers
        return self._answer("buddy")

    def bid(self, quantity, face):
        self.choose("bid")
        self.choose(quantity)
        return self.choose(face)

    def _answer(self, answer):
        self._session.answer(answer)
        return self._come_to_rest()

    def undo(self):
        undone = self._session.undo()
        self._come_to_rest()
        return undone

    def press_any(self, random):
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
            if prompt.ask == "minority":
                return self.choose(seat) if seat == "all" else self.minority(seat)
            return self.pick(seat)
        reliefs = [self.shield] * bool(prompt.shields) + [self.call_buddy] * bool(prompt.callers)
        return random.choice([self.go, *reliefs])()

    # The table menu.

    def _through(self, action, *arguments):
        action(self._session, *arguments)
        return self._come_to_rest()

    def call(self, word):
        assert word in self.calls
        return self._through(asides.call, word)

    def settle(self, seat, units):
        return self._through(asides.settle, seat - 1, units)

    def use(self, card):
        return self._through(asides.use_card, DECK.index(card))

    def hand_over(self, card, seat):
        return self._through(asides.give_card, DECK.index(card), seat - 1)

    def step_away(self, seat):
        assert seat in self.may_step_away
        return self._through(seating.step_away, seat - 1)

    def come_back(self, seat):
        return self._through(seating.come_back, seat - 1)

    def leave(self, seat):
        assert seat in self.may_leave
        return self._through(seating.leave, seat - 1)

    def join(self, after):
        """Returns the newcomer's number."""
        person = min(self._table.order[self._table.seats :])
        self._through(seating.join, person, after - 1)
        return person + 1

    def go_dry(self, seat):
        self._table.status[seat - 1] ^= DRY
        return self._through(Session.advance)

    def set_limit(self, units):
        self._table.limit = units

    def wait(self, minutes):
        self._table.minutes += minutes

    def save(self):
        return self._table.pack() + self._play.pack()

    def resume(self, saved, hands=None):
        """Start again from a save. `hands` swaps the hidden dice, for running many showdowns."""
        self._table, self._play = save.unpack(saved)
        for seat, dice in (hands or {}).items():
            start = (seat - 1) * records.HAND
            for offset, die in enumerate(dice):
                self._play.pieces[start + offset] = die
        self._open()
