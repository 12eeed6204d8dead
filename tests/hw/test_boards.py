"""Each board, the owner's pins, and parts that are not there."""

from dataclasses import replace

import pytest

from ronda.cli import main
from ronda.simulator import Simulator
from ronda.simulator.boards import PICO, RP2350
from support.running_box import BOARDS, dismiss, is_dark, place, play, start, text

UNKNOWN_PINS = {
    "RONDA_LEFT_PIN": "GP1",
    "RONDA_GO_PIN": "GP2",
    "RONDA_RIGHT_PIN": "GP3",
    "RONDA_RING_PIN": "GP6",
}


def assert_plays(box):
    before = place(box)[1]["cards_left"]
    assert play(box, 4)[1]["cards_left"] < before
    assert not is_dark(box)
    assert box.boots == 1
    assert "Traceback" not in box.serial


@pytest.mark.parametrize("board", [*BOARDS, "esp32s3_prop", "plain_feather"])
def test_a_board_plays_as_wired_in_the_guide(board):
    with start(board) as box:
        assert dismiss(box) == []
        assert_plays(box)
        assert box.picture().getbbox()


@pytest.mark.parametrize("board", [*BOARDS, "esp32s3_prop", "plain_feather"])
def test_the_big_button_is_a_second_go(board):
    with start(board) as small, start(board) as big:
        small.press("go")
        big.press("big_go")
        assert place(big) == place(small)
        assert place(big)[1]["cards_left"] == 51


def test_an_unknown_board_asks_for_its_pins():
    with Simulator("unknown", settings={"RONDA_LEFT_PIN": "GP1"}) as box:
        box.wait(20_000)
        assert "RONDA_GO_PIN" in box.serial
        assert "Traceback" not in box.serial
        assert box.boots == 1


def test_the_simulator_tells_an_owner_what_is_wrong_with_each_pin(capsys):
    pins = ["--set", "left_pin=D5", "--set", "go_pin=D5", "--set", "right_pin=XYZ"]
    assert main(["script", "--board", "unknown", *pins]) == 2
    assert capsys.readouterr().err.splitlines()[1:4] == [
        "RONDA_LEFT_PIN = D5: this is in use, or is not a pin.",
        "RONDA_RIGHT_PIN = XYZ: this board has no such pin.",
        "RONDA_RING_PIN is not set.",
    ]


@pytest.mark.parametrize("board_id", ["raspberry_pi_pico2", "raspberry_pi_pico2_w"])
def test_a_pico_2_plays_as_a_pico_does(board_id):
    with start(replace(PICO, board_id=board_id, chip=RP2350)) as box:
        assert dismiss(box) == []
        assert_plays(box)
        assert box.picture().getbbox()


def test_a_pico_2_that_is_wired_by_its_settings_may_use_any_pin():
    board = replace(PICO, board_id="raspberry_pi_pico2", chip=RP2350, wiring={})
    pins = UNKNOWN_PINS | {"RONDA_GO_PIN": "GP4", "RONDA_RING_PIN": "GP17", "RONDA_DISPLAY": "none"}
    with start(board, pins) as box:
        assert dismiss(box) == []
        assert_plays(box)


def test_an_unknown_board_plays_once_its_pins_are_given():
    with start("unknown", UNKNOWN_PINS | {"RONDA_SDA_PIN": "GP4", "RONDA_SCL_PIN": "GP5"}) as box:
        assert dismiss(box) == []
        assert_plays(box)
        assert box.picture().getbbox()


@pytest.mark.parametrize(
    ("board", "pins"),
    [
        ("rp2040_oled", {"RONDA_GO_PIN": "D9", "RONDA_LEFT_PIN": "D6"}),
        ("rp2040_oled", {"RONDA_GO_PIN": "a0", "RONDA_RING_PIN": "D24"}),
        ("esp32s3_tft", {"RONDA_GO_PIN": "D0", "RONDA_LEFT_PIN": "D1"}),
        ("esp32s3_tft", {"RONDA_GO_PIN": "D5", "RONDA_DISPLAY": "ssd1306"}),
        ("pico_oled", {"RONDA_SDA_PIN": "GP2", "RONDA_SCL_PIN": "GP3", "RONDA_DISPLAY": "sh1107"}),
    ],
)
def test_parts_can_move_to_other_pins(board, pins):
    with start(board, pins) as box:
        assert dismiss(box) == []
        assert_plays(box)


@pytest.mark.parametrize(
    ("key", "name"),
    [
        ("RONDA_GO_PIN", "D99"),
        ("RONDA_GO_PIN", "I2C"),
        ("RONDA_GO_PIN", "D9"),
        ("RONDA_BUZZER_PIN", "SDA"),
        ("RONDA_RING_PIN", "D6"),
    ],
)
def test_a_pin_that_cannot_be_used_is_named_and_the_boards_own_is_used(key, name):
    with start(settings={key: name}) as box:
        assert f"{key} = {name}" in box.serial
        assert dismiss(box) == ["bad_setting"]
        assert_plays(box)


def test_a_pin_that_the_built_in_display_uses_is_named_on_that_display():
    with start("esp32s3_tft", {"RONDA_BUZZER_PIN": "TFT_CS"}) as box:
        assert "RONDA_BUZZER_PIN" in text(box)
        assert dismiss(box) == ["bad_setting"]
        assert_plays(box)


@pytest.mark.parametrize(
    ("board", "part"),
    [("rp2040_oled", "display"), ("pico_oled", "display"), ("esp32s3_tft", "gauge")],
)
def test_a_missing_part_is_reported_and_the_box_plays(board, part):
    with start(board, missing=[part]) as box:
        assert f"Not found: {part}" in box.serial
        assert dismiss(box) == [f"no_{part}"]
        assert_plays(box)


def test_a_buzzer_that_cannot_be_driven_is_reported_and_the_box_plays(tmp_path):
    (tmp_path / "hw").mkdir()
    (tmp_path / "hw" / "buzzer.py").write_text("import no_pwm_here", encoding="utf-8")
    with start(drive=tmp_path) as box:
        assert dismiss(box) == ["no_buzzer"]
        assert_plays(box)


def test_a_box_built_without_a_display_does_not_complain():
    with start(settings={"RONDA_DISPLAY": "none"}) as box:
        assert dismiss(box) == []
        assert_plays(box)


@pytest.mark.parametrize("mute", [False, True])
def test_the_buzzer_gives_short_cues_unless_muted(mute):
    with start(settings={"RONDA_MUTE": mute}, record=True) as box:
        play(box, 6)
        tones = [ms for ms, outputs in box.record.spans(box.now) if outputs.tone]
        assert bool(tones) != mute
        assert box.tone == 0


def test_the_ring_glows_before_the_display_is_started():
    with start(record=True) as box:
        first_lit = next(outputs for _, outputs in box.record.changes if any(outputs.ring))
        assert first_lit.display == 0


def test_code_that_runs_once_is_unloaded():
    with start() as box:
        once = {
            "hw.extras",
            "hw.pins",
            "hw.setup",
            "hw.boards.rp2040_oled",
            "box.settings",
            "box.startup",
        }
        assert not (once | {"hw.sleep", "hw.restarts", "box.wiring_test"}) & set(box.modules)
        assert "box.loop" in box.modules


@pytest.mark.parametrize(("board", "collects"), [("rp2040_oled", True), ("esp32s3_tft", False)])
def test_only_a_small_heap_is_collected_after_each_screen(board, collects):
    with start(board) as box:
        before = box._machine.state.collections
        play(box)
        assert (box._machine.state.collections > before) == collects
