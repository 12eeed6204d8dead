from fractions import Fraction
from itertools import product

import pytest

from ronda.testing.party import Party, options_of
from support.openings import NOTHING, senor, senor_at

FACES = range(1, 7)


def test_the_options_and_their_defaults():
    assert options_of("senor_del_tres") == {
        "eights": ["race", "forehead", "shout"],
        "doubles": ["give", "thumbs"],
        "courtesy": ["soft", "strict", "off"],
    }


def test_t1_the_election_starts_at_any_seat():
    starters = {Party("senor_del_tres", 5, first=None, seed=seed).turn for seed in range(60)}
    assert starters == {1, 2, 3, 4, 5}


def test_t1_each_throws_one_die_to_the_right_and_a_three_makes_a_lord():
    party = Party("senor_del_tres", 4, first=2)
    assert [party.throw(die).seat for die in (1, 3, 4, 5)] == [2, 1, 4, 3]
    assert party.holders("lord") == [1]


def test_t2_only_3_and_63_and_663_and_666_elect_which_is_11_in_54():
    electing, chance = set(), 0
    for dice in product(FACES, repeat=3):
        party, thrown = Party("senor_del_tres"), ()
        while party.turn == 1:
            thrown += (dice[len(thrown)],)
            party.throw(thrown[-1])
        assert len(thrown) == (1 if dice[0] != 6 else 2 if dice[1] != 6 else 3)
        if party.holders("lord"):
            electing.add(thrown)
            chance += Fraction(1, 216)
    assert electing == {(3,), (6, 3), (6, 6, 3), (6, 6, 6)}
    assert chance == Fraction(11, 54)


def test_t2_sixes_do_not_carry_over_to_the_next_player_or_round():
    party = Party("senor_del_tres", 2)
    for die in (6, 6, 1, 6, 1, 6):
        party.throw(die)
    assert (party.holders("lord"), party.turn) == ([], 1)


def test_t3_the_round_is_finished_so_there_can_be_several_lords():
    party = Party("senor_del_tres")
    for die in (3, 1, 1, 3):
        party.throw(die)
    assert party.prompt.lit == party.holders("lord") == [1, 2]


def test_t3_a_round_with_no_lord_is_repeated_in_full():
    party = Party("senor_del_tres", 3)
    assert [party.throw(die).seat for die in (1, 2, 4, 3, 5, 5)] == [1, 3, 2, 1, 3, 2]
    assert party.throw(2, 5).seat == 1


def test_t4_the_first_lord_elected_takes_the_first_turn():
    assert senor(5, lords=(2, 4)).turn == 4


def test_t5_the_roller_goes_on_until_a_throw_asks_for_nothing():
    party = senor()
    throws = [(2, 5), (1, 3), (4, 5), NOTHING, (2, 5)]
    assert [party.throw(*dice).seat for dice in throws] == [1, 1, 1, 1, 4]


def test_t6_the_sum_is_settled_in_full_before_the_dice():
    party = senor_at(3)
    party.throw(3, 5)
    assert party.drinks == [{1: 1, 2: 1, 3: 1, 4: 1}]
    assert party.race().ask == "loser"
    party.pick(2)
    assert party.drinks == [{2: 1}, {1: 1}]


@pytest.mark.parametrize(
    ("seats", "roller", "left", "right"), [(2, 1, 2, 2), (5, 1, 2, 5), (12, 12, 1, 11)]
)
def test_t7_seven_is_for_the_left_neighbour_and_nine_for_the_right(seats, roller, left, right):
    party = senor_at(roller, seats)
    assert party.throw(2, 5).drinks == {left: 1}
    assert party.throw(4, 5).drinks == {right: 1}


def test_t8_on_an_eight_all_drink_and_the_last_drinks_one_more():
    party = senor()
    assert party.throw(2, 6).racers == party.race().choices == [1, 2, 3, 4]
    party.pick(3)
    party.throw(*NOTHING)
    assert party.tally == {1: 1, 2: 1, 3: 2, 4: 1}


def test_t8_a_race_settled_aloud_charges_nobody_more():
    party = senor()
    party.throw(2, 6)
    party.race()
    party.go()
    party.throw(*NOTHING)
    assert party.tally == {1: 1, 2: 1, 3: 1, 4: 1}


def test_t9_a_double_is_split_at_will_among_the_others():
    party = senor_at(2)
    deal = party.throw(5, 5)
    assert (deal.kind, deal.amount, deal.choices) == ("deal", 5, [1, 3, 4])
    assert [party.give(seat).amount for seat in (3, 4, 3)] == [4, 3, 2]
    assert party.give(1, 2).drinks == {1: 2, 3: 2, 4: 1}
    party.throw(*NOTHING)
    assert party.tally == {1: 2, 3: 2, 4: 1}


def test_t9_what_was_given_stands_when_the_rest_is_settled_aloud():
    party = senor()
    party.throw(5, 5)
    party.give(3)
    assert party.go().drinks == {3: 1}


def test_t10_a_lord_hit_by_both_readings_drinks_both_times():
    party = senor_at(4)
    party.throw(3, 4)
    assert party.drinks == [{1: 1}, {1: 1}]
    party.throw(*NOTHING)
    assert party.tally == {1: 2}


def test_t10_a_lord_drinks_for_their_own_threes_but_not_for_a_sum_of_three():
    party = senor()
    assert party.throw(1, 3).drinks == {1: 1}
    party.throw(1, 2)
    assert party.drinks == []


@pytest.mark.parametrize("seats", range(2, 13))
def test_t11_the_game_ends_when_everyone_has_had_one_turn(seats):
    party = senor(seats, lords=(2,))
    rollers = []
    while party.prompt.kind != "over":
        rollers.append(party.turn)
        party.throw(*NOTHING)
    assert rollers == [2, 1, *range(seats, 2, -1)]


def test_t11_playing_on_takes_a_new_election():
    party = senor(2)
    party.throw(*NOTHING)
    party.throw(*NOTHING)
    party.start("senor_del_tres")
    assert party.holders("lord") == []
    party.go()
    assert len(party.dice) == 1


@pytest.mark.parametrize("empty", [1, 3])
def test_t12_each_empty_glass_costs_the_roller_one_and_the_throw_stands(empty):
    party = senor_at(3)
    party.throw(2, 5)
    party.call("empty_glass")
    assert party.choose(empty).drinks == {3: empty}
    assert (party.go().drinks, party.dice) == ({4: 1}, [2, 5])
    party.throw(*NOTHING)
    assert party.tally == {3: empty, 4: 1}


def test_t12_the_roller_pays_even_if_that_throw_ended_their_turn():
    party = senor()
    party.throw(*NOTHING)
    party.call("empty_glass")
    assert party.choose(2).drinks == {1: 2}


@pytest.mark.parametrize(
    ("courtesy", "choices", "dimmed"),
    [("soft", [1, 2, 4], [1, 2]), ("strict", [4], []), ("off", [1, 2, 4], [])],
)
def test_t13_courtesy_spares_the_lords_from_a_double(courtesy, choices, dimmed):
    deal = senor_at(3, lords=(1, 2), courtesy=courtesy).throw(2, 2)
    assert (deal.choices, deal.dimmed) == (choices, dimmed)


def test_t13_strict_courtesy_yields_when_only_lords_are_left():
    assert senor_at(3, 3, lords=(1, 2), courtesy="strict").throw(2, 2).choices == [1, 2]


def test_t13_courtesy_does_not_excuse_a_lord_from_a_race():
    party = senor_at(3, courtesy="strict")
    party.throw(2, 6)
    race = party.race()
    assert (race.choices, race.dimmed) == ([1, 2, 3, 4], [])


@pytest.mark.parametrize(("lords", "fetchers"), [((1, 3), {2, 4}), ((1, 2, 3, 4), {1, 2, 3, 4})])
@pytest.mark.parametrize("courtesy", ["soft", "off"])
def test_t14_lords_do_not_fetch_unless_all_are_lords(lords, fetchers, courtesy):
    party = senor(lords=lords, courtesy=courtesy)
    assert {party.call("fetch").lit[0] for _ in range(50)} == fetchers


def test_t14_asking_who_fetches_does_not_change_the_next_throw():
    asked, plain = senor(), senor()
    asked.call("fetch")
    asked.go()
    asked.go()
    plain.go()
    assert asked.dice == plain.dice
    assert len(plain.dice) == 2


def test_a_shouted_eight_replaces_the_drink_for_all():
    party = senor(eights="shout")
    party.throw(2, 6)
    assert party.drinks == []
    assert party.race().ask == "loser"
    assert party.pick(2).drinks == {2: 1}


def test_a_forehead_eight_keeps_the_turn_and_gives_no_cue():
    party = senor(eights="forehead")
    prompt = party.throw(2, 6)
    assert party.shown == [prompt]
    assert (prompt.kind, prompt.word, prompt.lit, party.turn) == ("show", "ready", [], 1)


@pytest.mark.parametrize(("seats", "most"), [(2, 0), (3, 1), (4, 1), (5, 2), (12, 5)])
def test_thumbs_replace_the_handing_out_and_a_minority_is_under_half(seats, most):
    party = senor(seats, doubles="thumbs")
    party.throw(6, 6)
    assert party.view.prompt.counts_down
    vote = party.race()
    assert (vote.ask, vote.most) == ("minority", most)


def test_thumbs_cost_the_minority_one_each():
    party = senor(5, doubles="thumbs")
    party.throw(6, 6)
    party.race()
    assert party.minority(1, 4).drinks == {1: 1, 4: 1}


def test_tied_thumbs_cost_everyone_one():
    party = senor(doubles="thumbs")
    party.throw(6, 6)
    party.race()
    assert party.choose("all").drinks == {1: 1, 2: 1, 3: 1, 4: 1}


def test_thumbs_that_agree_cost_nothing_and_the_roller_goes_on():
    party = senor(doubles="thumbs")
    party.throw(6, 6)
    party.race()
    assert party.throw(*NOTHING).seat == 1
    assert party.tally == {}
