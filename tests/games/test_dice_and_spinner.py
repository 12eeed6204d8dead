from collections import Counter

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


SHAPES = [6, 4, 8, 10, 12, 20, 100, 2]


@pytest.mark.parametrize("sides", SHAPES)
def test_every_face_of_every_shape_comes_of_as_many_bytes(sides):
    party, faces = Party("dice", dice=1, sides=sides), Counter()
    for byte in range(256):
        party.go_with(byte, 0)  # A byte that is passed over gives a 1 here, and a 2 below.
        first = party.dice
        if byte > 127:
            party.go_with(byte, 1)
        faces.update(first if first == party.dice else ())
    assert faces == dict.fromkeys(range(1, sides + 1), 256 // sides)


@pytest.mark.parametrize("sides", SHAPES)
def test_seeded_throws_of_every_shape_pass_a_chi_squared_test(sides):
    party, faces = Party("dice", dice=6, sides=sides, seed=7), Counter()
    for _ in range(200):
        party.go()
        faces.update(party.dice)
    expected, freedom = 1200 / sides, sides - 1
    deviation = sum((faces[face] - expected) ** 2 / expected for face in range(1, sides + 1))
    assert deviation < freedom + 4 * (2 * freedom) ** 0.5 + 4


def test_a_sum_past_255_is_shown_and_saved():
    party = Party("dice", dice=6, sides=100)
    party.throw(100, 100, 100, 100, 100, 99)
    party.resume(party.save())
    assert (party.prompt.amount, party.dice, party.view.sides) == (599, [100] * 5 + [99], 100)


def test_coins_count_their_heads():
    assert Party("dice", dice=1, sides=2).throw(2).word == "coin2"
    assert Party("dice", dice=3, sides=2).throw(1, 2, 1).amount == 2


def test_other_shapes_are_counted_in_equal_groups_and_not_with_the_six_sided():
    party = Party("dice", dice=3, sides=20, throws=2)
    party.throw(4, 5, 20)
    party.choose(2)
    party.choose("throw", [1, 16])
    assert party.view.facts["histogram"] == (20, (2, 1, 0, 1, 1))
    assert party.histogram == [0] * 6


def yatzy(**options):
    party = Party("dice", 3, dice=5, throws=3, **options)
    party.throw(1, 2, 3, 4, 5)
    return party


def test_dice_are_kept_and_let_go_between_throws_and_each_is_counted_once():
    party = yatzy()
    for place in (0, 3, 4, 3):
        party.choose(place)
    party.choose("throw", [6, 6, 6])
    assert (party.dice, party.view.prompt.kept) == ([1, 6, 6, 6, 5], [0, 4])
    for place in (0, 1, 2, 3):
        party.choose(place)
    assert party.choose("throw", [2]).amount == 25
    assert party.histogram == [1, 2, 1, 1, 1, 3]


def test_with_every_die_kept_the_turn_can_only_be_ended():
    party = yatzy()
    for place in range(5):
        party.choose(place)
    assert party.prompt.choices == [0, 1, 2, 3, 4, "stop"]


def test_the_turn_passes_after_the_last_throw_or_an_early_end():
    party = yatzy(turns="on")
    party.choose("throw")
    assert party.turn == 1
    party.choose("throw")
    assert party.turn == party.go().seat == 2
    party.choose("stop")
    assert party.turn == 3


@pytest.mark.parametrize("ending", ["throw", "stop"])
def test_undo_takes_back_a_keep_but_never_leads_back_from_the_next_dice(ending):
    party = yatzy()
    party.choose(1)
    party.choose(2)
    assert party.undo() and party.view.prompt.kept == [1]
    party.choose(ending)
    assert not party.undo()


def test_a_throw_that_was_seen_tells_nothing_of_the_throw_with_another_set():
    party = yatzy(sides=100)
    saved, thrown = party.save(), []
    for place in (4, 3, 4):
        party.resume(saved)
        party.choose(place)
        party.choose("throw")
        thrown.append(party.dice[:3])
    assert thrown[0] == thrown[2] != thrown[1]


def test_a_throw_that_waits_in_an_older_save_is_still_made():
    party = Party("dice")
    party.resume(party.save()[:-1] + bytes([1, 0x10, 3]))
    assert len(party.dice) == 3
