"""The box asks who lost only after it has happened, and one stray GO costs nothing."""

import pytest

from ronda.testing import Party
from support.house_rules import read
from support.openings import bidding, cards, lose, mia, next_round

CLOCKS = pytest.mark.parametrize(
    ("game", "rank"), [("kings", "9"), ("kings", "10"), ("party_cards", "3")]
)


@CLOCKS
def test_the_clock_goes_round_from_the_drawer_and_where_it_stops_is_preselected(game, rank):
    party = cards("5", rank, game=game)
    assert (party.prompt.clock, party.prompt.ask) == ([2, 3, 4, 1], "")
    asked = party.stop_clock(4)
    assert (asked.ask, asked.likeliest, asked.choices) == ("loser", 4, [1, 2, 3, 4])
    assert party.go().drinks == {4: 1}


@CLOCKS
def test_nobody_is_preselected_once_the_suspect_has_gone(game, rank, goes):
    party = cards(rank, game=game, seats=5)
    party.stop_clock(3)
    assert goes(party, 3).likeliest is None


def test_stopping_a_clock_that_asks_nothing_draws_no_card():
    party = Party(read("based on: cards\n9: clock"))
    party.draw("9")
    assert (party.stop_clock(2).word, len(party.pile)) == ("ready", 51)


@pytest.mark.parametrize("rule", ["race", "loser drinks 2", "thumbs"])
def test_a_house_rule_gives_its_cue_first(rule):
    party = Party(read(f"based on: cards\n9: {rule}"))
    assert (party.draw("9").racers, party.prompt.ask) == ([1, 2, 3, 4], "")
    assert party.race().ask in ("loser", "minority")


def test_a_slip_has_already_happened_and_needs_no_cue():
    assert cards("10").call("madman").ask == "loser"


def test_a_duel_offers_nobody_who_is_away():
    party = cards("7", seats=6)
    assert party.step_away(3).choices == [2, 4, 5, 6]
    party.pick(4)
    party.race()
    assert party.step_away(4).word == "ready"


@pytest.mark.parametrize("game", ["liars_dice", "perudo"])
def test_a_challenge_is_never_preselected(game):
    assert bidding(game).prompt.likeliest is None
    party = bidding(game, bids="entered")
    assert party.bid(3, 2).likeliest == "bid"
    assert party.bid(15, 1).likeliest is None


@pytest.mark.parametrize(("ones", "likely"), [("wild", range(12, 21)), ("plain", range(6, 11))])
def test_an_opening_bid_starts_a_little_under_what_sixty_dice_should_hold(ones, likely):
    party = bidding(seats=12, bids="entered", ones=ones)
    assert party.choose("bid").likeliest in likely
    party.choose(25)
    party.choose(2)
    assert party.choose("bid").likeliest == 26


def test_palifico_waits_to_be_read_and_stays_a_fact_for_the_round():
    party = bidding("perudo", dice=2)
    lose(party, 2)
    assert (party.go().word, party.prompt.lit) == ("palifico", [2])
    party.pass_round()
    assert party.view.facts["palifico"]
    lose(party, 1)
    assert not party.view.facts["palifico"]


def test_the_bid_or_claim_that_was_judged_is_known_at_the_result_and_not_in_the_next_round():
    party = bidding(bids="entered")
    party.bid(15, 2)
    party.choose("challenge")
    party.pick(2)
    assert party.view.facts["bid"] == (0, 15, 2)
    next_round(party)
    assert party.view.facts["bid"] is None
    party = mia()
    party.choose(65)
    party.choose("challenge")
    assert party.view.facts["claim"] == (0, 65)
    next_round(party)
    assert party.view.facts["claim"] is None


def test_an_election_with_no_lord_is_announced_again_with_the_die_put_away():
    party = Party("senor_del_tres", 2)
    party.throw(1)
    party.throw(2)
    assert [prompt.word for prompt in party.shown] == ["no_lord", "election_again"]
    assert party.dice is None


@pytest.mark.parametrize(
    ("game", "word"), [("senor_del_tres", "election_again"), ("liars_dice", "tied")]
)
def test_a_repeat_is_announced_even_if_the_last_thrower_goes(game, word, goes):
    party = Party(game, 3)
    party.throw(5)
    party.throw(5)
    party.flowing, thrower = False, party.turn
    party.throw(1)
    assert goes(party, thrower).word == word


def test_an_opening_die_is_shown_with_its_own_thrower():
    party = Party("liars_dice", 3)
    shown = party.throw(4)
    assert (shown.word, shown.seat, shown.amount, party.turn) == ("opening", 1, 4, 2)
