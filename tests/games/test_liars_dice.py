from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from ronda.testing.party import Party, options_of
from support.openings import bidding, lose, next_round

FACES = [1, 2, 3, 4, 5, 6]
HANDS = {1: [4, 4, 1], 2: [2, 3, 1], 3: [5, 5, 6]}


def entered(**options):
    return bidding(hands=HANDS, dice=3, bids="entered", **options)


def challenge(party, seat):
    party.choose("challenge")
    return party.pick(seat)


def test_the_options_and_their_defaults():
    options = options_of("liars_dice")
    assert {key: (values[0], sorted(values[1:])) for key, values in options.items()} == {
        "bids": ("spoken", ["entered"]),
        "cups": ("box", ["real"]),
        "dice": (5, [1, 2, 3, 4]),
        "raises": ("quantity", ["face"]),
        "ones": ("wild", ["plain", "until_called"]),
        "losses": (2, [1, 3, 4, 5]),
        "stake": (1, [0, 2, 3, 4, 5]),
    }


def test_l1_each_throws_one_die_and_the_highest_opens():
    party = Party("liars_dice")
    assert [party.throw(die).seat for die in (2, 2, 5, 4)] == [1, 2, 3, 4]
    assert party.prompt.lit == [3]
    assert next_round(party) == [3, 4, 1, 2]
    assert party.prompt.seat == 3


def test_l1_only_those_tied_for_highest_throw_again():
    party = Party("liars_dice", 5)
    throwers = [party.throw(die).seat for die in (5, 4, 5, 5, 4, 2, 1, 2)]
    assert throwers == [1, 2, 3, 4, 5, 1, 3, 4]
    assert {party.throw(1).seat, party.throw(2).seat} == {1, 4}
    assert party.prompt.lit == [party.prompt.seat]


@pytest.mark.parametrize("dice", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("seats", [2, 12])
def test_l2_every_player_gets_a_hand_of_the_agreed_size(seats, dice):
    hands = bidding(seats=seats, dice=dice).hidden
    assert [len(hand) for hand in hands.values()] == [dice] * seats


def test_l2_hands_are_fresh_each_round_and_nobody_loses_dice():
    party = bidding()
    before = party.hidden
    lose(party, 2)
    next_round(party)
    assert len({tuple(hand) for hand in [*before.values(), *party.hidden.values()]}) == 6
    assert [len(hand) for hand in party.hidden.values()] == [5, 5, 5]


def test_l2_a_player_may_look_again_as_often_as_they_like():
    party = entered()
    party.bid(2, 4)
    assert (party.view.prompt.allows_peek, party.view.lookers) == (True, [0, 1, 2])
    assert (party.hidden, party.opened, party.turn) == (HANDS, {}, 2)


def test_l2_the_box_goes_round_from_the_opener_and_anyone_may_look_early():
    party = bidding()
    lose(party, 2)
    assert party.go().seat == 2
    assert [party.look(seat).seat for seat in (3, 2)] == [2, 1]
    assert (party.look(1).ask, party.prompt.seat) == ("action", 2)


@pytest.mark.parametrize(("quantity", "loser"), [(3, 2), (4, 2), (5, 1)])
def test_l3_a_bid_claims_at_least_that_many_among_all_hands(quantity, loser):
    party = entered()
    party.bid(quantity, 4)
    assert challenge(party, 2).drinks == {loser: 1}


def test_l4_bidding_goes_clockwise():
    party = entered()
    assert [party.bid(quantity, 2).seat for quantity in (1, 2, 3, 4)] == [2, 3, 1, 2]


def test_l4_a_raise_names_a_higher_quantity_of_any_face():
    party = entered()
    party.bid(4, 5)
    assert party.choose("bid").choices == [5, 6, 7, 8, 9]
    assert party.choose(5).choices == FACES


def test_with_raises_by_face_the_same_quantity_of_a_higher_face_will_do():
    party = entered(raises="face")
    party.bid(4, 4)
    assert party.choose("bid").choices == [4, 5, 6, 7, 8, 9]
    assert party.choose(4).choices == [5, 6]
    party.choose(6)
    assert party.choose("bid").choices == [5, 6, 7, 8, 9]
    assert party.choose(5).choices == FACES


def test_l5_anyone_but_the_bidder_may_challenge_even_out_of_turn():
    party = entered()
    party.bid(1, 4)
    party.bid(2, 4)
    assert party.choose("challenge").choices == [1, 3]
    assert party.pick(1).drinks == {1: 1}


def test_l5_there_is_nothing_to_challenge_before_the_first_bid():
    assert entered().prompt.choices == ["bid"]


@pytest.mark.parametrize(
    ("ones", "counts"), [("wild", [2, 3, 3, 4, 4, 3]), ("plain", [2, 1, 1, 2, 2, 1])]
)
def test_l6_a_challenge_opens_all_hands_and_counts_each_face(ones, counts):
    party = bidding(hands=HANDS, dice=3, ones=ones)
    assert party.prompt.choices == ["challenge"]
    prompt = party.choose("challenge")
    assert (party.opened, party.counts) == (HANDS, counts)
    assert (prompt.ask, prompt.choices, prompt.needed) == ("loser", [1, 2, 3], True)


@pytest.mark.parametrize(("quantity", "loser"), [(2, 2), (3, 1)])
def test_l6_for_a_bid_on_ones_each_one_counts_once(quantity, loser):
    party = entered()
    party.bid(quantity, 1)
    assert challenge(party, 2).drinks == {loser: 1}


@pytest.mark.parametrize(
    ("ones", "first_face", "true"),
    [("wild", 1, True), ("plain", 2, False), ("until_called", 2, True), ("until_called", 1, False)],
)
def test_three_fours_are_there_only_while_ones_are_wild(ones, first_face, true):
    party = entered(ones=ones)
    party.bid(1, first_face)
    party.bid(3, 4)
    assert challenge(party, 3).drinks == {3 if true else 2: 1}
    assert party.counts[3] == (4 if true else 2)


def test_ones_that_were_called_are_wild_again_in_the_next_round():
    party = entered(ones="until_called")
    party.bid(9, 1)
    challenge(party, 2)
    next_round(party, HANDS)
    party.bid(4, 4)
    assert challenge(party, 2).drinks == {2: 1}


@pytest.mark.parametrize(("called", "fours"), [("no", 4), ("yes", 2)])
def test_with_spoken_bids_the_box_asks_about_ones_before_it_opens_the_hands(called, fours):
    party = bidding(hands=HANDS, dice=3, ones="until_called")
    party.choose("challenge")
    assert party.opened == {}
    party.choose(called)
    assert party.counts[3] == fours


@pytest.mark.parametrize(("quantity", "loser"), [(4, 3), (5, 1)])
def test_l7_the_loser_drinks_and_opens_the_next_round(quantity, loser):
    party = entered()
    party.bid(quantity, 5)
    challenge(party, 3)
    assert next_round(party)[0] == party.prompt.seat == loser
    assert party.losses == party.tally == {loser: 1}
    assert party.choose("bid").choices == list(range(1, 10))


@pytest.mark.parametrize("stake", range(6))
def test_l7_the_loser_drinks_the_stake(stake):
    party = bidding(stake=stake)
    lose(party, 2)
    next_round(party)
    assert (party.tally, party.losses) == ({2: stake} if stake else {}, {2: 1})


@pytest.mark.parametrize(("raises", "face"), [("quantity", 2), ("face", 6)])
def test_l8_a_bid_with_no_legal_raise_can_only_be_challenged(raises, face):
    assert entered(raises=raises).bid(9, face).choices == ["challenge"]


def test_l8_all_sixty_dice_of_a_full_table_can_be_bid_and_no_more():
    assert bidding(seats=12, bids="entered").choose("bid").choices == list(range(1, 61))


@pytest.mark.parametrize("losses", [1, 2, 3, 4, 5])
def test_l9_the_game_ends_when_a_player_has_lost_the_agreed_rounds(losses):
    party = bidding(losses=losses)
    for loser in [1, 3] * (losses - 1):
        lose(party, loser)
        assert next_round(party)
    lose(party, 3)
    assert (party.go().kind, party.prompt.lit) == ("over", [3])
    assert party.tally[3] == losses


def test_with_real_cups_the_box_draws_the_opener():
    openers = [Party("liars_dice", 3, None, seed, cups="real").prompt.lit for seed in range(30)]
    assert {seat for [seat] in openers} == {1, 2, 3}


def test_with_real_cups_the_box_has_no_dice_and_keeps_the_score():
    party = bidding(cups="real")
    for _ in range(2):
        assert (party.prompt.choices, party.hidden) == (["challenge"], {})
        assert lose(party, 2).drinks == {2: 1}
        party.go()
    assert (party.prompt.kind, party.prompt.lit, sum(party.histogram)) == ("over", [2], 0)


def test_with_real_cups_and_entered_bids_the_loser_is_the_bidder_or_the_challenger():
    party = bidding(cups="real", bids="entered")
    party.bid(15, 2)
    assert challenge(party, 3).choices == [1, 3]
    assert party.pick(1).drinks == {1: 1}


@pytest.fixture(scope="module")
def five_dice():
    """The showdown over all 7,776 sets of five dice: how often "three fours" holds, and how
    often each number of fours is counted."""
    party = bidding(seats=5, dice=1, bids="entered")
    party.bid(3, 4)
    party.choose("challenge")
    saved, true, counted = party.save(), 0, Counter()
    for dice in product(FACES, repeat=5):
        party.resume(saved, {seat: [die] for seat, die in enumerate(dice, 1)})
        true += party.pick(2).drinks == {2: 1}
        counted[party.counts[3]] += Fraction(1, 6**5)
    return Fraction(true, 6**5), counted


def chance_of(quantity, dice, five):
    """Sets of five dice are independent, so their counts combine exactly."""
    totals = {0: Fraction(1)}
    for _ in range(dice // 5):
        combined = Counter()
        for (so_far, chance), (more, share) in product(totals.items(), five.items()):
            combined[so_far + more] += chance * share
        totals = combined
    return sum(chance for count, chance in totals.items() if count >= quantity)


def test_three_among_five_dice_is_judged_true_17_times_in_81(five_dice):
    true, counted = five_dice
    assert true == chance_of(3, 5, counted) == Fraction(17, 81)


def test_the_chances_of_larger_bids(five_dice):
    _, counted = five_dice
    assert chance_of(3, 10, counted) == Fraction(13795, 19683)
    assert chance_of(4, 10, counted) == Fraction(8675, 19683)
    assert round(float(chance_of(10, 30, counted)), 6) == 0.568256
