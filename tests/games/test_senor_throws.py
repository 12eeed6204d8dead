"""All 36 throws of Señor del Tres, and the exact figures that follow from them."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from ronda.testing import Party
from support.openings import senor, senor_at

FACES = range(1, 7)
THROWS = list(product(FACES, FACES))

# Seat 3 of six throws, and seats 1 and 6 are lords. Left is clockwise.
LEFT, RIGHT, LORDS = [{4: 1}], [{2: 1}], [{1: 1, 6: 1}]
EIGHT = [dict.fromkeys(range(1, 7), 1), "loser"]
ASKS_FOR = {
    "1+2 1+4 1+5 2+4 4+6 5+6": [],
    "1+3 2+3": LORDS,
    "1+6 2+5": LEFT,
    "3+4": LEFT + LORDS,
    "4+5": RIGHT,
    "3+6": RIGHT + LORDS,
    "2+6": EIGHT,
    "3+5": EIGHT + LORDS,
    "4+4": EIGHT + ["hand out 4"],
    "1+1": ["hand out 1"],
    "2+2": ["hand out 2"],
    "5+5": ["hand out 5"],
    "6+6": ["hand out 6"],
    "3+3": ["hand out 3", {1: 2, 6: 2}],
}


def prompts_of(party, dice):
    """All that a throw brings up, with every question settled aloud."""
    party.throw(*dice)
    prompts = list(party.shown)
    while not party.prompt.throws and party.prompt.kind != "over":
        party.go()
        prompts += party.shown
    return [prompt for prompt in prompts if prompt.kind != "show"]


@pytest.mark.parametrize("dice", THROWS, ids=str)
def test_each_throw_asks_for_what_the_table_of_throws_says(dice):
    [expected] = [
        asks for key, asks in ASKS_FOR.items() if "{}+{}".format(*sorted(dice)) in key.split()
    ]
    party = senor_at(3, seats=6, lords=(1, 6))
    asked = [p.drinks or p.ask or f"hand out {p.amount}" for p in prompts_of(party, dice)]
    assert asked == expected
    assert party.turn == (3 if expected else 2)


@pytest.mark.parametrize(("eight", "alike"), [((3, 5), (1, 3)), ((4, 4), (5, 5))])
def test_a_forehead_eight_shows_only_the_other_consequences(eight, alike):
    party = senor(eights="forehead")
    words = [prompt.word for prompt in prompts_of(party, eight)]
    assert words == [prompt.word for prompt in prompts_of(party, alike)]
    assert len(words) == 1


def test_a_skipped_question_takes_a_press_only_after_a_drink():
    presses = 0
    for dice in THROWS:
        party = senor()
        party.throw(*dice)
        presses += 1
        while not party.prompt.throws:
            party.go()
            presses += 1
    assert presses == 36 + 2 + 2 * 5  # double three, double four, and each eight's cue and question


def test_one_throw_in_three_ends_the_turn():
    ending = 0
    for dice in THROWS:
        party = senor()
        party.throw(*dice)
        ending += party.turn != 1
    assert Fraction(ending, 36) == Fraction(1, 3)


def test_six_players_elect_1_6404_lords_on_average():
    # Every way that a round can go, each player being elected with the chance found above.
    chance, decided, lords = Fraction(11, 54), 0, 0
    for dice in product((3, 1), repeat=6):
        party = Party("senor_del_tres", 6)
        for die in dice:
            party.throw(die)
        weight = chance ** dice.count(3) * (1 - chance) ** dice.count(1)
        party.go()
        if len(party.dice) == 2:
            decided += weight
            lords += weight * len(party.holders("lord"))
    assert round(float(lords / decided), 4) == 1.6404


def test_a_game_costs_the_one_lord_39_quarters_and_the_others_117_twentieths():
    units = Counter()
    share = Fraction(3, 36)  # a turn lasts three throws on average
    for roller, dice in product(range(1, 7), THROWS):
        for prompt in prompts_of(senor_at(roller, 6, courtesy="strict"), dice):
            for seat, drinks in prompt.drinks.items():
                units[seat] += share * drinks
            for seat in prompt.choices:
                units[seat] += share * prompt.amount / len(prompt.choices)
    assert units == {1: Fraction(39, 4)} | dict.fromkeys(range(2, 7), Fraction(117, 20))
