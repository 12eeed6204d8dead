"""People who come and go: the cases that all games share, and those of the card games."""

import pytest

from core.engine import RefusedError
from ronda.testing.party import Party, game_class
from ronda.testing.party_view import RANKS
from support.openings import (
    NOTHING,
    bidding,
    cards,
    lose,
    mia,
    senor,
    senor_at,
    three_man,
)
from support.shipped import GAMES

CARDS = pytest.mark.parametrize("game", ["party_cards", "kings"])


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
def test_the_drinker_goes_and_a_drink_that_was_shown_stays_in_their_tally(game, goes):
    party = seat_2_owing(game)
    assert party.prompt.drinks == {2: 1}
    assert goes(party, 2).drinks == {}
    assert party.tally == ({2: 1} if 2 in party.seated else {})
    assert 2 not in party.go().drinks


def test_one_of_several_drinkers_goes_and_the_others_still_drink(goes):
    party = senor_at(3, lords=(1, 4))
    party.throw(1, 3)
    assert goes(party, 4).drinks == {1: 1}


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
    assert goes(party, 1).word == "ready"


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
    with pytest.raises(RefusedError):
        party.go()
    assert (party.prompt.word, party.save()) == ("too_few", waiting)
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


@CARDS
@pytest.mark.parametrize("rank", RANKS)
def test_nothing_of_a_card_passes_to_the_next_player_when_its_drawer_goes(game, rank, goes):
    party = cards(rank, game=game, seats=5)
    before = party.prompt
    after = goes(party, 1)
    assert (party.view.actor_gone, party.view.prompt.chooser, after.lit) == (True, None, [])
    assert after.drinks == {seat: units for seat, units in before.drinks.items() if seat != 1}
    assert after.word == "ready" or after.drinks or after.racers or after.clock
