"""A board that is short of heap restarts to open a second game, and loses nothing by it."""

import pytest

from ronda.simulator import Simulator
from support.guests import Guests


@pytest.fixture
def table():
    guests = Guests("party_cards", 4, seed=7).play_until(kind="drink")
    guests.box.modules["gc"].mem_free = lambda: 30_000
    guests.first_run = guests.box.box
    yield guests
    guests.close()


def restarted(table):
    return table.box.box is not table.first_run


def test_the_list_of_games_and_back_needs_no_restart(table):
    before = table.place
    table.menu("new_game", "back")
    assert (table.place, restarted(table)) == (before, False)


def test_the_same_game_needs_none_either(table):
    table.menu("new_game", "again")
    assert (table.prompt["rule"], restarted(table)) == ("starts", False)


@pytest.mark.parametrize("game", ["mia", "example-dice"])
def test_another_game_is_set_up_after_a_restart_and_keeps_the_tally(table, game):
    tally = table.tally
    table.menu("new_game", game)
    assert (table.ask, restarted(table)) == ("seats", True)
    table.choose(4, "start")
    assert table.box.box.app.evening.edition.name == game
    assert table.tally == tally != {}


def test_going_back_after_the_restart_returns_to_the_game(table):
    before = table.place
    table.menu("new_game", "mia")
    table.do("hold left")
    table.choose("back")
    assert table.place == before


def test_a_cut_while_setting_up_offers_the_game_that_was_saved(table):
    before = table.place
    table.menu("new_game", "mia")
    table.cut_and_resume()
    assert table.place == before


def test_a_box_that_sleeps_after_going_back_wakes_into_the_game(table):
    before = table.place
    table.menu("new_game", "mia")
    table.do("hold left")
    table.choose("back")
    table.do("wait 1000000", "press go")
    assert table.place == before


def test_running_out_of_memory_in_the_list_of_games_comes_back_to_the_list(table):
    before = table.place
    table.menu("new_game")
    table.box.inject(MemoryError(), 1)
    table.box.wait(500)
    assert table.box.line()["error"] == "MemoryError"
    table.do("wait 500")
    assert (table.ask, restarted(table)) == ("game", True)
    table.choose("back")
    assert table.place == before


def test_the_first_game_of_a_run_needs_no_restart():
    with Simulator(settings={"RONDA_LANGUAGE": "en"}) as box:
        box.modules["gc"].mem_free = lambda: 30_000
        first_run = box.box
        box.press("go")
        assert (box.line()["prompt"]["ask"], box.box) == ("seats", first_run)


def test_a_box_that_sleeps_in_the_list_of_games_wakes_there_and_can_go_back(table):
    before = table.place
    table.menu("new_game")
    table.do("wait 1000000", "press go")
    assert table.ask == "game"
    table.choose("back")
    assert table.place == before
