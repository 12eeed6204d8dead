from itertools import product

import pytest

from core.people import NOBODY
from ronda.testing import Party
from support.openings import mia, next_round

LOW_TO_HIGH = [31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21]


def claim_and_challenge(party, claim):
    party.choose(claim)
    return party.choose("challenge")


def test_only_the_thrower_has_dice_and_may_claim_anything():
    party = mia((2, 4))
    assert (party.hidden, party.opened, party.dice) == ({1: [2, 4]}, {}, None)
    assert party.prompt.choices == LOW_TO_HIGH


@pytest.mark.parametrize("dice", list(product(range(1, 7), repeat=2)), ids=str)
def test_a_claim_is_true_up_to_what_the_dice_show_higher_die_first(dice):
    worth = LOW_TO_HIGH.index(10 * max(dice) + min(dice))
    for place, claim in enumerate(LOW_TO_HIGH):
        party = mia(dice)
        loser = 2 if place <= worth else 1
        assert claim_and_challenge(party, claim).drinks == {loser: 2 if claim == 21 else 1}
        assert (party.opened, party.losses) == ({1: list(dice)}, {loser: 1})


def test_the_next_player_may_throw_anew_and_must_claim_more():
    party = mia()
    assert party.choose(65).seat == 2
    party.shake({2: (5, 5)}, "throw")
    assert party.pass_round() == [2]
    assert party.hidden == {2: [5, 5]}
    assert party.prompt.choices == [11, 22, 33, 44, 55, 66, 21]
    assert claim_and_challenge(party, 55).drinks == {3: 1}


@pytest.mark.parametrize(("claim", "loser"), [(42, 3), (43, 2)])
def test_dice_passed_on_unseen_are_the_passers_responsibility(claim, loser):
    party = mia((4, 2))
    party.choose(31)
    party.choose("pass_on")
    assert [prompt.kind for prompt in party.shown] == ["choose"]
    assert claim_and_challenge(party, claim).drinks == {loser: 1}


def test_against_21_one_can_only_challenge_or_give_up_for_a_single_drink():
    party = mia()
    assert party.choose(21).choices == ["give_up", "challenge"]
    assert party.choose("give_up").drinks == {2: 1}
    assert (party.opened, party.losses) == ({}, {2: 1})


def test_the_loser_starts_the_next_round_from_nothing():
    party = mia((6, 6))
    claim_and_challenge(party, 66)
    assert next_round(party) == [2]
    assert party.prompt.choices == LOW_TO_HIGH


@pytest.mark.parametrize("losses", [None, 1, 2, 3, 4, 5])
def test_the_game_ends_when_a_player_has_lost_the_agreed_rounds(losses):
    party = mia((3, 1), **({"losses": losses} if losses else {}))
    while party.prompt.kind != "over":
        claim_and_challenge(party, 66)
        next_round(party, {1: (3, 1)})
    assert (party.prompt.lit, party.tally) == ([1], {1: losses or 3})


def test_after_a_look_at_new_dice_the_old_claim_cannot_be_challenged_by_undo():
    party = mia()
    party.choose(65)
    party.choose("throw")
    assert not party.undo()


@pytest.mark.parametrize("going", ["leave", "step_away"])
@pytest.mark.parametrize("claimed", [False, True])
def test_the_round_is_called_off_when_the_dice_go_with_their_thrower(going, claimed):
    party = mia()
    if claimed:
        party.choose(65)
    assert getattr(party, going)(1).word == "round_void"
    assert (next_round(party), party.prompt.choices, party.losses) == ([2], LOW_TO_HIGH, {})


def test_the_claim_goes_to_the_next_player_when_the_one_it_was_made_to_leaves():
    party = mia((6, 5))
    party.choose(65)
    assert party.leave(2).seat == 3
    assert party.choose("challenge").drinks == {3: 1}


def test_a_bystander_leaving_changes_nothing():
    party = mia()
    asked = party.choose(65)
    assert party.leave(3) == asked


def test_nobody_answers_their_own_claim_after_a_pause():
    party = mia(seats=2)
    party.choose(65)
    party.step_away(2)
    assert party.come_back(2).word == "round_void"


def test_a_newcomer_is_in_the_round_at_once():
    party = mia()
    party.join(after=1)
    assert party.choose(65).seat == 4


def test_a_claim_still_stands_but_names_nobody_once_its_maker_has_left():
    party = mia()
    party.choose(54)
    party.shake({2: (1, 3)}, "throw")
    party.pass_round()
    assert party.leave(1).choices[0] == 61
    assert party.view.facts["claim"] == (NOBODY, 54)


def test_only_dice_that_were_thrown_can_be_looked_at_again():
    party = mia()
    assert (party.view.prompt.allows_peek, party.view.lookers) == (True, [0])
    party.choose(31)
    party.choose("pass_on")
    assert (party.view.prompt.allows_peek, party.view.lookers) == (False, [])


def test_the_histogram_gives_away_no_throw_that_was_not_opened():
    party = mia((4, 2))
    party.choose(65)
    party.shake({2: (5, 5)}, "throw")
    party.pass_round()
    party.choose(21)
    party.choose("give_up")
    next_round(party, {3: (6, 1)})
    assert party.histogram == [0] * 6
    claim_and_challenge(party, 61)
    assert party.histogram == [1, 0, 0, 0, 0, 1]


def spoken(answer):
    """Seat 1 has made a claim aloud, and seat 2 answers."""
    party = mia((4, 2), claims="spoken")
    assert party.go().likeliest is None
    party.choose(answer)
    return party


@pytest.mark.parametrize(("answer", "stake"), [("challenge", 1), ("doubt_mia", 2)])
@pytest.mark.parametrize("loser", [1, 2])
def test_at_a_spoken_claim_the_box_opens_the_dice_and_is_told_who_lost(answer, stake, loser):
    party = spoken(answer)
    assert (party.opened, party.prompt.choices, party.prompt.needed) == ({1: [4, 2]}, [1, 2], True)
    assert not party.undo()
    assert (party.pick(loser).drinks, party.losses) == ({loser: stake}, {loser: 1})
    assert next_round(party) == [loser]


def test_giving_up_on_a_spoken_21_costs_one():
    party = spoken("give_up")
    assert (party.prompt.drinks, party.opened) == ({2: 1}, {})


def test_whoever_passed_the_dice_on_answers_for_a_spoken_claim():
    party = spoken("pass_on")
    party.go()
    assert party.choose("challenge").choices == [2, 3]


@pytest.mark.parametrize(("going", "staying"), [(1, 2), (2, 1)])
def test_a_lifted_cup_is_still_settled_when_one_of_the_two_goes(going, staying, goes):
    party = spoken("challenge")
    assert goes(party, going).choices == [staying]
    assert party.pick(staying).drinks == {staying: 1}
    party.undo()
    assert (party.go().word, party.losses) == ("round_void", {})


@pytest.mark.parametrize(("ending", "stake"), [("round_over", 1), ("doubt_mia", 2)])
def test_with_a_real_cup_anyone_present_can_lose(ending, stake, goes):
    party = Party("mia", cups="real", losses=1)
    assert party.go().ask == goes(party, 1).ask == "real_cup"
    assert (party.choose(ending).choices, party.hidden) == ([2, 3, 4], {})
    assert party.pick(4).drinks == {4: stake}
    assert (party.go().kind, party.prompt.lit) == ("over", [4])
