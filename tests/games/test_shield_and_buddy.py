from itertools import product

import pytest

from ronda.testing.party import game_class
from support.openings import cards

# Each brings seat 4 a penalty. Seat 1 is the buddy, and seats 2 and 3 drew the shields.
PENALTIES = {
    "card": lambda party: party.draw("9"),
    "named": lambda party: (party.draw("A"), party.pick(4)),
    "categories": lambda party: (party.draw("3"), party.go(), party.pick(4)),
    "duel": lambda party: (party.draw("7"), party.pick(2), party.race(), party.pick(4)),
    "camera": lambda party: (
        party.draw("10"),
        party.draw("4S"),
        party.use("4S"),
        party.pick(4),
    ),
    "madman": lambda party: (
        party.draw("8"),
        party.draw("10"),
        party.call("madman"),
        party.pick(4),
    ),
    "king": lambda party: (party.draw("K"), party.go(), party.call("king"), party.pick(4)),
    "settled": lambda party: party.settle(4, 1),
}


def table_with_shields(*holders):
    party = cards("2", "6S", "6H")
    for card, seat in zip(("6S", "6H"), holders, strict=False):
        party.hand_over(card, seat)
        party.go()
    return party


def shields_of(party, seat):
    return len([card for card in party.held.get(seat, []) if card[0] == "6"])


def move_on(party):
    """GO. If that draws a card, it is one that costs nobody a drink."""
    return party.go_with(party.pile.index("6D"))


@pytest.mark.parametrize("penalty", PENALTIES)
@pytest.mark.parametrize(
    ("presses", "tally", "shields_left"),
    [
        ((), {4: 1}, {"6S", "6H"}),
        (("shield",), {}, {"6H"}),
        (("call_buddy",), {4: 1, 1: 1}, {"6S", "6H"}),
        (("call_buddy", "shield"), {4: 1}, {"6S"}),
    ],
)
def test_the_shield_and_the_buddy_apply_to_every_penalty(penalty, presses, tally, shields_left):
    party = table_with_shields(4, 1)
    PENALTIES[penalty](party)
    assert party.prompt.drinks == {4: 1}
    for press in presses:
        getattr(party, press)()
    move_on(party)
    assert party.tally == tally
    assert {"6S", "6H"} - set(party.discards) == shields_left


@pytest.mark.parametrize(("shielded", "buddy"), list(product((False, True), (None, 1, 4))))
def test_only_what_applies_is_offered(shielded, buddy):
    party = cards("2" if buddy == 1 else "8", "8", "8", "6" if shielded else "8")
    for card in ("10", "10", "10", "2" if buddy == 4 else "10"):
        party.draw(card)
    drink = party.draw("Q")
    assert drink.drinks == {4: 1}
    assert drink.shields == ([4] if shielded else [])
    assert drink.callers == ([4] if buddy == 1 else [])


def test_a_shield_does_not_cover_someone_else():
    assert table_with_shields().draw("9").shields == []


def test_after_a_shield_the_buddy_cannot_be_called():
    party = table_with_shields(4)
    party.draw("9")
    assert (party.shield().callers, party.drinks) == ([], [])


def test_the_buddy_is_called_once_and_the_callers_shield_comes_too_late():
    party = table_with_shields(4)
    party.draw("9")
    thanks = party.call_buddy()
    assert (thanks.drinks, thanks.callers, thanks.shields) == ({1: 1}, [], [])


def test_the_buddy_drinks_the_same_amount():
    party = table_with_shields()
    party.settle(4, 3)
    assert party.call_buddy().drinks == {1: 3}


def test_one_shield_cancels_one_whole_penalty():
    party = table_with_shields(4, 4)
    party.settle(4, 3)
    party.shield()
    party.go()
    assert (party.tally, shields_of(party, 4)) == ({}, 1)


def test_a_shield_used_from_the_held_cards_cancels_the_drink_that_is_up():
    party = table_with_shields(4)
    party.draw("9")
    party.use("6S")
    while party.card != "6D":
        move_on(party)
    assert 4 not in party.tally
    assert "6S" in party.discards


def test_a_buddy_who_is_away_cannot_be_called():
    party = cards("2", seats=5)
    party.step_away(1)
    assert party.draw("9").callers == []
    assert party.come_back(1).callers == [2]


@pytest.fixture
def toast(monkeypatch):
    """A house rule for the nine gives everyone a drink at once."""
    monkeypatch.setitem(game_class("party_cards").RULES, "9", game_class("kings").RULES["6"])
    party = table_with_shields()
    party.draw("9")
    return party


def test_of_several_drinkers_the_box_asks_whose_shield_it_is(toast):
    assert toast.shield().choices == [2, 3]
    assert toast.pick(3).drinks == {1: 1, 2: 1, 4: 1}
    assert toast.shield().drinks == {1: 1, 4: 1}
    move_on(toast)
    assert toast.tally == {1: 1, 4: 1}


def test_each_of_several_drinkers_may_call_the_buddy_once(toast):
    assert toast.call_buddy().choices == [2, 3, 4]
    toast.pick(2)
    assert toast.call_buddy().choices == [3, 4]
    toast.pick(4)
    move_on(toast)
    assert toast.tally == {1: 3, 2: 1, 3: 1, 4: 1}


def test_asking_whose_shield_and_naming_nobody_changes_nothing(toast):
    before = toast.prompt
    toast.shield()
    assert toast.go() == before
