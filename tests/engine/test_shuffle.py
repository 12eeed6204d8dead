"""The keyed order in which prompts, topics and rules come."""

from collections import Counter

import pytest

from core import shuffle
from core.table import Table
from ronda.testing import Party


@pytest.mark.parametrize("count", [1, 2, 3, 7, 32, 100, 153, 4096])
def test_every_item_has_one_place_in_a_list_of_any_length(count):
    assert sorted(shuffle.item_at(77, count, place) for place in range(count)) == list(range(count))


def test_every_order_of_four_is_about_as_likely():
    orders = Counter(
        tuple(shuffle.item_at(key << 8 | shuffle.TOPICS, 4, place) for place in range(4))
        for key in range(1, 4801)
    )
    # Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand.
    assert len(orders) == 24 and sum((n - 200) ** 2 / 200 for n in orders.values()) < 49.7


def test_neighbours_in_the_list_do_not_come_together():
    order = [shuffle.item_at(12345, 1000, place) for place in range(1000)]
    gaps = Counter((after - before) % 1000 for before, after in zip(order, order[1:], strict=False))
    assert max(gaps.values()) < 10


def test_the_six_lists_that_were_used_last_keep_their_places():
    table = Table()
    for which in (1, 2, 3, 4, 5, 6, 1, 7):
        shuffle.next_place(table, which, 10)
    assert [shuffle.place_in(table, which) for which in range(1, 8)] == [2, 0, 1, 1, 1, 1, 1]


def test_no_topic_comes_twice_across_games_undo_and_saves():
    party, topics = Party("party_cards"), []
    for game in range(25):
        name, rank = ("kings", "10") if game % 2 else ("party_cards", "3")
        party.start(name, seed=game)
        for _ in range(4):
            topics.append(party.draw(rank).topic)
            party.undo()
            assert party.go().topic == topics[-1]
            party.resume(party.save())
            assert party.prompt.topic == topics[-1]
            party.go()
    assert sorted(topics) == list(range(100)) != topics
