import pytest

from ronda.testing import Party


def kept(party):
    return [party.dice[place] for place in party.view.prompt.kept]


def sail(party, one, other):
    """A turn that stops at once, with this cargo."""
    party.throw(6, 5, 4, one, other)
    return party.choose("stop")


@pytest.fixture
def party():
    return Party("ship_captain_crew", 3)


def test_s1_each_player_in_turn_has_three_throws_of_five_dice(party):
    for seat in (1, 2, 3):
        assert party.throw(1, 1, 2, 2, 3).seat == seat
        assert party.choose("throw", [1, 2, 3, 1, 2]).kind == "choose"
        assert party.choose("throw", [1, 2, 3, 1, 2]).word == "sunk"


@pytest.mark.parametrize(
    ("dice", "aboard", "needed"),
    [([5, 4, 1, 2, 3], [], 6), ([4, 6, 6, 1, 2], [6], 5), ([5, 5, 1, 6, 2], [5, 6], 4)],
)
def test_s2_the_box_keeps_ship_captain_and_crew_in_that_order(party, dice, aboard, needed):
    prompt = party.throw(*dice)
    assert (kept(party), prompt.amount, prompt.choices) == (aboard, needed, ["throw"])


def test_s2_what_is_aboard_stays_in_its_place(party):
    party.throw(1, 1, 1, 6, 4)
    party.choose("throw", [6, 5, 2, 4])
    assert (party.dice, party.view.prompt.kept) == ([6, 5, 2, 6, 4], [1, 3, 4])


def test_s3_the_cargo_is_the_score_and_the_player_may_stop(party):
    assert (sail(party, 6, 5).amount, party.view.facts["scores"][0], party.turn) == (11, 11, 2)


def test_s3_either_or_both_are_thrown_again_and_the_last_throw_stands(party):
    assert party.throw(6, 5, 4, 3, 2).choices == [3, 4, "throw", "stop"]
    assert party.choose("throw", [6, 5]).amount == 11
    party.choose(3)
    assert (party.choose("throw", [1]).amount, party.dice) == (7, [6, 5, 4, 6, 1])


def test_s4_without_all_three_the_score_is_0(party):
    party.throw(6, 5, 3, 3, 3)
    party.choose("throw", [6, 6, 6])
    assert party.choose("throw", [6, 5, 5]).amount == party.view.facts["scores"][0] == 0


@pytest.mark.parametrize(("cargo", "drinks"), [((3, 2, 4), {2: 1}), ((2, 6, 2), {1: 1, 3: 1})])
def test_s5_the_lowest_drink_and_the_next_round_begins_one_seat_on(party, cargo, drinks):
    for die in cargo:
        sail(party, die, 1)
    assert party.go().drinks == party.tally == drinks
    assert [sail(party, 1, 1).seat for _ in range(3)] == [2, 3, 1]


def test_the_round_is_settled_when_its_last_player_leaves(party):
    sail(party, 3, 3)
    sail(party, 1, 1)
    party.throw(1, 1, 1, 1, 1)
    assert party.leave(3).drinks == {2: 1}


def test_a_newcomer_has_a_turn_before_the_round_is_settled(party):
    sail(party, 3, 3)
    sail(party, 3, 4)
    newcomer = party.join(after=1)
    assert [sail(party, 1, die).seat for die in (2, 1)] == [3, newcomer]
    assert party.go().drinks == {newcomer: 1}
