"""The firmware's settings, from the bytes of a file through the board's own way of reading it."""

import codecs
import contextlib
import json
import re
import subprocess
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from box.settings import keys
from box.settings import read as read_settings
from ronda.firmware import firmware_root
from ronda.settings_file import make_getenv
from support.programs import micropython

ROOT = firmware_root()
SHIPPED = (ROOT / "settings.toml").read_text(encoding="utf-8")
KEYS = ["RONDA_" + row[0].upper() for row in keys()]
GOOD = [
    ("BRIGHTNESS", "5", 5),
    ("BRIGHTNESS", '" 100 "', 100),
    ("BRIGHTNESS", "080  # dim", 80),
    ("RING_PIXELS", "'16'", 16),
    ("RING_PIXELS", '\u00a0"16"', 16),
    ("RING_DIRECTION", '"AntiClockwise"', "anticlockwise"),
    ("RING_ORDER", "grbw", "GRBW"),
    ("LANGUAGE", "“EN”", "en"),
    ("DISPLAY", '"SSD1306"', "ssd1306"),
    ("MUTE", "True", True),
    ("MUTE", '"OFF"', False),
    ("GO_PIN", '"board.d5"', "D5"),
    ("GO_PIN", '""', None),
    ("GAME", "Liars_Dice", "liars_dice"),
    ("OPTIONS", '"Dice = 3, ones=PLAIN,"', {"dice": "3", "ones": "plain"}),
    ("NAMES", '"Ana,Bjørn ;  Minh,"', ("Ana", "Bjørn", "Minh")),
    ("NAMES", '"{name} 100%s, O\'Neil, #1"', ("{name} 100%s", "O'Neil", "#1")),
    ("NAMES", r'"Bj\u00F8rn"', ("Bjørn",)),
]
BAD = [
    ("BRIGHTNESS", "4", 60),
    ("BRIGHTNESS", "101", 60),
    ("BRIGHTNESS", "0.5", 60),
    ("RING_PIXELS", "11", 24),
    ("RING_PIXELS", "61", 24),
    ("RING_PIXELS", "0x10", 24),
    ("RING_PIXELS", "２４", 24),
    ("RING_ORDER", "GGB", "GRB"),
    ("RING_DIRECTION", "left", "clockwise"),
    ("LANGUAGE", "klingon", None),
    ("LANGUAGE", "../languages/en", None),
    ("MUTE", "maybe", False),
    ("GO_PIN", "5", None),
    ("GO_PIN", "D 5", None),
    ("SEATS", "13", 6),
    ("OPTIONS", "dice", {}),
    ("OPTIONS", "dice=3, dice=4", {}),
    ("NAMES", "Ana,, Minh", ()),
    ("NAMES", "A" * 13, ()),
    ("NAMES", ",".join("ABCDEFGHIJKLM"), ()),
    ("NAMES", '["Ana", "Minh"]', ()),
    ("NAMES", "'Ana', 'Minh'", ()),
]


def read(text):
    data = text if isinstance(text, bytes) else text.encode()
    with contextlib.chdir(ROOT):
        return read_settings(make_getenv(data))


def value_of(result, key):
    name = key.lower()
    return result.pins.get(name[:-4]) if name.endswith("_pin") else getattr(result, name)


@pytest.mark.parametrize(("key", "typed", "value"), GOOD)
def test_a_value_is_taken_as_people_type_it(key, typed, value):
    result = read(f"RONDA_{key} = {typed}\n")
    assert (value_of(result, key), result.faults) == (value, [])


@pytest.mark.parametrize(("key", "typed", "default"), BAD)
def test_a_bad_value_is_named_and_only_it_falls_back(key, typed, default):
    result = read(f"RONDA_{key} = {typed}\nRONDA_FACE_TURN = true")
    assert result.faults == [(f"RONDA_{key}", typed)]
    assert (value_of(result, key), result.face_turn) == (default, True)


def test_a_value_that_is_not_utf8_is_a_fault_and_not_a_crash():
    result = read('RONDA_NAMES = "Bjørn"\nRONDA_SEATS = 4'.encode("cp1252"))
    assert (result.faults, result.seats) == ([("RONDA_NAMES", "(not UTF-8)")], 4)


def test_combining_accents_do_not_count_as_letters():
    name = unicodedata.normalize("NFD", "Nguyễn Thiệu")
    assert read(f'RONDA_NAMES = "{name}"').names == (name,)
    assert read(f'RONDA_NAMES = "{name}x"').names == ()


def test_the_shipped_file_sets_nothing():
    assert vars(read(SHIPPED)) == vars(read(""))


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_the_shipped_examples_work_however_the_file_is_saved(mark, ending):
    text = SHIPPED.replace("# RONDA_", "RONDA_").replace("\n", ending)
    result = read(mark + text.encode())
    assert (result.faults, result.names) == ([], ("Ana", "Bjørn", "Minh"))
    assert result.pins["big_go"] == "A1"


def test_the_manual_lists_exactly_the_keys():
    manual = (ROOT / "docs/settings.md").read_text(encoding="utf-8")
    assert sorted(re.findall(r"^\| `(RONDA_\w+)`", manual, re.MULTILINE)) == sorted(KEYS)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(KEYS), st.binary(max_size=30) | st.text(max_size=30).map(str.encode))
def test_any_bytes_affect_only_their_own_key(key, typed):
    result, defaults = vars(read(key.encode() + b" = " + typed)), vars(read(""))
    changed = {name for name in defaults if result[name] != defaults[name]}
    own = "pins" if key.endswith("_PIN") else key.removeprefix("RONDA_").lower()
    assert changed in (set(), {"faults"}, {own})


def test_micropython_reads_every_value_the_same(tmp_path):
    files = [f"RONDA_{key} = {typed}".encode() for key, typed, _ in GOOD + BAD]
    cases = tmp_path / "cases.json"
    environments = [{key: make_getenv(data)(key) for key in KEYS} for data in files]
    cases.write_text(json.dumps(environments), encoding="utf-8")
    program = (
        "import sys, json; sys.path[:] = ['.frozen', 'lib']\n"
        "from box.settings import read\n"
        "print(json.dumps([read(e.get).__dict__ for e in json.load(open(sys.argv[1]))]))"
    )
    output = subprocess.check_output([micropython(), "-c", program, cases], cwd=ROOT)
    assert json.loads(output) == json.loads(json.dumps([vars(read(data)) for data in files]))


@pytest.mark.parametrize(
    ("data", "value"),
    [
        (b"  K\t=\t1 2 # note\r\n", "1 2"),
        (b'K = "a#b" # note', "a#b"),
        (b'K = "a\\"\\n\\q"', 'a"\nq'),
        (b"K = 'a'", "'a'"),
        (b"K = 1\nK = 2", "1"),
        (b'K = "open\nK = 2', None),
        (b'K = "a" b', None),
        (b'K = "\\u12"', None),
        (b"K =\n", None),
        (b"k = 1\nKK = 1\n#K = 1", None),
        (b"[table]\nK = 1", None),
        (codecs.BOM_UTF8 + b"K = 1", None),
    ],
)
def test_the_desktop_reads_a_file_as_circuitpython_does(data, value):
    assert make_getenv(data)("K") == value
