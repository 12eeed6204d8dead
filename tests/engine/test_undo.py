from random import Random

import pytest

from ronda.testing import Party
from support.house_rules import read
from support.openings import bidding, cards, lose, mia, next_round, senor
from support.shipped import GAMES


def all_about(party):
    roles = [party.holders(role) for role in ("lord", "buddy", "madman", "king", "three_man")]
    table = (party.dice, party.card, party.turn, party.held, party.rule, party.losses)
    return party.prompt, roles, table, party.tally


@pytest.mark.parametrize("game", ["senor_del_tres", "three_man", "party_cards", "kings", "dice"])
@pytest.mark.parametrize("seed", range(3))
def test_undo_goes_back_eight_presses_with_the_tally_roles_and_cards(game, seed):
    party, random, before = Party(game, 12, seed=seed), Random(seed), []
    for _ in range(30):
        before.append(all_about(party))
        party.press_any(random)
    for expected in reversed(before[-8:]):
        assert party.undo()
        assert all_about(party) == expected


def test_undo_goes_back_through_eight_presses_of_bidding():
    party = bidding(bids="entered")
    party.bid(1, 2)
    party.bid(2, 2)
    party.bid(3, 2)
    assert all(party.undo() for _ in range(8))
    assert (party.prompt.ask, party.turn, party.prompt.choices[0]) == ("quantity", 1, 1)


def test_there_is_nothing_to_undo_at_the_start():
    party = Party("party_cards")
    first = party.prompt
    assert (party.undo(), party.prompt) == (False, first)


@pytest.mark.parametrize("game", GAMES)
def test_after_undo_the_same_press_gives_the_same_throw_or_card(game):
    party, random = Party(game, 12, seed=5), Random(5)
    for _ in range(25):
        if party.prompt.kind in ("show", "drink"):
            party.go()
            first = all_about(party), party.save()
            assert party.undo()
            party.go()
            assert (all_about(party), party.save()) == first
        else:
            party.press_any(random)


def test_another_answer_after_undo_does_not_change_the_next_card():
    party, following = cards("A"), set()
    for seat in (1, 2, 3, 4):
        party.pick(seat)
        party.go()
        following.add(party.card)
        party.undo()
        party.undo()
    assert len(following) == 1


def test_stepping_away_after_undo_does_not_change_the_next_throw():
    party = Party("dice", dice=6)
    party.go()
    dice = party.dice
    party.undo()
    party.step_away(1)
    party.go()
    assert party.dice == dice


def test_undo_gives_back_a_shield_and_the_drink_that_it_cancelled():
    party = cards("6S", "Q")
    party.shield()
    party.undo()
    assert (party.prompt.drinks, party.held) == ({1: 1}, {1: ["6S"]})


def test_undo_takes_back_what_was_entered_out_of_turn():
    party = cards("4S", "A")
    before = all_about(party)
    party.use("4S")
    party.undo()
    assert all_about(party) == before


@pytest.mark.parametrize("game", ["liars_dice", "perudo"])
def test_a_wrongly_named_loser_can_be_undone_but_not_the_showdown(game):
    party = bidding(game)
    lose(party, 2)
    assert party.undo()
    assert (party.prompt.ask, party.losses) == ("loser", {})
    assert not party.undo()


@pytest.mark.parametrize(
    "options", [{}, {"game": "perudo"}, {"cups": "real"}], ids=["liars_dice", "perudo", "real cups"]
)
def test_undo_never_reopens_bidding_once_hands_have_been_seen(options):
    party = bidding(bids="entered", **options)
    party.bid(3, 4)
    party.choose("challenge")
    party.pick(2)
    if party.prompt.ask == "loser":
        party.pick(2)
    next_round(party)
    while party.undo():
        assert party.prompt.ask in ("", "loser")


def test_undo_stops_at_a_lifted_cup_in_mia():
    party = mia()
    party.choose(65)
    party.choose("challenge")
    assert not party.undo()


@pytest.mark.parametrize(
    "change",
    [lambda party: party.leave(3), lambda party: party.step_away(3), lambda party: party.join(3)],
    ids=["leave", "step away", "join"],
)
def test_a_change_of_seating_clears_undo(change):
    party = senor()
    change(party)
    assert not party.undo()


def test_the_histogram_counts_a_throw_once_however_often_it_is_undone():
    party = Party("dice")
    party.throw(1, 6)
    party.throw(6, 3)
    for _ in range(3):
        party.undo()
        party.undo()
        assert party.histogram == [1, 0, 1, 0, 0, 2]
        party.go()
        party.go()
    party.throw(2, 2)
    assert party.histogram == [1, 2, 1, 0, 0, 2]


def test_the_histogram_counts_hidden_dice_once_and_only_when_they_are_opened():
    party = bidding(seats=2, dice=2, hands={1: [2, 2], 2: [3, 5]})
    assert party.histogram == [1, 0, 0, 0, 0, 1]  # the throw for who opens
    lose(party, 1)
    next_round(party)
    party.undo()
    next_round(party)
    assert party.histogram == [1, 2, 1, 0, 1, 1]


def test_a_guess_that_lapsed_does_not_stop_undo():
    party = Party(read("based on: cards\n8: left drinks, right drinks, guess the suit"))
    party.flowing = False
    party.draw("8")
    party.step_away(1)
    party.go()
    party.go()
    assert party.undo() and party.undo()
