"""Random presses, locks and requests, watched by an oracle that knows who holds what.

Each phone belongs to one guest for good, whichever seat it asks for. The box is in the hands of
whoever it has named for a look, until they press left or right or the look is over.
"""

import random

import pytest
from phone_table import PhoneTable

SEATS = (1, 2, 3, 4)
PHONES = "ab"
STEPS = 80


class Oracle:
    def __init__(self, box):
        self.box = box
        self.holder = None  # the seat of whoever has the box in their hands
        self.seats = dict.fromkeys(PHONES)
        self.seen = {}  # By phone and round, the one seat whose dice it may have.
        self.last_press = ""
        self.counts = {"looks": 0, "hands": 0}
        self.check("")

    def check(self, press):
        """`press` is the button of the box that has just been used, if any."""
        self._check_box(press)
        for phone in PHONES:
            self._check_phone(phone, press)
        self.last_press = press or self.last_press

    def _check_box(self, press):
        prompt = self.box.prompt
        named = prompt["seat"] if prompt["kind"] == "peek" else None
        if self.holder and press in ("", "go"):
            assert prompt.get("ask") != "admit", "a request has interrupted a look"
            assert named in (self.holder, None), "the box has moved on in someone's hands"
        self.holder = named
        if "hand" in prompt:
            assert prompt["hand"] == self.box.dice_of(self.holder)
            self.counts["looks"] += 1

    def _check_phone(self, phone, press):
        box, before = self.box, self.seats[phone]
        seat = self.seats[phone] = self._seat_of(phone)
        this_round = (phone, bytes(box.engine.play.seed), box.engine.play.shaken)
        # Its seat as the dice were shaken is its owner's, even if it has none.
        owners = self.seen.setdefault(this_round, before)
        if before and seat != before:
            assert (self.last_press, press) == ("right", "go"), "a seat has moved with one button"
        view = box.view(phone)
        if "hand" in view and not box.phones[phone].is_locked:
            assert owners and view["hand"] == box.dice_of(owners), "a phone has another's dice"
            self.counts["hands"] += 1

    def _seat_of(self, phone):
        """A locked phone has not heard, so this is read from the box."""
        token = self.box.phones[phone].client.cookies["ronda"]
        person = self.box.box.app.phones.guests.with_token(token).person
        return None if person is None else person + 1


def use_the_box(box, oracle, chance):
    """A look is a GO that is kept down."""
    button = chance.choice(["go"] * 5 + ["right"] * 4 + ["left"])
    if chance.random() < 0.04:
        box.hold("left")
        oracle.check("undo")
    elif button == "go":
        box.down("go")
        box.wait(100)
        if oracle.holder:
            oracle.check("go")
        box.up("go")
        box.settle()
        oracle.check("go")
    else:
        box.press(button)
        oracle.check(button)


def use_a_phone(box, oracle, chance):
    phone, kind = chance.choice(PHONES), chance.random()
    view = box.view(phone)
    if box.phones[phone].is_locked:
        box.do(phone, "unlock")
    elif kind < 0.2:
        box.do(phone, "lock")
    elif kind < 0.4 or not view["seat"]:
        box.do(phone, "sit", chance.choice(SEATS))
    else:
        box.do(phone, "choose", chance.choice([*view["choices"], "dry", "dry"]))
    oracle.check("")


def shake_again(box, oracle, chance):
    """The table finishes the round, and most phones are locked by the time of the next."""
    for phone in PHONES:
        if chance.random() < 0.7 and not box.phones[phone].is_locked:
            box.do(phone, "lock")
    engine, shaken = box.engine, box.engine.play.shaken
    while engine.play.shaken == shaken and engine.prompt.kind != "over":
        prompt = engine.prompt
        if prompt.waiting_for:
            engine.act(("looked", prompt.waiting_for[0]))
        else:
            engine.act(("choose", chance.choice(prompt.choices)) if prompt.choices else ("go",))
        box.wait(20)
    box.settle()
    oracle.check("round")


def play(game, options, seed):
    chance = random.Random(seed)
    with PhoneTable(game, len(SEATS), seed=seed, options=options) as box:
        box.admit("a", 1)
        box.admit("b", 3)
        oracle = Oracle(box)
        for _ in range(STEPS):
            # A request draws the table to the box, and a look is when phones can do most harm.
            weights = (3, 7, 0) if oracle.holder else (3, 3, 4)
            weights = (9, 1, 0) if box.prompt.get("ask") == "admit" else weights
            (move,) = chance.choices((use_the_box, use_a_phone, shake_again), weights)
            move(box, oracle, chance)
        return oracle.counts


@pytest.mark.parametrize(
    ("game", "options"),
    [("liars_dice", "losses=5"), ("perudo", "bids=entered"), ("mia", "losses=5")],
)
def test_a_hand_is_seen_only_by_its_owner(game, options):
    counts = play(game, options, seed=2)
    assert counts["looks"] and counts["hands"], counts
