"""From power-on to the first throw, and from one game to the next."""

import pytest

from ronda.firmware import firmware_root
from ronda.simulator import Simulator
from support.guests import games

SENOR = "senor_del_tres"


def test_the_first_throw_takes_at_most_five_presses(sit):
    table = sit()
    shown = [each for _ in range(5) for each in table.go()]
    assert any("rolled" in each for each in shown)
    assert table.state["seats"] == 6


def test_the_first_start_asks_for_the_language_once(sit):
    table = sit(settings={"RONDA_LANGUAGE": None})
    assert table.ask == "language"
    table.choose("nb")
    asked = table.text
    table.do("wait 2000", "cut")
    assert (table.ask, table.text) == ("game", asked)
    assert asked != sit().text


@pytest.mark.parametrize("game", games())
def test_every_game_is_in_the_list_and_starts_with_go_alone(sit, game):
    table = sit()
    table.choose(game)
    if table.ask == "seats":
        assert table.prompt["choices"] == list(range(games()[game][0], 13))
        table.go()
    assert set(games()[game][1]) <= set(table.prompt["choices"])
    table.go()
    assert table.kind == "show"


def start_liars_dice(table):
    table.choose("liars_dice", 3, "dice", 2, "losses", 1, "start")


def test_same_again_is_one_press_and_keeps_seats_options_and_tally(sit):
    table = sit()
    start_liars_dice(table)
    table.play_until(kind="over")
    tally = table.tally
    table.go()
    table.go()
    assert table.kind == "show"
    assert (table.state["losses"], table.tally) == (dict.fromkeys("123", 0), tally)
    table.play_until(kind="peek").do("down go")
    assert len(table.prompt["hand"]) == 2


def test_options_are_remembered_over_another_game_and_a_cut(sit):
    table = sit()
    start_liars_dice(table)
    table.menu("new_game", "spinner", 3, "start")
    table.do("wait 2000", "cut")
    table.choose("new_game", "liars_dice")
    assert table.prompt["cursor"] == 3
    table.choose(3, "dice")
    assert table.prompt["cursor"] == 2


def test_backing_out_of_a_new_game_leaves_the_old_one_playing(sit):
    plain, table = (sit("party_cards", seed=7).play_until(kind="drink") for _ in range(2))
    table.menu("new_game", "liars_dice", 5)
    table.do("hold right")
    assert table.place == plain.place
    assert [table.go() for _ in range(4)] == [plain.go() for _ in range(4)]


@pytest.mark.parametrize("choice, kept", [("new_game", {2: 3}), ("new_evening", {})])
def test_only_a_new_evening_clears_the_tally(sit, choice, kept):
    table = sit(SENOR)
    table.charge(2, 3)
    table.do("press go", "wait 2000", "cut")
    table.choose(choice, SENOR, 4, "start")
    assert table.tally == kept


def test_the_box_says_what_half_a_glass_means_as_it_is_chosen(sit):
    table = sit()
    table.choose(SENOR, 6, "unit")
    table.move_to("half")
    assert "even if it was poured too high" in table.text


def test_a_drink_that_is_up_when_a_new_game_starts_stays_in_the_tally():
    with Simulator(seed=1, first_boot={"RONDA_GAME": "senor_del_tres"}) as box:
        while box.line()["prompt"]["kind"] != "drink":
            box.press("go")
        before = box.line()
        for command in ("hold right", "press left", "press go", "press go"):
            box.command(command)
        after = box.line()
        assert after["prompt"]["rule"] == "starts"
        assert before["prompt"]["drinks"] == {"5": 1}
        assert after["state"]["tally"] == before["state"]["tally"]
        assert after["state"]["tally"]["5"] == 1


def test_a_look_at_the_list_of_games_leaves_undo_as_it_was():
    with Simulator(seed=1, first_boot={"RONDA_GAME": "party_cards"}) as box:
        box.press("go")
        for command in ("hold right", "press left", "press go", "hold right", "hold left"):
            box.command(command)
        assert box.line()["state"]["cards_left"] == 52


def test_the_examples_are_under_one_entry_and_an_owners_decks_are_not(sit, tmp_path):
    (tmp_path / "decks").mkdir()
    for name in ("examples", "example-mine"):
        (tmp_path / "decks" / f"{name}.txt").write_text("based on: kings")
    table = sit(drive=tmp_path)
    listed = table.prompt["choices"]
    assert listed[-4:] == ["example-mine", "examples", "examples/", "settings"]
    table.choose("examples/")
    shipped = sorted(path.stem for path in (firmware_root() / "decks").iterdir())
    assert table.prompt["choices"] == [*shipped, "back"]
    table.do("hold left")
    assert (table.prompt["choices"], table.prompt["cursor"]) == (listed, "examples/")


@pytest.mark.parametrize(
    ("names", "seats", "offered"),
    [("A, B, C, D, E", None, 5), ("A, B, C, D, E", 8, 8), ("A", None, 6), ("A, B", None, 4)],
)
def test_a_seat_is_offered_for_each_name(sit, names, seats, offered):
    table = sit(settings={"RONDA_NAMES": names, "RONDA_SEATS": seats})
    table.choose("party_cards")
    assert table.prompt["cursor"] == offered


@pytest.mark.parametrize("leave", [["hold right"], ["wait 2000", "cut", "press go"]])
def test_an_option_is_kept_with_the_unit_however_the_menu_is_left(sit, leave):
    table = sit("kings")
    table.menu("new_game", "liars_dice", 4, "dice", 2, "unit", "half")
    table.do(*leave)
    table.menu("new_game", "liars_dice", 4, "dice")
    assert table.prompt["cursor"] == 2
    table.choose(2, "unit")
    assert table.prompt["cursor"] == "half"
