from itertools import product

import pytest

from ronda.testing import Party
from support.openings import NOTHING, three_man

# Seat 3 of five throws, and seat 1 is the Three Man.
ASKS_FOR = {
    "1+4 1+5 2+4 2+6 4+5 4+6": [],
    "1+2 1+3 2+3 3+5 3+6": [{1: 1}],
    "1+6 2+5": [{4: 1}],
    "3+4": [{4: 1}, {1: 1}],
    "5+6": [{2: 1}],
    "1+1": ["hand out 1"],
    "2+2": ["hand out 2"],
    "3+3": ["hand out 3", {1: 2}],
    "4+4": ["hand out 4"],
    "5+5": ["hand out 5"],
    "6+6": ["hand out 6"],
}


@pytest.mark.parametrize("dice", list(product(range(1, 7), repeat=2)), ids=str)
def test_what_each_throw_asks_for(dice):
    [expected] = [
        asks for key, asks in ASKS_FOR.items() if "{}+{}".format(*sorted(dice)) in key.split()
    ]
    party = three_man(5)
    party.throw(*NOTHING)
    asked = []
    if party.throw(*dice).kind == "deal":
        asked.append(f"hand out {party.prompt.amount}")
        if not party.prompt.throws:  # More is to come.
            party.go()
    assert asked + party.drinks == expected
    assert party.turn == (3 if expected else 4)


def test_the_first_to_throw_a_three_takes_the_title_and_the_next_player_begins():
    party = Party("three_man", 3)
    assert [party.throw(die).seat for die in (1, 6, 4, 2, 3)] == [1, 2, 3, 1, 2]
    assert party.holders("three_man") == [2]
    assert party.throw(2, 5).seat == 3


@pytest.mark.parametrize(("dice", "drinks"), [((1, 3), []), ((2, 1), []), ((3, 4), [{2: 1}])])
def test_a_three_man_who_throws_a_three_passes_the_title_on_and_does_not_drink(dice, drinks):
    party = three_man(3)
    party.throw(*NOTHING)
    party.throw(*NOTHING)
    heir = party.throw(*dice)
    assert (party.drinks, heir.choices, heir.needed) == (drinks, [2, 3], True)
    party.pick(3)
    assert party.holders("three_man") == [3]
    assert (party.throw(1, 3).seat, party.drinks) == (1, [{3: 1}])


def test_a_three_man_keeps_the_title_on_other_throws():
    party = three_man(2)
    party.throw(*NOTHING)
    assert party.throw(2, 5).drinks == {2: 1}
    assert party.holders("three_man") == [1]


@pytest.mark.parametrize("turns", [None, 1, 2, 3, 4, 5])
def test_the_game_ends_when_each_has_had_the_agreed_turns(turns):
    party, rollers = three_man(3, **({"turns": turns} if turns else {})), []
    while party.prompt.kind != "over":
        rollers.append(party.turn)
        party.throw(*NOTHING)
    assert rollers == [2, 3, 1] * (turns or 3)
