import pytest

from ronda.testing import Party


@pytest.mark.parametrize("dice", [None, 1, 2, 3, 4, 5, 6])
def test_dice_throws_the_chosen_number_and_adds_them_up(dice):
    party = Party("dice", **({"dice": dice} if dice else {}))
    faces = [6, 1, 5, 2, 4, 3][: dice or 2]
    assert party.throw(*faces).amount == sum(faces)


@pytest.mark.parametrize("game", ["dice", "spinner"])
def test_there_are_no_turns_no_drinks_and_no_end(game):
    party = Party(game)
    assert {(party.go().kind, party.prompt.seat) for _ in range(300)} == {("show", None)}
    assert party.tally == {}


def test_dice_can_be_thrown_by_someone_left_alone():
    party = Party("dice", 2)
    party.step_away(1)
    assert party.throw(3, 4).amount == 7


def test_the_spinner_points_at_one_of_those_present():
    party = Party("spinner", 5)
    party.step_away(2)
    party.leave(4)
    assert {tuple(party.go().lit) for _ in range(50)} == {(1,), (3,), (5,)}
