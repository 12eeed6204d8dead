"""Seeded evenings of anything that the engine takes or refuses. RONDA_EVENINGS=50 plays more."""

import os
from collections import Counter
from random import Random

import invariants
import pytest

from core.engine import TABLE, RefusedError
from core.play import room
from ronda.random_play import ANSWERS, CARE
from support.house_rules import read
from support.random_play import (
    EDITIONS,
    FROM_PHONES,
    VERBS,
    any_action,
    any_options,
    contents,
    offered,
    sit_down,
)

EVENINGS = int(os.environ.get("RONDA_EVENINGS", 6))
STEPS = 400
EVERY_VERB = VERBS + FROM_PHONES
SAVE_BYTES = 488  # what a slot has room for, after its length and checksum
# Every step that a deck can have, in queues as long as they can be.
CROWDED = """based on: cards
A: all drink 12, others drink 2, all drink, left drinks, right drinks, all drink 3
2: becomes buddy, all drink\n3: keep a shield, all drink 2\n4: keep a shield, drink
5: pick a mate, thumbs 2, race\n6: hand out 12, all drink, duel\n7: becomes king, make a rule
8: becomes madman, clock with a topic, point\n9: keep a camera, the box picks someone
10: left is lord, lords drink, no cue\nJ: keep a shield\nQ: becomes buddy\nK: cup, drink, clock"""
LIVELY = """based on: kings\njoker: keep a shield, reverse\nred 2-4: drink the value, skip
black 2-4: draw again, next player drinks\n5: becomes the Viking for 2 turns, miss a turn
6: pick someone to miss a turn, viking drinks\nQ: becomes king for a round\nA: waterfall 3
7: guess higher or lower, if right hand out the value, if wrong left becomes the Viking
8: becomes buddy for 3 turns, guess the suit\nspades: reverse, all drink 12
topics: Hats, Rivers\nrule: Hum"""
LIVELY_DICE = """based on: senor_del_tres\n7: reverse, waterfall\n9: skip, viking drinks
5: becomes the Viking for 1 turn, throw again\nany 3: guess odd or even, if right all drink"""
DECKS = {"crowded": CROWDED, "lively": LIVELY, "lively dice": LIVELY_DICE}
GAMES = EDITIONS | {name: read(text) for name, text in DECKS.items()}


def books(view):
    """By person and by whether it was drunk."""
    rows = {"drinks": view.tally, "points": view.points}
    return +Counter({(p, name): row[p] for name, row in rows.items() for p in range(12)})


def owed(bill):
    shares = Counter()
    for person, drinks, points in bill:
        shares[person, "drinks"], shares[person, "points"] = drinks, points
    return +shares


ENDLESS = ("dice", "ship_captain_crew")  # They have turns, and go on until the table stops.


def place(view):
    """Where the game stands, less what tells how it got there."""
    found = contents(view) | {"revision": None, "can_undo": None, "kept": None}
    found["prompt"] |= {"fresh": None, "repeat": None, "earlier": None}
    return found


class Watcher:
    """Makes random moves, and keeps books of its own from the prompts."""

    def __init__(self, edition, random):
        self.edition, self.random = edition, random
        self.party = sit_down(edition, random, random.choice([4, 5, 12]))
        self.books = Counter()
        self.undo_marks = []  # the books and play record before each action that can be undone
        self.throw_books = None  # the books before this throw or card, until it is interrupted
        self.spared = set()  # those whom a limit has overtaken since then
        self.drawer = None

    def step(self):
        party = self.party
        moves = {self.act: 20, self.try_something_illegal: 2, self.cut: 1}
        if party.prompt.kind == "over":
            moves[self.play_again] = 10
        self.random.choices(list(moves), list(moves.values()))[0]()
        invariants.check_people(party)
        invariants.check_facts(party)
        invariants.check_pieces(party)
        invariants.check_there_is_a_way_on(party)
        assert books(self.party.view) == self.books
        self.check_bill()
        assert len(self.party.save()) <= SAVE_BYTES

    def any_move(self):
        """A secret vote waits for phones alone. Elsewhere they act now and then."""
        is_ballot = self.party.prompt.kind == "ballot"
        if self.random.random() < (0.8 if is_ballot else 0.2):
            if from_phones := offered(self.party, FROM_PHONES):
                return self.random.choice(from_phones)
        return any_action(self.party, self.random)

    def act(self):
        party, before = self.party, self.party.view
        action, record = self.any_move(), party.record.pack()
        verb, who = action[0], self.random.choice(before.seated)
        events, was_aside = party.record.counter, party.is_aside
        party.act(*action, who=who if action in party.offered(verb, who) else TABLE)
        prompt = party.view.prompt
        invariants.check_press(party, before, action, party.record.counter != events)
        invariants.check_question(party, before, verb, was_aside)
        invariants.check_revision(party, before)
        self.check_turn(before, action)
        invariants.check_units(party, before, verb)
        if verb == "undo":
            self.throw_books = None
            self.books, marked = self.undo_marks.pop()
            assert party.record.pack() == marked
            assert not (before.hands and prompt.ask in ("action", "quantity", "face", "claim"))
            return
        unmarked = (
            "flow",
            "looked",
            "give_rest",
            "ballot",
            "aloud",
            *CARE,
        )
        if verb not in (*ANSWERS, "choose_many", "set_unit", "set_limit"):
            self.throw_books = None
        elif verb == "go" and before.prompt.last and before.prompt.kind in ("show", "drink"):
            self.throw_books, self.spared = self.books.copy(), set()
        if verb not in unmarked and (verb != "vote" or len(before.prompt.waiting_for) == 1):
            self.undo_marks.append((self.books.copy(), record))
        if verb == "set_limit" and self.throw_books is not None:
            self.spare_those_past_the_limit()
        if verb == "clear_tally":
            self.books.clear()
        elif verb == "leave":
            del self.books[action[1], "drinks"], self.books[action[1], "points"]
        if prompt is before.prompt:
            return
        if prompt.kind == "drink" and not prompt.repeat:
            self.books += owed(prompt.owed)
        elif prompt.word == "shielded" and len(party.view.held) < len(before.held):
            self.take_back(prompt.lit[0], before.prompt)

    def spare_those_past_the_limit(self):
        """A new limit below someone's tally takes their drinks off the bill, but not the books."""
        engine, charged = self.party.engine, self.books - self.throw_books
        for person in engine.table.present:
            if charged[person, "drinks"] and room(engine.table, engine.play, person) < 0:
                self.spared.add(person)

    def take_back(self, person, answered):
        """At a question of whose shield it is, the drink is not up: then it is any of theirs."""
        shares = owed(answered.owed) or self.books - books(self.party.view)
        self.books -= Counter({key: units for key, units in shares.items() if key[0] == person})

    def try_something_illegal(self):
        party, random = self.party, self.random
        who, revision = random.randrange(-1, 12), party.view.revision - (random.random() < 0.2)
        invariants.check_whose(party, party.view.seated[who % len(party.view.seated)])
        action = (random.choice(EVERY_VERB), *random.choices(range(-1, 13), k=random.randrange(3)))
        if random.random() < 0.5:
            action = random.choice(offered(party, EVERY_VERB))
        elif party.view.prompt.most > 1:  # A pick of several, with someone twice.
            action = ("choose_many", [party.view.turn] * 2)
        if revision != party.view.revision:
            reason = "stale"
        elif action in party.offered(action[0], who):
            return
        else:
            reason = "not_yours" if action in party.offered(action[0]) else "not_offered"
        before = party.save(), contents(party.view)
        with pytest.raises(RefusedError, match=reason):
            party.engine.act(action, who, revision)
        assert (party.save(), contents(party.engine.view_for(TABLE))) == before

    def cut(self):
        party = self.party
        party.wait(self.random.randrange(20))
        saved, before = party.save(), (place(party.view), party.hidden)
        party.resume(saved)
        assert (party.save(), (place(party.view), party.hidden)) == (saved, before)
        assert not party.view.can_undo

    def play_again(self):
        options, self.throw_books = any_options(self.edition, self.random), None
        self.drawer = None
        self.party.start(self.edition, None, self.random.getrandbits(128), **options)

    def check_turn(self, before, action):
        """With cards, whoever sits next after the last drawer is the next to draw."""
        view, verb = self.party.view, action[0]
        if view.facts.get("riding"):  # The rider draws them all.
            return
        if view.prompt.fresh and view.card is not None and verb == "go":
            self.drawer = view.actor
        elif verb == "undo" or action == ("leave", self.drawer):
            self.drawer = None
        if self.drawer is not None and self.party.record.on_table and "direction" not in view.facts:
            assert view.turn == self.party.engine.table.round_from(self.drawer)[0]

    def check_bill(self):
        """What has been poured and what is up are together what this throw has been charged."""
        view = self.party.view
        if self.throw_books is not None and not self.hides_a_drink(view.prompt):
            bill = sum((owed(shares) for _, _, shares, _ in view.poured), owed(view.prompt.owed))
            charged = self.books - self.throw_books
            assert not bill - charged
            assert {person for person, _ in charged - bill} <= self.spared

    @staticmethod
    def hides_a_drink(prompt):
        """While one drinker's shield or call is dealt with, the others' drink waits behind."""
        return prompt.word in ("shield", "shielded", "buddy", "thanks")

    def play_to_the_end(self):
        """Whatever has happened, plain play still finishes the game."""
        party = self.party
        for _ in range(20_000):
            if party.prompt.kind == "over":
                return
            if party.prompt.word == "too_few":
                party.act(*offered(party, ("come_back", "join"))[0])
            elif party.prompt.kind == "ballot":
                party.act("aloud")
            else:
                party.act(*any_action(party, self.random, interruptions=0))
        raise AssertionError(f"stuck at {party.prompt}")


@pytest.mark.parametrize("game", GAMES)
def test_whatever_happens_the_books_the_cards_and_the_save_hold(game):
    for evening in range(EVENINGS):
        watcher = Watcher(GAMES[game], Random(f"{game} {evening}"))
        for _ in range(STEPS):
            watcher.step()
        if "turn" in watcher.party.view.state and game not in ENDLESS:  # The others have no end.
            watcher.play_to_the_end()
