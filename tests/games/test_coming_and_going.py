"""The hard cases, as docs/games.md decides them. Perudo's and Mia's own are with those games."""

import pytest

from support.openings import (
    NOTHING,
    bidding,
    cards,
    lose,
    mia,
    next_round,
    senor,
    senor_at,
    three_man,
)
from support.party import GAMES, Party, game_class

BIDDING = pytest.mark.parametrize("game", ["liars_dice", "perudo"])
CARDS = pytest.mark.parametrize("game", ["party_cards", "kings"])


@pytest.fixture(params=[Party.leave, Party.step_away], ids=["leaves", "steps away"])
def goes(request):
    return request.param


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
    assert party.throw(2, 6).choices == [1, 3, 4]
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
    assert goes(party, 3).choices == [1, 2, 4]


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
    assert (party.throw(1, 3).drinks, party.tally) == ({1: 1}, {})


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


def seat_2_owing(game):
    if game in ("liars_dice", "perudo"):
        party = bidding(game)
        lose(party, 2)
    elif game == "mia":
        party = mia((6, 6))
        party.choose(66)
        party.choose("challenge")
    elif game == "senor_del_tres":
        party = senor()
        party.throw(2, 5)
    elif game == "three_man":
        party = three_man()
        party.throw(*NOTHING)
        party.throw(5, 6)
    else:
        party = cards("5", "3" if game == "kings" else "9", game=game, seats=5)
    return party


@pytest.mark.parametrize(
    "game", ["senor_del_tres", "three_man", "liars_dice", "perudo", "mia", "party_cards", "kings"]
)
def test_the_drinker_goes_and_the_drink_lapses(game, goes):
    party = seat_2_owing(game)
    assert party.prompt.drinks == {2: 1}
    assert goes(party, 2).drinks == {}
    party.go()
    assert party.tally == {}


def test_one_of_several_drinkers_goes_and_the_others_still_drink(goes):
    party = senor_at(3, lords=(1, 4))
    party.throw(1, 3)
    assert goes(party, 4).drinks == {1: 1}


@BIDDING
@pytest.mark.parametrize("seat", [1, 2, 3], ids=["bidder", "next to bid", "bystander"])
def test_a_player_goes_mid_round_and_it_is_called_off_at_no_cost(game, seat, goes):
    party = bidding(game, bids="entered")
    party.bid(15, 2)
    before = party.hidden
    assert goes(party, seat).word == "round_void"
    assert party.opened == {}
    assert sorted(next_round(party)) == party.present
    assert all(hand != before[other] for other, hand in party.hidden.items())
    assert party.choose("bid").choices == list(range(1, 11))
    assert party.losses == party.tally == {}


@BIDDING
def test_a_player_goes_while_the_box_is_with_them(game, goes):
    party = bidding(game)
    lose(party, 1)
    party.go()
    party.pass_box()
    assert goes(party, 2).word == "round_void"


@BIDDING
def test_nobody_raises_their_own_bid_after_a_pause(game):
    party = bidding(game, seats=2, bids="entered")
    party.bid(2, 4)
    party.step_away(2)
    assert party.come_back(2).word == "round_void"


@pytest.mark.parametrize("game", ["liars_dice", "mia"])
def test_a_drink_entered_out_of_turn_outlives_a_round_that_is_called_off(game, goes):
    party = Party(game, 3, **({"cups": "real"} if game == "liars_dice" else {}))
    next_round(party)
    party.settle(3, 2)
    assert goes(party, 1).drinks == {3: 2}
    assert party.go().word == "round_void"


@BIDDING
def test_a_newcomer_sits_out_the_round_under_way(game):
    party = bidding(game, bids="entered")
    party.join(after=1)
    assert party.bid(15, 2).seat == 2
    assert party.choose("challenge").choices == [2, 3]
    party.pick(2)
    assert next_round(party) == [1, 4, 2, 3]


@BIDDING
def test_someone_who_was_away_keeps_their_losses_and_waits_for_the_next_round(game):
    party = bidding(game)
    lose(party, 3)
    party.step_away(3)
    assert next_round(party) == [1, 2]
    party.come_back(3)
    assert party.choose("challenge").choices == [1, 2]
    party.pick(1)
    assert (next_round(party), party.losses) == ([1, 2, 3], {1: 1, 3: 1})


@BIDDING
def test_the_highest_goes_during_the_opening_throw_and_the_next_highest_opens(game, goes):
    party = Party(game)
    for die in (2, 6, 5):
        party.throw(die)
    goes(party, 2)
    assert party.throw(1).lit == [3]


@BIDDING
def test_a_newcomer_does_not_get_into_a_tie_break(game):
    party = Party(game, 3)
    for die in (5, 5, 1):
        party.throw(die)
    party.join(after=1)
    assert [party.throw(die).seat for die in (1, 2)] == [1, 2]
    assert party.prompt.lit == [2]


@pytest.mark.parametrize(
    ("game", "rank"), [("party_cards", "A"), ("party_cards", "7"), ("kings", "2"), ("kings", "8")]
)
def test_the_drawer_goes_and_their_choice_lapses(game, rank, goes):
    party = cards(rank, game=game, seats=5)
    assert goes(party, 1).kind == "show"
    assert party.draw("10").seat == 2


def test_a_duel_lapses_when_the_drawer_goes(goes):
    party = cards("7", seats=5)
    party.pick(3)
    assert goes(party, 1).kind == "show"


@CARDS
def test_the_next_drawer_goes_and_is_skipped(game, goes):
    party = cards("Q", game=game, seats=5)
    goes(party, 2)
    assert party.draw("Q").seat == 3


def test_roles_cards_and_tally_stay_with_the_person_as_seats_change():
    party = cards("9", "2", "6S", "9", "10", seats=5)
    party.leave(1)
    party.join(after=2)
    party.step_away(3)
    party.come_back(3)
    assert party.seated == [2, 1, 3, 4, 5]
    assert (party.holders("buddy"), party.holders("madman")) == ([2], [5])
    assert (party.held, party.tally) == ({3: ["6S"]}, {4: 1})


def test_a_leavers_cards_are_discarded_and_a_newcomer_inherits_nothing():
    party = cards("6S", "Q", "8", "8", "8", "2", seats=5)
    party.go_dry(1)
    party.leave(1)
    assert party.join(after=5) == 1
    assert "6S" in party.discards
    assert (party.holders("buddy"), party.tally, party.held.get(1)) == ([], {}, None)
    assert party.settle(1, 1).drinks == {1: 1}


def test_the_kings_rule_binds_until_the_next_king_even_without_its_maker(goes):
    party = cards("K", seats=5)
    party.choose(3)
    goes(party, 1)
    assert party.rule == 3
    assert party.call("king").choices == [2, 3, 4, 5]


def test_a_new_king_ends_the_old_rule_even_if_they_go_before_making_one(goes):
    party = cards("K", seats=5)
    party.choose(3)
    party.draw("K")
    goes(party, 2)
    assert party.rule is None


def test_nobody_slips_against_a_madman_who_has_gone(goes):
    party = cards("10", seats=5)
    goes(party, 1)
    assert "madman" not in party.calls


def test_a_mate_who_has_gone_does_not_drink(goes):
    party = cards("8", game="kings")
    party.pick(2)
    goes(party, 2)
    assert party.settle(1, 1).drinks == {1: 1}


@pytest.mark.parametrize("game", [game for game in GAMES if game_class(game).FEWEST > 1])
@pytest.mark.parametrize("helper", ["comes back", "joins"])
def test_with_too_few_the_game_waits_until_someone_comes(game, helper):
    party = Party(game, game_class(game).FEWEST)
    assert party.step_away(2).word == "too_few"
    waiting = party.save()
    assert (party.go().word, party.save()) == ("too_few", waiting)
    if helper == "joins":
        party.join(after=1)
    else:
        party.come_back(2)
    assert party.prompt.word != "too_few"
    waiting = party.save()
    party.go()
    assert party.save() != waiting


def test_party_cards_needs_four():
    party = cards(seats=5)
    assert [party.leave(seat).word == "too_few" for seat in (5, 4)] == [False, True]


def test_a_pause_keeps_the_question_that_was_up():
    party = cards("7")
    duel = party.prompt
    party.step_away(3)
    assert party.come_back(3) == duel


def test_the_last_two_seats_and_the_last_person_present_stay():
    party = Party("dice", 3)
    party.step_away(1)
    party.step_away(2)
    assert (party.may_step_away, party.may_leave) == ([], [1, 2])
    party.leave(1)
    assert party.may_leave == []
