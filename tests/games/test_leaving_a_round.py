"""People who come and go during a round of hidden dice."""

import pytest

from ronda.testing import Party
from support.openings import (
    bidding,
    lose,
    next_round,
)

BIDDING = pytest.mark.parametrize("game", ["liars_dice", "perudo"])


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
    party = Party(game, 3, cups="real" if game == "liars_dice" else "box")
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


@BIDDING
@pytest.mark.parametrize("cups", ["box", "real"])
def test_an_opened_round_stands_when_someone_goes(game, cups, goes):
    party = bidding(game, cups=cups)
    assert party.choose("challenge").needed
    counts = party.view.counts
    assert (goes(party, 3).choices, party.view.counts) == ([1, 2], counts)
    assert (party.pick(2).drinks, party.losses) == ({2: 1}, {2: 1})


@BIDDING
@pytest.mark.parametrize("bids", ["spoken", "entered"])
def test_nobody_has_to_take_the_loss_of_someone_who_has_gone(game, bids, goes):
    party = bidding(game, cups="real", bids=bids)
    if bids == "entered":
        party.bid(15, 2)
    party.choose("challenge")
    if bids == "entered":
        party.pick(3)
    goes(party, 1)
    assert (party.go().word, party.losses) == ("round_void", {})
    assert party.go().ask == "action"


def test_a_newcomer_to_perudo_has_lost_no_rounds():
    party = bidding("perudo")
    lose(party, 2)
    party.join(after=3)
    assert (party.losses, party.view.facts["dice_left"][3]) == ({2: 1}, 4)


def test_a_newcomer_does_not_inherit_a_leavers_palifico():
    party = bidding("perudo", seats=4, dice=2)
    lose(party, 2)
    next_round(party)
    lose(party, 1)
    party.leave(1)
    party.join(after=2)
    next_round(party)
    party.step_away(2)
    assert (party.go().kind, party.prompt.seat) == ("peek", 1)
