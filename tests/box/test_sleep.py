"""Dimming, sleeping and waking."""

import pytest

from support.running_box import BOARDS, MINUTE, dismiss, is_dark, place, play, start


def brightest(box):
    levels = []
    for _ in range(30):
        box.wait(100)
        levels.append(max(bytes.fromhex("".join(box.ring))))
    return max(levels)


def fall_asleep(box):
    """Skip most of the wait, which one test sits through."""
    box.box.idle_ms = 15 * MINUTE - 100
    box.wait(500)
    assert is_dark(box)
    assert not box.ring_powered
    assert box.brightness == 0
    assert not box.line()["awake"]


@pytest.mark.parametrize("board", BOARDS[:2])
def test_an_idle_box_dims_and_a_press_then_acts_as_usual(board):
    with start(board) as box, start(board) as busy:
        play(box)
        ring, display = brightest(box), box.brightness
        box.wait(2 * MINUTE)
        assert 0 < brightest(box) < ring
        assert 0 < box.brightness < display
        assert play(box, 1) == play(busy, 4)
        assert box.brightness == display


def test_the_fifteen_minutes_count_from_the_last_press():
    with start() as box:
        box.wait(10 * MINUTE)
        box.press("go")
        box.wait(14 * MINUTE + 50_000)
        assert box.awake
        box.wait(10_000)
        assert not box.awake


@pytest.mark.parametrize("board", BOARDS)
def test_each_button_wakes_the_box_at_the_same_prompt_and_does_nothing_else(board):
    buttons = ["go", "right", "big_go"] + ([] if board == "esp32s3_tft" else ["left"])
    with start(board) as box:
        for boots, button in enumerate(buttons, start=2):
            before = play(box, 1)
            fall_asleep(box)
            box.press(button)
            assert (box.awake, box.boots, place(box)) == (True, boots, before)
            assert not is_dark(box)
        assert "Traceback" not in box.serial


def test_a_change_not_yet_saved_is_saved_before_sleep():
    with start() as box:
        box.press("go")
        box.wait(2000)
        box.down("go")
        box.up("go")
        before = place(box)
        assert box.box.app.changed
        fall_asleep(box)
        box.press("go")
        assert place(box)[1]["cards_left"] == before[1]["cards_left"] == 50


def test_the_esp32s_boot_button_does_not_wake_it():
    with start("esp32s3_tft") as box:
        fall_asleep(box)
        box.press("left")
        assert not box.awake


def test_a_wake_neither_tests_the_wiring_nor_repeats_complaints():
    with start(settings={"RONDA_BRIGHTNESS": "loud"}) as box:
        assert dismiss(box) == ["bad_setting"]
        before = play(box)
        fall_asleep(box)
        box.hold("right")
        assert place(box) == before
        assert not box.box.testing_wiring


HELD = [["go"], ["big_go"], ["go", "right"], ["left", "go", "right", "big_go"]]


def fall_asleep_under(box, held):
    for button in held:
        box.down(button)
    box.wait(3000)
    fall_asleep(box)


@pytest.mark.parametrize("held", HELD, ids="+".join)
@pytest.mark.parametrize("usb", [False, True], ids=["battery", "usb"])
@pytest.mark.parametrize("board", BOARDS)
def test_a_button_that_was_down_wakes_the_box_at_its_next_press(board, usb, held):
    with start(board, usb=usb) as box:
        fall_asleep_under(box, held)
        for is_down in (False, True, False, True, False):  # They bounce as they come up.
            for button in held:
                box.edge(button, is_down)
            box.wait(5)
        box.wait(500)
        assert not box.awake
        assert bool(box.modules) == usb, "deep sleep, unless the drive is in use"
        box.press(held[-1])
        assert box.awake
        assert "Traceback" not in box.serial


@pytest.mark.parametrize("held", HELD, ids="+".join)
@pytest.mark.parametrize("board", BOARDS)
def test_buttons_that_are_lain_on_for_long_neither_wake_the_box_nor_lock_it(board, held):
    with start(board) as box:
        fall_asleep_under(box, held)
        box.wait(10 * MINUTE)
        assert (box.awake, box.boots) == (False, 1)
        esp32 = board == "esp32s3_tft"
        assert bool(box.modules) == esp32, "deep sleep, where it can"
        for button in held:
            box.up(button)
        box.wait(2000)
        assert (box.awake, bool(box.modules)) == (False, False), "deep sleep, once they are up"
        box.press(held[-1])
        assert (box.awake, box.boots) == (True, 2)


@pytest.mark.parametrize("ms", [1000, 10 * MINUTE])
@pytest.mark.parametrize("board", BOARDS[:2])
def test_a_free_button_wakes_the_box_while_another_is_lain_on(board, ms):
    with start(board) as box:
        fall_asleep_under(box, ["right"])
        box.wait(ms)
        box.press("go")
        assert box.awake


@pytest.mark.parametrize("board", BOARDS[:2])
def test_on_usb_the_box_goes_dark_without_deep_sleep(board):
    with start(board, usb=True) as box:
        before = play(box)
        fall_asleep(box)
        box.wait(20_000)
        assert "hw.sleep" in box.modules, "code.py must still be running"
        box.press("go")
        assert (box.awake, box.boots, place(box)) == (True, 1, before)


def test_unplugging_a_dark_box_sends_it_into_deep_sleep():
    with start(usb=True) as box:
        before = play(box)
        fall_asleep(box)
        box.usb = False
        box.wait(100)
        assert not box.modules
        box.press("go")
        assert (box.boots, place(box)) == (2, before)


@pytest.mark.parametrize(
    ("board", "pins"),
    [
        ("esp32s3_tft", {"GO": "RX"}),
        (
            "unknown",
            {"LEFT": "GP1", "GO": "GP2", "RIGHT": "GP3", "RING": "GP6", "RING_POWER": "GP7"},
        ),
    ],
)
def test_a_box_that_cannot_deep_sleep_still_goes_dark_and_wakes(board, pins):
    with start(board, {f"RONDA_{part}_PIN": pin for part, pin in pins.items()}) as box:
        dismiss(box)
        before = play(box)
        fall_asleep(box)
        box.press("go")
        assert (box.awake, box.boots, place(box)) == (True, 1, before)


def test_the_left_button_at_a_wake_does_not_open_the_drive_to_bluetooth(tmp_path):
    def is_open_after_a_wake(drive):
        with start("esp32s3_tft", drive=drive) as box:
            fall_asleep(box)
            box.edge("left", True)
            box.press("go")
            assert box.boots == 2
            return box._machine.state.ble_workflow

    (tmp_path / "boot.py").write_text("", encoding="utf-8")
    assert is_open_after_a_wake(tmp_path), "the board does so unless it is told not to"
    assert not is_open_after_a_wake(None)


def test_the_gauge_keeps_its_estimate_through_a_start_and_a_wake():
    with start("esp32s3_tft", battery=57) as box:
        fall_asleep(box)
        box.press("go")
        assert (box.boots, box.box.parts.battery.percent()) == (2, 57)
        assert box._machine.gauge.resets == 0
