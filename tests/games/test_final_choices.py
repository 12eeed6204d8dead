"""Which choices undo cannot take back, which prompts are results, and how phones list bids."""

from random import Random

import pytest

from core.engine import TABLE, RefusedError
from ronda.testing import Party
from support.random_play import EDITIONS, moments, sit_down
from support.shipped import GAMES


def bidding(game="liars_dice", **options):
    """Three players with only sixes, at the first bid of the first round."""
    party = Party(game, 3, bids="entered", **options)
    for die in (6, 1, 1):
        party.throw(die)
    party.shake({seat: [6] * 5 for seat in (1, 2, 3)})
    party.pass_round()
    return party


@pytest.mark.parametrize("game", GAMES)
def test_a_choice_that_ends_undo_is_final_and_never_preselected(game):
    random = Random(game)
    party, trial = (sit_down(EDITIONS[game], random) for _ in range(2))
    for _ in moments(party, random, 80):
        prompt = party.view.prompt
        assert set(prompt.final) <= set(prompt.choices) - {prompt.likeliest}
        for action in party.offered("choose")[:6]:
            trial.resume(party.save())
            trial.act(*action)
            assert trial.view.can_undo or action[1] in prompt.final


def test_a_challenge_is_final_and_its_outcome_is_a_result():
    party = bidding()
    assert party.view.prompt.final == []
    party.bid(2, 6)
    assert (party.view.prompt.final, party.view.is_result) == (["challenge"], False)
    party.choose("challenge")
    assert party.view.prompt.final == [1, 2]
    assert party.pick(2).word == "true_bid"
    assert party.view.is_result


def test_in_mia_only_a_new_throw_and_the_two_challenges_are_final():
    party = Party("mia", 3, claims="spoken")
    party.go()
    party.pass_round()
    party.choose("said")
    assert party.view.prompt.final == ["throw", "doubt_mia", "challenge"]
    party = Party("mia", 3, cups="real")
    assert (party.go().word, party.view.prompt.final) == ("real_cup", [])


def test_bids_can_be_listed_by_quantity_and_then_by_face():
    party = bidding("perudo")
    party.bid(12, 5)
    offers = party.engine.offers
    # Ones are worth double, so six of them are the lowest raise.
    assert offers("quantity", 1) == [("quantity", n) for n in range(6, 16)]
    assert offers("bid", 1, 6) == [("bid", 6, 1)]
    assert offers("bid", 1, 12) == [("bid", 12, 1), ("bid", 12, 6)]
    assert offers("quantity", 2) == offers("bid", 2, 6) == []
    with pytest.raises(RefusedError, match="not_offered"):
        party.engine.act(("quantity", 6), 1)


def test_a_view_says_whom_it_is_for():
    engine = bidding().engine
    assert (engine.view.viewer, engine.view_for(2).viewer) == (TABLE, 2)
