"""Keeping dice with the three buttons."""

import pytest

from ronda.simulator import Simulator
from support.screen_check import page_faults

YATZY = {"RONDA_GAME": "dice", "RONDA_OPTIONS": "dice=5, throws=3", "RONDA_LANGUAGE": "en"}


def press(box, *buttons):
    for button in buttons:
        box.press(button)
    return box.line()["prompt"]


@pytest.fixture
def box():
    with Simulator(seed=3, settings=YATZY, board="esp32s3_tft") as box:
        yield box


def test_go_keeps_a_die_or_lets_it_go_and_undo_takes_that_back(box):
    assert press(box, "go", "go", "right", "right", "go")["kept"] == [0, 2]
    assert press(box, "go")["kept"] == [0]
    box.hold("left")
    assert press(box)["kept"] == [0, 2]


def test_a_go_that_is_held_from_the_first_throw_on_does_no_more(box):
    box.press("go", 3000)
    assert press(box)["kept"] == []
    assert "2 throws left" in box.line()["text"]


def test_only_the_rest_tumble_and_a_cut_meanwhile_does_not_take_them_back(box):
    first = press(box, "go", "right", "go")["rolled"]
    box.down("go")
    box.wait(800)
    assert box.box.app.page.art == ("rolling", 5, "", [0, first[1], 0, 0, 0])
    thrown = box.box.app.view.dice
    box.cut()
    box.up("go")
    prompt = press(box, "go")
    assert (prompt["rolled"], prompt["kept"]) == (thrown, [1])
    assert "1 throw left" in box.line()["text"]


def test_a_shake_throws_the_rest():
    with Simulator(seed=3, settings=YATZY | {"RONDA_SHAKE": True}) as box:
        press(box, "go", "go")
        box.wait(1000)
        box.shake()
        assert press(box)["kept"] == [0]
        assert "1 throw left" in box.line()["text"]


def test_turns_ask_for_seats_and_light_the_player(sit):
    table = sit()
    table.choose("dice", "turns", "on", "start")
    assert table.ask == "seats"
    table.choose(3)
    table.go()
    assert (table.line["state"]["seats"], table.line["state"]["turn"]) == (3, 2)
    assert ("turn", [1]) in table.page.lights


@pytest.mark.parametrize("sides", [4, 8, 10, 12, 20, 100, 2])
def test_every_shape_fits_every_display(sides):
    settings = YATZY | {"RONDA_OPTIONS": f"dice=6, throws=2, sides={sides}"}
    with Simulator(seed=3, settings=settings) as box:
        for buttons in (["go", "go"], ["left", "left", "go"]):
            press(box, *buttons)
            assert page_faults(box.box.app.page) == []
