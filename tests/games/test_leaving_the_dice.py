"""People who come and go in Señor del Tres and Three Man."""

from ronda.testing import Party
from support.openings import (
    NOTHING,
    senor,
    senor_at,
    three_man,
)


def remaining_rollers(party):
    rollers = []
    while party.prompt.kind != "over":
        rollers.append(party.turn)
        party.throw(*NOTHING)
    return rollers


def test_turns_and_neighbours_skip_the_absent(goes):
    party = senor(5)
    goes(party, 2)
    goes(party, 5)
    assert party.throw(2, 5).drinks == {3: 1}
    assert party.throw(4, 5).drinks == {4: 1}
    assert party.throw(2, 6).racers == party.race().choices == [1, 3, 4]
    party.go()
    assert remaining_rollers(party) == [1, 4, 3]


def test_the_roller_goes_and_what_they_had_given_stands_but_the_rest_lapses(goes):
    party = senor_at(3)
    party.throw(3, 3)
    party.give(4)
    goes(party, 3)
    assert party.drinks == [{4: 1}, {1: 2}]
    assert remaining_rollers(party) == [2]


def test_the_roller_goes_and_the_race_is_still_settled(goes):
    party = senor_at(3)
    party.throw(2, 6)
    assert goes(party, 3).racers == party.race().choices == [1, 2, 4]


def test_the_last_roller_going_ends_the_game(goes):
    assert goes(senor_at(2), 2).kind == "over"


def test_a_roller_who_comes_back_in_time_gets_their_turn():
    party = senor_at(4)
    party.step_away(4)
    party.throw(*NOTHING)
    party.come_back(4)
    assert remaining_rollers(party) == [2, 4]


def test_a_newcomer_gets_one_turn_and_is_a_neighbour_at_once():
    party = senor_at(3)
    party.throw(4, 5)
    party.join(after=3)
    assert party.seated == [1, 2, 3, 5, 4]
    assert party.throw(2, 5).drinks == {5: 1}
    assert remaining_rollers(party) == [3, 2, 5]


def test_a_newcomer_throws_in_an_election_that_is_under_way():
    party = Party("senor_del_tres", 3)
    party.throw(3)
    party.throw(1)
    party.join(after=3)
    assert [party.throw(die).seat for die in (1, 3)] == [2, 4]
    assert (party.holders("lord"), party.turn) == ([1, 4], 1)


def test_the_election_closes_when_the_last_to_throw_goes(goes):
    party = Party("senor_del_tres", 3)
    party.throw(1)
    party.throw(3)
    goes(party, 2)
    assert party.throw(2, 5).seat == 3


def test_another_lord_begins_when_the_first_goes_during_the_election(goes):
    party = Party("senor_del_tres")
    party.throw(3)
    party.throw(3)
    goes(party, 1)
    party.throw(1)
    party.throw(1)
    assert party.throw(2, 5).seat == 4


def test_one_of_two_lords_leaving_needs_no_election():
    party = senor_at(3, lords=(1, 4))
    party.leave(1)
    assert party.throw(1, 3).drinks == {4: 1}


def test_the_last_lord_leaving_brings_an_election_and_nobody_gets_a_second_turn():
    party = senor_at(4, seats=5)
    assert party.leave(1).word == "new_election"
    assert [party.throw(die).seat for die in (1, 1, 1, 3)] == [4, 3, 2, 5]
    assert party.holders("lord") == [5]
    assert remaining_rollers(party) == [4, 3, 2]


def test_a_lord_who_is_away_keeps_the_title_and_owes_nothing_for_that_time():
    party = senor_at(3)
    party.step_away(1)
    party.throw(1, 3)
    assert (party.drinks, party.turn) == ([], 3)
    party.come_back(1)
    assert party.tally == {}
    assert party.throw(1, 3).drinks == party.tally == {1: 1}


def test_the_three_man_goes_and_the_title_is_thrown_for_again(goes):
    party = three_man()
    goes(party, 1)
    party.throw(1)
    party.throw(3)
    assert party.holders("three_man") == [3]
    assert party.throw(1, 3).drinks == {3: 1}


def test_the_three_man_goes_before_naming_an_heir_and_the_table_names_one(goes):
    party = three_man(3)
    for dice in (NOTHING, NOTHING, (1, 3)):
        party.throw(*dice)
    assert goes(party, 1).choices == [2, 3]
    party.pick(3)
    assert party.throw(1, 3).drinks == {3: 1}


def test_the_roller_goes_in_three_man(goes):
    party = three_man(turns=1)
    party.throw(5, 5)
    goes(party, 2)
    assert remaining_rollers(party) == [3, 4, 1]
