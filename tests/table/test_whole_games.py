"""Games played to their end under the scorekeeper's eye, and every table size and option."""

from itertools import cycle

import pytest

from support.guests import NO_DISPLAY, games
from support.scorekeeper import DECK, WatchedGuests


@pytest.mark.parametrize("game", games())
def test_every_seat_count_and_option_value_starts_and_plays(sit, game):
    fewest, options = games()[game]
    values = {key: cycle(each) for key, each in options.items()}
    for seats in range(fewest, 13):
        chosen = {key: next(each) for key, each in values.items()}
        table = sit(game, seats, seats, NO_DISPLAY, **chosen)
        assert (table.kind, table.state["seats"]) == ("show", seats)
        assert table.step()


def test_all_52_cards_come_up_and_held_ones_stay_out_of_the_reshuffle():
    table = WatchedGuests("party_cards", 5, 1)
    table.play_until(ask="again")
    assert sorted(each["drawn"] for each in table.shown if "drawn" in each) == sorted(DECK)
    table.choose("reshuffle")
    assert table.state["cards_left"] == 52 - 4 * 4, "the 4s, 5s, 6s and 8s are all still held"
    assert "drawn" in table.go()[0]
    table.close()
