"""Long evenings of random play, checked against books kept on the side."""

from collections import Counter
from random import Random

from ronda.testing import Party
from support.random_play import any_options


def test_the_tally_is_every_drink_that_was_shown_game_after_game():
    random, books = Random(1), Counter()
    party = Party("senor_del_tres", 4)
    party.go_dry(4)
    for game in ["senor_del_tres", "three_man", "liars_dice", "perudo", "mia"] * 30:
        party.start(game, seed=random.getrandbits(64), **any_options(game, random))
        while party.prompt.kind != "over":
            party.press_any(random)
            for prompt in party.shown:
                books.update(prompt.drinks | prompt.points)
        party.wait(7)
    assert min(books.values()) > 256
    assert party.points == {4: books.pop(4)}
    assert party.tally == books


def test_the_histogram_is_every_die_of_a_long_night():
    party, books = Party("dice", dice=6), Counter()
    for _ in range(3000):
        party.go()
        books.update(party.dice)
    assert party.histogram == [books[face] for face in range(1, 7)]


def test_who_fetches_can_be_asked_all_night():
    party = Party("senor_del_tres", 3)
    assert {party.call("fetch").lit[0] for _ in range(600)} == {1, 2, 3}
