"""Safe modes, a very quick tap on a sleeping box, and the Pico's battery reading."""

from random import Random

import pytest

from ronda.simulator.modules.supervisor import SafeModeReason
from support.running_box import MINUTE, dismiss, place, play, start

CHIPS = ["rp2040_oled", "esp32s3_prop"]
# CircuitPython runs no safemode.py for the middle two, and a brownout has its own tests.
FAULTS = sorted(set(SafeModeReason.__members__) - {"NONE", "USER", "NO_CIRCUITPY", "BROWNOUT"})


def brown_out(box):
    box.brownout()
    box.wait(10_000)
    box.settle()


@pytest.mark.parametrize("board", CHIPS)
def test_after_every_safe_mode_the_game_comes_back(board):
    with start(board) as box:
        for reason in FAULTS:
            before = play(box, 1)
            box.fault(reason)
            assert (dismiss(box), place(box)) == (["crashed"], before), reason


@pytest.mark.parametrize("board", CHIPS)
def test_a_fault_that_keeps_coming_ends_in_safe_mode_until_the_power_is_switched(board):
    with start(board) as box:
        play(box)
        for _ in range(3):
            box.fault("HARD_FAULT")
            box.wait(5000)
            assert box.box
        box.fault("HARD_FAULT")
        boots = box.boots
        box.wait(MINUTE)
        assert (box.box, box.boots) == (None, boots)
        box.cut()
        assert dismiss(box) == []
        box.fault("HARD_FAULT")
        assert box.box


@pytest.mark.parametrize("usb", [False, True])
def test_brownouts_with_play_in_between_always_come_back(usb):
    with start("esp32s3_prop", usb=usb) as box:
        for _ in range(5):
            before = play(box, 1)
            brown_out(box)
            assert (dismiss(box), place(box)) == (["brownout"], before)


def test_a_cell_that_keeps_browning_out_is_left_asleep_and_the_game_is_kept():
    with start("esp32s3_prop") as box:
        before = play(box)
        for _ in range(4):
            assert box.awake
            brown_out(box)
        box.wait(MINUTE)
        assert not box.awake
        box.cut()
        box.press("go")
        assert place(box) == before


@pytest.mark.parametrize("board", ["rp2040_oled", "pico_oled"])
def test_a_tap_that_is_over_before_the_chip_is_up_wakes_it_at_the_same_prompt(board):
    with start(board) as box:
        before = play(box)
        box.wait(16 * MINUTE)
        box.press("go", ms=1)
        box.wait(100)
        box.settle()
        assert (place(box), box.boots) == (before, 2)


@pytest.mark.parametrize("board", CHIPS)
def test_switching_a_sleeping_box_off_and_on_offers_the_game(board):
    with start(board) as box:
        play(box)
        box.wait(16 * MINUTE)
        box.cut()
        assert box.line()["prompt"]["ask"] == "resume"


def test_the_picos_level_only_falls_while_noise_and_the_ring_move_the_voltage():
    chance, levels = Random(1), []
    with start("pico_oled", battery=60) as box:
        for reading in range(100):
            box.battery.percent, box.battery.volts = 60 - reading / 5, None
            box.battery.volts += chance.uniform(-0.01, 0.01) - chance.choice((0, 0, 0.03, 0.08))
            box.wait(5000)
            levels.append(box.box.app.battery)
    assert levels == sorted(levels, reverse=True)
    assert 30 <= levels[-1] <= 45
