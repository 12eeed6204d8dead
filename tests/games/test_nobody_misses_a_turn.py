"""Whoever sits down where the turn is just passing takes it, and nobody loses theirs to them."""

import pytest

from ronda.testing import Party
from support.openings import NOTHING, cards, senor_at, three_man


def kings(seats=4):
    """Seat 1 has drawn."""
    return cards("5", game="kings", seats=seats)


def test_a_newcomer_on_the_drawers_left_draws_next():
    party = kings()
    assert party.join(after=1) == party.draw("5").seat


def test_a_newcomer_anywhere_else_waits():
    party = kings()
    party.join(after=2)
    assert [party.draw("5").seat for _ in range(2)] == [2, 5]


@pytest.mark.parametrize("seats", [2, 4])
def test_the_next_drawer_comes_back_in_time(seats):
    party = kings(seats)
    party.step_away(2)
    party.come_back(2)
    assert party.draw("5").seat == 2


def test_the_next_drawer_comes_back_in_time_after_the_last_has_gone(goes):
    party = kings(5)
    party.step_away(2)
    goes(party, 1)
    party.come_back(2)
    assert party.draw("5").seat == 2


@pytest.mark.parametrize("seats", [2, 4])
def test_a_drawer_who_comes_back_does_not_draw_twice(seats):
    party = kings(seats)
    party.step_away(1)
    party.come_back(1)
    assert party.draw("5").seat == 2


@pytest.mark.parametrize(("dice", "roller"), [(NOTHING, 1), ((2, 5), 2)])
def test_a_pause_changes_nothing_about_whose_throw_it_is(dice, roller):
    party = three_man(2)
    party.throw(*dice)
    party.step_away(1)
    party.come_back(1)
    assert party.turn == roller


def test_in_senor_del_tres_it_is_the_newcomer_on_the_right():
    party = senor_at(3)
    assert party.join(after=3) == party.throw(2, 5).seat


def test_a_newcomer_throws_for_the_three_mans_title():
    party = Party("three_man")
    party.throw(1)
    assert party.join(after=1) == party.throw(1).seat


@pytest.mark.parametrize(("game", "dice"), [("liars_dice", (6, 1)), ("senor_del_tres", (3, 1))])
def test_a_newcomer_does_not_take_the_start_from_whoever_has_just_won_it(game, dice):
    party = Party(game, 2)
    party.flowing = False
    for die in dice:
        party.throw(die)
    party.join(after=2 if game == "liars_dice" else 1)
    assert party.turn == 1


def test_nobody_else_pays_for_the_empty_glasses_of_a_roller_who_has_gone(goes):
    party = senor_at(3)
    party.throw(2, 5)
    party.call("empty_glass")
    assert goes(party, 3).drinks == {4: 1}
    assert party.calls == ["fetch"]


def test_a_leavers_only_mate_is_a_mate_no_more():
    party = cards("8", game="kings")
    party.pick(2)
    party.leave(2)
    assert not any(party.view.mates)
