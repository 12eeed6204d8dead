"""A shake is one throw or draw, where GO would be one, and nothing anywhere else."""

from random import Random

import pytest

from ronda.bench import shakes
from ronda.simulator import Simulator, moves
from support.running_box import MINUTE, dismiss, place, play, start

PROP_MAKERS = ["esp32s3_prop", "rp2040_oled"]


def game(name, board="rp2040_oled", **settings):
    return Simulator(board, 3, None, {"RONDA_LANGUAGE": "en", "RONDA_GAME": name, **settings})


def cards_left(box):
    return place(box)[1]["cards_left"]


def throws(box):
    return sum("rolled" in prompt for prompt in box.line()["shown"])


def seen(box):
    line = box.line()
    return line["prompt"], line["state"]


@pytest.mark.parametrize("board", PROP_MAKERS)
@pytest.mark.parametrize("name", ["dice", "spinner", "kings", "senor_del_tres", "liars_dice"])
def test_a_shake_does_what_go_would(board, name):
    with game(name, board) as shaken, game(name, board) as pressed:
        before = seen(shaken)
        shaken.command("shake")
        pressed.command("press go")
        assert seen(shaken) == seen(pressed) != before


@pytest.mark.parametrize("name", ["party_cards", "liars_dice", "mia", "senor_del_tres"])
def test_through_a_game_a_shake_acts_only_where_go_throws_or_draws(name):
    chance, outcomes = Random(1), set()
    with game(name, RONDA_DISPLAY="none") as box:
        for _ in range(25):
            view, before = box.box.app.engine.view, seen(box)
            counter = box.box.app.engine.view.revision
            box.shake()
            acted = box.box.app.engine.view.revision != counter
            outcomes.add(acted)
            assert acted == (view.prompt.throws and before[0]["kind"] in ("show", "drink"))
            if not acted:
                assert seen(box)[0]["kind"] == before[0]["kind"]
                box.press(chance.choice(("right", "go")))
                box.press("go")
    assert outcomes == {True, False}


def test_a_shake_does_nothing_in_a_menu_or_under_a_notice():
    with start() as box:
        box.hold("right")
        menu = seen(box)
        box.shake()
        assert seen(box) == menu
        box.hold("right")
        box.box.app.notify("crashed")
        box.shake()
        assert dismiss(box) == ["crashed"]
        assert cards_left(box) == 52


def test_a_long_shake_is_one_throw():
    with game("dice") as box:
        box.feel(moves.shake(Random(2), seconds=9, g=2).trace)
        box.wait(9_900)
        assert throws(box) == 1
        box.wait(500)
        box.shake()
        box.shake()
        assert throws(box) == 2


def test_a_shake_that_began_while_the_dice_tumbled_is_not_kept_for_later():
    with game("dice") as box:
        box.feel(moves.shake(Random(2), seconds=3, g=2).trace)
        box.wait(250)
        box.press("go", 30)
        box.wait(4000)
        assert throws(box) == 1


def test_a_knock_does_nothing():
    with start() as box:
        box.command("knock")
        assert cards_left(box) == 52


def test_varied_shakes_count_once_and_nothing_else_counts():
    figures = shakes.figures(traces=25)
    assert figures["missed_shakes"] <= 2
    assert (figures["doubled_shakes"], figures["counted_knocks"]) == (0, 0)


def test_a_shake_brightens_a_dimmed_box_and_a_knock_does_not():
    with start() as box:
        bright = box.brightness
        box.wait(3 * MINUTE)
        box.knock()
        assert box.brightness < bright
        box.shake()
        assert (box.brightness, cards_left(box)) == (bright, 51)


@pytest.mark.parametrize(
    "how",
    [
        {"settings": {"RONDA_SHAKE": "false"}},
        {"missing": ["accelerometer"]},
        {"board": "esp32s3_tft"},
        {"board": "pico_oled"},
        {"board": "plain_feather"},
    ],
)
def test_without_the_sensor_or_with_it_turned_off_the_box_plays_as_before(how):
    with start(**how) as box:
        assert dismiss(box) == []
        box.shake()
        assert (cards_left(box), box.accelerometer.hertz) == (52, 0)
        box.press("go")
        assert cards_left(box) == 51
        assert "hw.motion" not in box.modules


def test_a_sensor_that_fails_in_play_is_used_again_when_it_answers():
    with game("dice") as box:
        box.missing.add("accelerometer")
        box.shake()
        box.press("go")
        assert throws(box) == 1
        box.missing.clear()
        box.wait(6000)
        box.shake()
        assert throws(box) == 1
        assert "Traceback" not in box.serial


def test_a_sensor_that_lost_its_power_is_set_up_again():
    with game("dice") as box:
        box.accelerometer.power_on()
        box.wait(1000)
        box.shake()
        assert throws(box) == 1


def test_a_shake_during_a_long_stall_is_found_in_the_fifo():
    with game("dice") as box:
        box.feel(moves.shake(Random(1), seconds=0.7, g=2.5).trace)
        box.wait(400)
        box._clock.stall(500_000)
        box.wait(2000)
        assert throws(box) == 1


@pytest.mark.parametrize("board", PROP_MAKERS)
def test_the_sensor_sleeps_with_the_box(board):
    with start(board) as box:
        before = play(box)
        assert box.accelerometer.hertz == 50
        box.wait(16 * MINUTE)
        assert box.accelerometer.hertz == 0
        box.shake()
        assert not box.awake
        box.press("go")
        box.wait(200)
        assert (place(box), box.accelerometer.hertz) == (before, 50)
