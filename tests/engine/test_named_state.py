"""Each field that a game declares has a place of its own in the play record."""

import pytest

from core.game import Game
from core.play import Play
from core.state import ByPerson, Number
from core.table import Table


class Scored(Game):
    score = Number()


class Streaks:
    streak = Number()
    best = ByPerson()


class Left(Scored):
    pass


class Mixed(Left, Scored, Streaks):
    rounds = Number()
    losses = ByPerson()


def test_fields_of_a_mixin_and_of_a_base_met_twice_lie_in_the_order_of_declaration():
    game = Mixed(Table(), Play())
    game.score, game.streak, game.rounds = 1, 2, 3
    game.best[0], game.losses[0] = 4, 5
    assert game.play.numbers == [1, 2, 3, 0, 0, 0, 0, 0]
    assert [row[0] for row in game.play.rows] == [4, 5, 0, 0]


def test_a_mixins_fields_count_towards_the_limit():
    many = type("Many", (), {f"number_{place}": Number() for place in range(8)})
    with pytest.raises(ValueError, match="a game can have 8 of Number"):
        type("Crowded", (Scored, many), {})(Table(), Play())
