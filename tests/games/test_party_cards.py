import pytest

from ronda.testing.party import DECK, Party
from support.openings import cards, play_out_pile


def test_c1_the_first_drawer_is_any_seat():
    assert {Party("party_cards", first=None, seed=seed).turn for seed in range(40)} == {1, 2, 3, 4}


def test_c1_each_draws_one_card_clockwise_until_all_52_are_out():
    party, drawers = Party("party_cards", 5, first=3), {}
    while party.go().ask != "again":
        drawers.setdefault(party.card, party.prompt.seat)
    assert sorted(drawers) == sorted(DECK)
    assert list(drawers.values()) == ([3, 4, 5, 1, 2] * 11)[:52]


def test_settled_aloud_a_card_takes_at_most_1_5_presses():
    party, presses = cards(), 0
    while party.go().ask != "again":
        presses += 1
    assert presses / 52 <= 1.5


def test_c2_the_game_ends_with_the_pile():
    party = cards()
    play_out_pile(party)
    assert party.pile == []
    assert party.choose("end").kind == "over"


def test_c2_a_reshuffle_leaves_held_cards_out_and_roles_and_the_rule_in_force():
    party = cards("8H")
    party.use("8H")
    play_out_pile(party)
    roles = [party.holders(role) for role in ("buddy", "madman", "king")]
    party.choose("reshuffle")
    kept = {card for card in DECK if card[:-1] in ("4", "5", "6", "8")} - {"8H"}
    assert set(party.pile) == set(DECK) - kept
    assert {card for held in party.held.values() for card in held} == kept
    assert [party.holders(role) for role in ("buddy", "madman", "king")] == roles
    assert all(roles) and party.rule == "own"
    assert party.draw("9").drinks == {1: 1}


@pytest.mark.parametrize("card", ["4S", "5S", "6S", "8S"])
def test_c3_a_held_card_is_kept_until_it_is_used_once(card):
    party = cards(card, "9", "10", "J")  # The jack gives seat 1 a drink to use a shield on.
    assert party.held == {1: [card]}
    assert card not in party.discards
    party.use(card)
    assert party.held == {}
    assert card in party.discards


def test_c3_a_player_may_hold_several():
    assert cards("6S", "9", "9", "9", "6H", "J", "J", "J", "4S").held == {1: ["4S", "6S", "6H"]}


def test_c3_using_a_card_comes_back_to_the_prompt_that_was_up():
    party = cards("4S", "7")
    duel = party.prompt
    party.use("4S")
    party.pick(3)
    assert (party.go(), party.card, party.turn) == (duel, "7S", 3)


def test_ace_the_drawer_names_any_player():
    party = cards("A")
    assert (party.prompt.ask, party.prompt.choices) == ("target", [1, 2, 3, 4])
    assert party.pick(3).drinks == {3: 1}


@pytest.mark.parametrize(("rank", "role"), [("2", "buddy"), ("10", "madman")])
def test_two_and_ten_give_the_drawer_a_role_until_the_next(rank, role):
    party = cards(rank, "9")
    assert party.holders(role) == [1]
    party.draw(rank)
    assert party.holders(role) == [3]


def test_three_runs_the_clock_with_a_topic_and_whoever_fails_drinks():
    party = cards("3")
    assert party.prompt.clock and party.prompt.topic is not None
    assert party.go().choices == [1, 2, 3, 4]
    assert party.pick(1).drinks == {1: 1}


@pytest.mark.parametrize("card", ["4S", "5S"])
def test_four_and_five_catch_one_of_the_others(card):
    party = cards("9", card, "10")
    assert party.use(card).choices == [1, 3, 4]
    assert party.pick(4).drinks == {4: 1}


def test_seven_is_a_duel_that_either_can_lose():
    for loser in (1, 3):
        party = cards("7")
        assert (party.prompt.ask, party.prompt.choices) == ("opponent", [2, 3, 4])
        assert party.pick(3).racers == party.race().choices == [1, 3]
        assert party.pick(loser).drinks == {loser: 1}


def test_eight_can_be_given_away_and_costs_nothing():
    party = cards("8S")
    party.hand_over("8S", 3)
    assert party.held == {3: ["8S"]}
    assert party.use("8S").lit == [3]
    party.go()
    assert (party.held, party.tally) == ({}, {})


@pytest.mark.parametrize(("rank", "drinker"), [("9", 1), ("J", 2), ("Q", 4)])
@pytest.mark.parametrize("suit", "SHDC")
def test_nine_jack_and_queen_are_for_the_drawer_the_left_and_the_right(rank, suit, drinker):
    assert cards(rank + suit).drinks == [{drinker: 1}]


def test_ten_whoever_responds_to_the_madman_drinks():
    assert "madman" not in cards("9").calls
    party = cards("10", "A")
    assert party.call("madman").choices == [2, 3, 4]
    assert party.pick(2).drinks == {2: 1}
    assert party.go().ask == "target"


def test_king_makes_a_rule_that_binds_everyone():
    assert "king" not in cards("9").calls
    party = cards("K")
    party.choose("own")
    assert party.call("king").choices == [1, 2, 3, 4]
    assert party.pick(1).drinks == {1: 1}


def test_king_can_take_a_suggestion_which_is_remembered_until_the_next_king():
    party = cards("K")
    assert len(set(party.prompt.choices) - {"own"}) >= 30
    party.choose(17)
    party.draw("9")
    assert party.rule == 17
    party.draw("K")
    party.choose("own")
    assert (party.rule, party.holders("king")) == ("own", [3])


@pytest.mark.parametrize("rank", ["A", "3", "7"])
def test_an_outcome_settled_aloud_charges_nobody_and_can_be_entered_afterwards(rank):
    party = cards(rank)
    if party.prompt.clock:
        party.go()
    party.draw("10")
    assert party.tally == {}
    party.settle(4, 1)
    party.go()
    assert party.tally == {4: 1}
