"""With its quickest options, a round takes half the presses that the first release needed."""

import pytest

from ronda.bench import rounds, yatzy
from ronda.bench.budgets import BUDGETS


@pytest.mark.parametrize(("game", "at_first"), [("perudo", 559 / 34), ("mia", 227 / 11)])
def test_real_cups_halve_the_presses_of_a_round(game, at_first, monkeypatch):
    monkeypatch.setattr(rounds, "GAMES", 1)
    fewest = 3  # GO for the round, a move to its loser, and GO
    assert fewest <= rounds.presses_per_round(game, "cups=real") <= at_first / 2


def test_a_yatzy_turn_takes_about_ten_presses():
    fewest = 4  # three throws, and a die that is kept
    assert fewest <= yatzy.presses_per_turn(5) <= BUDGETS["presses_per_yatzy_turn"].most
