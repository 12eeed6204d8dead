"""What released.json lists is still there. Removing a name needs a step in CHANGELOG.md."""

import json
import re
from pathlib import Path

import pytest

from compatibility.offered import find, flags, members
from ronda.offboard import firmware_module
from ronda.simulator import Simulator

ROOT = Path(__file__).parents[2]
RELEASED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))
FIELDS = "prompt shown state text ring awake".split()
STATE_KEYS = {
    "senor_del_tres": "turn lords tally points seats away",
    "party_cards": "buddy madman held cards_left",
    "kings": "thumb question",
    "three_man": "three_man",
    "perudo": "bid losses dice_left",
    "mia": "claim losses",
}


def text_of(path):
    return (ROOT / path).read_text(encoding="utf-8")


def test_every_command_takes_its_flags():
    today = flags()
    for command, released in RELEASED["flags"].items():
        assert set(released) <= set(today[command])


@pytest.mark.parametrize("path", RELEASED["names"])
def test_every_name_is_there_and_takes_its_arguments(path):
    today = members(find(path))
    for name, arguments in RELEASED["names"][path].items():
        assert set(arguments) <= set(today[name]), name
        if name != "__init__":
            assert today[name][: len(arguments)] == arguments, name


def test_every_setting_is_read():
    asked = []
    firmware_module("box.settings").read(asked.append)
    assert set(RELEASED["settings"]) <= set(asked)


def test_every_family_of_language_keys_is_in_use():
    families = re.findall(r"^(\w+)\.", text_of("languages/en.txt"), re.MULTILINE)
    assert set(RELEASED["language_keys"]) <= set(families)


@pytest.mark.parametrize("game", STATE_KEYS)
def test_a_line_has_its_fields(game):
    with Simulator(seed=1, first_boot={"RONDA_GAME": game}) as box:
        box.press("go")
        line = box.line()
        assert set(FIELDS) <= set(line)
        assert set(STATE_KEYS[game].split()) <= set(line["state"])
