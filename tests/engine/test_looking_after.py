"""Dry seats, the limit and water."""

from ronda.testing import Party
from support.openings import NOTHING, bidding, cards, lose, next_round, senor, senor_at


def drink(party, seat, units):
    party.settle(seat, units)
    party.go()


def test_a_dry_seat_plays_everything_and_scores_points():
    party = senor()
    party.go_dry(1)
    assert party.throw(2, 6).racers == [1, 2, 3, 4]
    assert (party.shown[0].drinks, party.shown[0].points) == ({2: 1, 3: 1, 4: 1}, {1: 1})
    assert party.race().choices == [1, 2, 3, 4]
    party.pick(1)
    party.throw(1, 3)
    party.throw(*NOTHING)
    assert (party.tally, party.points) == ({2: 1, 3: 1, 4: 1}, {1: 3})


def test_a_dry_seat_still_loses_rounds():
    party = bidding(stake=3)
    party.go_dry(2)
    lose(party, 2)
    next_round(party)
    assert (party.losses, party.points, party.tally) == ({2: 1}, {2: 3}, {})


def test_going_dry_takes_away_the_drink_that_is_up_but_leaves_it_counted():
    party = cards("9")
    assert party.go_dry(1).drinks == {}
    assert (party.tally, party.points) == ({1: 1}, {})


def test_undo_does_not_bring_a_drink_back_to_a_seat_that_has_gone_dry():
    party = cards("9", "10")
    party.go_dry(1)
    party.undo()
    assert (party.prompt.drinks, party.tally) == ({}, {1: 1})


def test_going_dry_takes_away_a_drink_that_waits_behind_another():
    party = cards("9")
    party.settle(1, 2)
    assert (party.go_dry(1).drinks, party.tally) == ({}, {1: 3})


def test_going_dry_can_be_reversed():
    party = cards("10")
    party.go_dry(1)
    assert party.draw("Q").points == {1: 1}
    party.go_dry(1)
    assert party.settle(1, 1).drinks == {1: 1}


def test_a_dry_buddy_scores_points_and_a_dry_caller_costs_the_buddy_a_drink():
    for dry, tally in ((1, {2: 1}), (2, {1: 1})):
        party = cards("2")
        party.go_dry(dry)
        party.draw("9")
        party.call_buddy()
        party.draw("10")
        assert (party.tally, party.points) == (tally, {dry: 1})


def test_drinks_past_the_limit_become_points():
    party = senor()
    party.set_limit(5)
    drink(party, 2, 3)
    split = party.settle(2, 4)
    assert (split.drinks, split.points) == ({2: 2}, {2: 2})
    party.go()
    drink(party, 2, 1)
    drink(party, 3, 5)
    assert (party.tally, party.points) == ({2: 5, 3: 5}, {2: 3})


def test_a_limit_set_below_the_tally_stops_further_drinks():
    party = senor()
    drink(party, 2, 6)
    party.set_limit(5)
    assert party.throw(2, 5).points == {2: 1}


def test_the_tally_and_the_limit_carry_into_the_next_game():
    party = senor()
    party.set_limit(5)
    drink(party, 1, 5)
    party.start("party_cards")
    assert (party.draw("9").points, party.tally) == ({1: 1}, {1: 5})


def fifteen_units(party, minutes_apart=0):
    for _ in range(3):
        drink(party, 2, 5)
        party.wait(minutes_apart)


def test_water_is_offered_when_a_seat_passes_15_units_in_an_hour():
    party = senor()
    fifteen_units(party, minutes_apart=15)
    assert party.thirsty == []
    party.throw(2, 5)
    assert party.thirsty == [2]


def test_units_from_over_an_hour_ago_do_not_count():
    party = senor()
    fifteen_units(party, minutes_apart=21)
    party.throw(2, 5)
    assert party.thirsty == []


def test_water_is_offered_once_and_the_count_starts_again():
    party = senor()
    fifteen_units(party)
    party.throw(2, 5)
    party.throw(2, 5)
    assert party.thirsty == []
    fifteen_units(party)
    assert party.thirsty == [2]


def test_water_is_still_offered_when_the_drink_flowed_past():
    party = senor_at(1)
    fifteen_units(party)
    party.throw(3, 4)
    assert (party.prompt.drinks, party.thirsty) == ({1: 1}, [2])


def test_points_are_no_reason_for_water():
    party = Party("party_cards")
    party.go_dry(2)
    fifteen_units(party)
    party.draw("J")
    assert party.thirsty == []
