"""The page's box against a clock that the test holds."""

import argparse
import contextlib
import random
import shlex

import pytest

from ronda.start_flags import add_start_arguments
from ronda.web.live import LiveBox
from support.sim_server import script_lines


def live_box(*flags):
    parser = argparse.ArgumentParser()
    add_start_arguments(parser)
    return contextlib.closing(LiveBox(parser.parse_args(["--language", "en", *flags])))


@pytest.mark.parametrize("board", ["rp2040_oled", "esp32s3_tft"])
def test_saved_presses_replay_to_the_same_frame(board):
    hand, moment = random.Random(1), 0.0
    flags = ["--board", board, "--game", "senor_del_tres", "--seats", "4"]
    with live_box(*flags, "--set", "names=Ana, O'Neil, $(x), Bjørn") as box:
        for step in range(30):
            button = hand.choice(["go", "go", "go", "left", "right"])
            for is_down, frames in ((True, hand.choice([1, 3, 22])), (False, hand.randrange(30))):
                box.move(button, is_down, moment)
                for _ in range(frames):
                    box.run_until(moment := moment + hand.uniform(0.02, 0.05))
            if step == 10:
                box.shake(moment)
            if step == 20:
                box.cut(moment)
            view = box.frame().view
        saved = box.recording.text()
    command = shlex.split(saved.splitlines()[1].removeprefix("# ronda script").rpartition("<")[0])
    last = script_lines(command, saved)[-1]
    assert (last["text"], last["ring"]) == (view["text"], view["ring"])


def test_a_stall_is_skipped_unless_a_button_is_held_through_it():
    with live_box() as box:
        box.run_until(0)
        box.move("right", True, 3600)
        box.move("right", False, 3600.7)
        commands = box.recording.text().splitlines()[2:]
    assert commands == ["wait 200", "down right", "wait 650", "up right"]


def test_a_long_pause_is_saved_in_waits_that_replay_exactly():
    with live_box() as box:
        for tenth in range(121):
            box.run_until(tenth / 10)
        assert box.recording.text().splitlines()[2:] == ["wait 10000", "wait 2000"]
