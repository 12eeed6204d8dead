from collections import Counter

import pytest

from ronda.testing import Party
from support.openings import bidding


def outcomes_by_byte(party, read):
    """What each of the 256 values of a digest's first byte gives. None for a byte that is passed
    over, which shows in the next byte deciding instead."""
    saved, outcomes = party.save(), []
    for byte in range(256):
        results = []
        for following in (0, 1):
            party.forget_rigging()
            party.resume(saved)
            party.go_with(byte, following)
            results.append(read(party))
        outcomes.append(results[0] if results[0] == results[1] else None)
    return Counter(outcome for outcome in outcomes if outcome is not None)


def test_each_face_of_a_die_is_made_from_as_many_bytes():
    counts = outcomes_by_byte(Party("dice", dice=1), lambda party: party.dice[0])
    assert counts == dict.fromkeys(range(1, 7), 42)


@pytest.mark.parametrize("left", [52, 51, 37, 3])
def test_each_card_that_is_left_is_drawn_by_as_many_bytes(left):
    party = Party("party_cards")
    while len(party.pile) > left or not party.prompt.throws:
        party.go()
    pile = party.pile
    assert outcomes_by_byte(party, lambda party: party.card) == dict.fromkeys(
        pile, 256 // len(pile)
    )


@pytest.mark.parametrize("seats", [2, 5, 7, 12])
def test_each_seat_is_spun_by_as_many_bytes(seats):
    counts = outcomes_by_byte(Party("spinner", seats), lambda party: party.prompt.lit[0])
    assert counts == dict.fromkeys(range(1, seats + 1), 256 // seats)


def test_each_die_of_a_throw_has_a_byte_of_its_own():
    party = Party("dice", dice=3)
    party.go_with(0, 255, 1, 252, 5)
    assert party.dice == [1, 2, 6]


def test_a_digest_with_too_few_fair_bytes_is_followed_by_another():
    party = Party("dice", dice=6)
    party.go_with(*[255] * 31, 2)
    assert (party.dice[0], len(party.dice)) == (3, 6)


def test_two_dice_fall_evenly_on_all_36_throws():
    party, throws = Party("dice"), Counter()
    for _ in range(3600):
        party.go()
        throws[tuple(party.dice)] += 1
    assert len(throws) == 36
    # Chi-squared with 35 degrees of freedom is over 66.6 one time in a thousand.
    assert sum((count - 100) ** 2 / 100 for count in throws.values()) < 66.6


def test_hidden_hands_are_independent_of_each_other():
    pairs = Counter()
    for seed in range(360):
        hands = bidding(seats=2, seed=seed).hidden
        pairs.update(zip(hands[1], hands[2], strict=True))
    assert len(pairs) == 36
    assert sum((count - 50) ** 2 / 50 for count in pairs.values()) < 66.6


def test_the_seed_decides_the_game():
    def throws(seed):
        party = Party("dice", dice=6, seed=seed)
        return [party.go() and party.dice for _ in range(3)]

    assert throws(1) == throws(1) != throws(2)
