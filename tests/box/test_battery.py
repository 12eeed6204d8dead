"""The battery's level, the warning and the shutdown."""

import pytest

from support.running_box import dismiss, is_dark, notice, place, play, start

SENSING = ["esp32s3_tft", "pico_oled"]
READING_MS = 5_000


def lag_ms(box):
    """The Pico goes by the highest of its last twelve readings."""
    return 0 if box.board.gauge else 11 * READING_MS


def drain(box, percent, readings=1):
    box.battery.percent = percent
    box.wait(lag_ms(box))
    box.wait(readings * READING_MS + 100)
    box.settle()


@pytest.mark.parametrize("board", SENSING)
def test_the_level_follows_the_cell(board):
    with start(board, battery=100) as box:
        for percent in (100, 80, 50, 20):
            drain(box, percent)
            assert box.box.app.battery == pytest.approx(percent, abs=3)


def test_a_board_that_cannot_sense_shows_no_level_and_never_warns():
    with start("rp2040_oled", battery=1) as box:
        drain(box, 1, readings=6)
        assert (box.box.app.battery, dismiss(box), box.awake) == (None, [], True)


@pytest.mark.parametrize("board", SENSING)
def test_a_low_battery_warns_once_until_it_has_been_charged(board):
    with start(board) as box:
        before = play(box)
        warnings = []
        for percent in (18, 13, 18, 13, 60, 13):
            drain(box, percent)
            warnings.append(dismiss(box))
        assert warnings == [[], ["battery_low"], [], [], [], ["battery_low"]]
        assert place(box) == before


@pytest.mark.parametrize("board", SENSING)
def test_the_box_saves_and_shuts_down_before_empty(board):
    with start(board) as box:
        before = play(box)
        drain(box, 10)
        assert dismiss(box) == ["battery_low"]
        box.battery.percent = 2
        box.wait(lag_ms(box))
        for _ in range(3 * READING_MS // 500 + 1):
            if not notice(box):
                box.wait(500)
        assert notice(box) == "battery_empty"
        box.wait(READING_MS + 100)
        assert (box.awake, box.ring_powered, is_dark(box)) == (False, False, True)
        box.battery.percent = 90
        box.press("go")
        assert place(box) == before


def test_one_sagging_reading_does_not_shut_down():
    with start("pico_oled") as box:
        for percent in (1, 30) * 4:
            drain(box, percent)
        assert box.awake


@pytest.mark.parametrize("board", SENSING)
def test_on_usb_an_empty_battery_stops_nothing(board):
    with start(board, battery=1, usb=True) as box:
        drain(box, 1, readings=6)
        assert (box.awake, dismiss(box)) == (True, [])


def test_a_gauge_that_reads_no_volts_or_too_much_is_not_believed():
    with start("esp32s3_tft") as box:
        drain(box, 117)
        assert box.box.app.battery == 100
        box.battery.volts = 0
        drain(box, 0, readings=6)
        assert (box.box.app.battery, box.awake, dismiss(box)) == (None, True, [])


def test_a_gauge_may_come_late_and_go_again():
    with start("esp32s3_tft", missing=["gauge"]) as box:
        assert dismiss(box) == ["no_gauge"]
        box.missing.clear()
        drain(box, 64, readings=2)
        assert box.box.app.battery == 64
        box.missing.add("gauge")
        drain(box, 64)
        assert box.box.app.battery is None
        assert "Traceback" not in box.serial
