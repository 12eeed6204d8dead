"""The built-in modules refuse what the board refuses, and behave as its source says."""

import gc
import sys
import threading

import pytest

from support.sketch import value

PRELUDE = "import alarm, board, busio, digitalio, hashlib, keypad, microcontroller, os, pwmio\n"
KEYS = "import board, keypad\nkeys = keypad.Keys([board.D9], value_when_pressed=False, {})"


@pytest.mark.parametrize(
    ("board", "code", "error"),
    [
        ("rp2040_oled", "[digitalio.DigitalInOut(board.D9) for _ in 'ab']", "D9 in use"),
        ("rp2040_oled", "digitalio.DigitalInOut(board.I2C)", "TypeError"),
        ("rp2040_oled", "digitalio.DigitalInOut(board.D9).value = True", "Not an output"),
        ("rp2040_oled", "digitalio.DigitalInOut(board.D9).direction = 1", "AttributeError"),
        ("rp2040_oled", "board.SCLK", "AttributeError"),
        ("rp2040_oled", "board.detector", "AttributeError"),
        ("pico_oled", "board.SCL", "AttributeError"),
        ("rp2040_oled", "microcontroller.pin.GPIO45", "AttributeError"),
        ("rp2040_oled", "from micropython import native", "ImportError"),
        ("rp2040_oled", "import analogio\nanalogio.AnalogIn(board.D9)", "Invalid pin"),
        ("rp2040_oled", "import neopixel_write as n\nn.neopixel_write(board.D9, b'')", "TypeError"),
        ("rp2040_oled", "board.I2C().writeto(0x3C, b'')", "requires lock"),
        ("rp2040_oled", "board.I2C()\nbusio.I2C(board.SCL, board.SDA)", "SCL in use"),
        ("rp2040_oled", "busio.I2C(board.SCL, board.SDA, frequency=2_000_000)", "frequency"),
        ("rp2040_oled", "busio.SPI(board.SCK, board.MOSI).write(b'a')", "requires lock"),
        ("rp2040_oled", "pwmio.PWMOut(board.A0, duty_cycle=65536)", "ValueError"),
        ("rp2040_oled", "pwmio.PWMOut(board.A0, frequency=0)", "Invalid frequency"),
        ("rp2040_oled", "pwmio.PWMOut(board.A0).period", "AttributeError"),
        ("rp2040_oled", "board.DISPLAY", "AttributeError"),
        ("plain_feather", "board.EXTERNAL_POWER", "AttributeError"),
        ("pico_oled", "board.I2C", "AttributeError"),
        ("pico_oled", "busio.I2C(board.GP4, board.GP5)", "Invalid pins"),
        ("pico_oled", "busio.I2C(board.GP1, board.GP0)", "No pull up"),
        ("esp32s3_tft", "digitalio.DigitalInOut(board.TFT_CS)", "TFT_CS in use"),
        ("esp32s3_tft", "alarm.pin.PinAlarm(board.D1, value=True, edge=True)", "Only level"),
        ("unknown", "", "no module named 'alarm'"),
        ("rp2040_oled", "board.I2C().scan()", "requires lock"),
        ("rp2040_oled", "pwmio.PWMOut(board.A0).frequency = 440", "AttributeError"),
        ("rp2040_oled", "microcontroller.watchdog.timeout = 9", "<= 8"),
        ("rp2040_oled", "open('save', 'wb')", "Errno 30"),
        ("rp2040_oled", "os.remove('code.py')", "Errno 30"),
        ("rp2040_oled", "open('nothing.txt')", "Errno 2"),
        ("rp2040_oled", "hashlib.sha256", "AttributeError"),
        ("rp2040_oled", "hashlib.new('sha256').hexdigest", "AttributeError"),
        ("rp2040_oled", "import typing", "no module named 'typing'"),
        ("rp2040_oled", "from os import path", "ImportError"),
        ("rp2040_oled", "from random import shuffle", "ImportError"),
        ("rp2040_oled", "from time import ticks_ms", "ImportError"),
        (
            "rp2040_oled",
            "keypad.Keys([board.D6], value_when_pressed=0)\nalarm.pin.PinAlarm(board.D6, value=0)",
            "D6 in use",
        ),
    ],
)
def test_the_board_refuses(sketch, board, code, error):
    assert error in sketch(PRELUDE + code, board).line()["error"]


@pytest.mark.parametrize(
    ("make", "use"),
    [
        ("digitalio.DigitalInOut(board.A0)", "value"),
        ("digitalio.DigitalInOut(board.A0)", "direction"),
        ("digitalio.DigitalInOut(board.A0)", "switch_to_input()"),
        ("analogio.AnalogIn(board.A0)", "value"),
        ("pwmio.PWMOut(board.A0)", "duty_cycle = 1"),
        ("busio.I2C(board.SCL, board.SDA)", "try_lock()"),
        ("busio.SPI(board.SCK, board.MOSI, board.MISO)", "try_lock()"),
        ("keypad.Keys([board.A0], value_when_pressed=False)", "events"),
    ],
)
def test_deinit_frees_the_pins_once_and_ends_the_object(sketch, make, use):
    simulator = sketch(f"""
        import analogio, board, busio, digitalio, keypad, pwmio
        with {make} as first:
            pass
        second = {make}
        first.deinit()
        try:
            {make}
        except ValueError as error:
            print(error)
        first.{use}
    """)
    assert simulator.serial.splitlines()[0].endswith(" in use")
    assert "has been deinitialized" in simulator.line()["error"]


def test_a_pwm_output_that_is_collected_keeps_its_pin(sketch):
    simulator = sketch(PRELUDE + "pwmio.PWMOut(board.A0, frequency=440, duty_cycle=0x8000)")
    gc.collect()
    assert simulator.tone == 440


def test_switching_a_high_output_to_high_does_not_blank_the_ring(sketch):
    simulator = sketch("""
        import board, digitalio, neopixel
        power = digitalio.DigitalInOut(board.EXTERNAL_POWER)
        power.switch_to_output(True)
        neopixel.NeoPixel(board.EXTERNAL_NEOPIXELS, 24).fill(0x010203)
        power.switch_to_output(True)
    """)
    assert set(simulator.ring) == {"010203"}


def test_the_chips_pins_are_the_boards(sketch):
    code = "print(microcontroller.pin.GPIO26 is board.A0, type(board.A0) is microcontroller.Pin)"
    assert sketch(PRELUDE + code).serial == "True True\n"


def test_annotations_are_not_evaluated(sketch):
    assert sketch("def f(x: Nowhere) -> Nothing: pass\nprint('ok')").serial == "ok\n"


def test_ticks_wrap_65_seconds_after_boot(sketch):
    simulator = sketch("""
        import supervisor, time
        time.sleep(65)
        before = supervisor.ticks_ms()
        time.sleep(1)
        after = supervisor.ticks_ms()
    """)
    simulator.wait(70_000)
    assert (value(simulator, "before"), value(simulator, "after")) == (2**29 - 536, 464)


def test_monotonic_loses_its_milliseconds_after_70_minutes(sketch):
    simulator = sketch(
        """
        import time
        time.sleep(4200)
        readings = set()
        for _ in range(10):
            time.sleep(0.001)
            readings.add(time.monotonic())
    """,
        strict=True,
    )
    simulator.wait(4_200_100 - simulator.now)
    assert 1 < len(value(simulator, "readings")) < 10


def events(simulator):
    queue = value(simulator, "keys").events
    return [queue.get().pressed for _ in range(len(queue))]


@pytest.mark.parametrize(("threshold", "ms", "seen"), [(1, 25, 2), (3, 25, 0), (3, 65, 2)])
def test_a_press_must_last_enough_scans(sketch, threshold, ms, seen):
    simulator = sketch(KEYS.format(f"debounce_threshold={threshold}"))
    simulator.press("left", ms)
    assert events(simulator) == [True, False][:seen]


def test_a_press_between_two_scans_is_never_seen(sketch):
    simulator = sketch(KEYS.format("interval=60"))
    simulator.press("left")
    simulator.wait(60_000)
    assert events(simulator) == []


def test_a_full_queue_drops_the_newest_event(sketch):
    simulator = sketch(KEYS.format("max_events=3"))
    simulator.press("left")
    simulator.press("left")
    assert events(simulator) == [True, False, True]
    assert value(simulator, "keys").events.overflowed


def test_a_key_held_from_the_start_gives_a_release_and_no_press(sketch):
    simulator = sketch(KEYS.format(""), held=["left"])
    simulator.up("left")
    assert events(simulator) == [False]


def test_two_of_the_reverse_tfts_buttons_are_active_high(sketch):
    simulator = sketch(
        """
        import board, digitalio
        pins = [digitalio.DigitalInOut(pin) for pin in (board.D0, board.D1, board.D2)]
        """,
        "esp32s3_tft",
    )
    pins = value(simulator, "pins")
    assert [pin.value for pin in pins] == [True] * 3, "the board has no pull-downs of its own"
    for pin in pins[1:]:
        pin.pull = value(simulator, "digitalio").Pull.DOWN
    assert [pin.value for pin in pins] == [True, False, False]
    for button in ("left", "go", "right"):
        simulator.down(button)
    assert [pin.value for pin in value(simulator, "pins")] == [False, True, True]


@pytest.mark.parametrize(
    ("setting", "wired"), [("d9", "D9"), ("D99", "D0"), ("D2", "D0"), ("SCK", "D0"), ("A0", "A0")]
)
def test_a_button_is_wired_where_the_settings_say_if_it_can_be(sketch, setting, wired):
    code = KEYS.replace("D9", wired).format("")
    simulator = sketch(code, "esp32s3_tft", settings={"RONDA_LEFT_PIN": setting})
    simulator.down("left")
    assert events(simulator) == [True]


def test_getenv_has_the_boards_quirks_and_settings_lie_over_it(sketch):
    simulator = sketch(
        "import os\nprint([os.getenv(key) for key in 'ABCDEF'])",
        files={"settings.toml": '\ufeffA = 1\r\nB = 2\r\nC = "ø"\nD = 4\n[table]\nE = 5\n'},
        settings={"D": None},
        first_boot={"F": 6},
    )
    simulator.cut()
    assert simulator.serial.splitlines() == [
        "[None, '2', 'ø', None, None, '6']",
        "[None, '2', 'ø', None, None, None]",
    ]


def test_a_seed_repeats_the_entropy_but_a_cut_does_not_rewind_it(sketch):
    def two_boots(seed):
        simulator = sketch("import os\nprint(os.urandom(16).hex())", seed=seed)
        simulator.cut()
        return simulator.serial.split()

    assert two_boots(1) == two_boots(1)
    assert len({*two_boots(1), *two_boots(-1), *two_boots(None), *two_boots(None)}) == 8


def test_a_folder_is_laid_over_the_drive_which_ignores_case(sketch, tmp_path):
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks" / "A.txt").write_bytes(b"mine")
    simulator = sketch(
        "import os\nprint(os.listdir('/decks'), open('Decks/a.TXT').read())",
        files={"decks/a.txt": "shipped", "decks/b.txt": ""},
        drive=tmp_path,
    )
    assert simulator.serial == "['A.txt', 'b.txt'] mine\n"


def test_a_drive_with_libraries_borrows_none(sketch):
    simulator = sketch("import adafruit_ticks", files={"lib/neopixel.py": ""})
    assert "no module named 'adafruit_ticks'" in simulator.line()["error"]


def test_boards_share_nothing_with_each_other_or_the_computer(sketch):
    code = "import board, displayio, tally\ntally.seen.append(board.board_id)\nprint(tally.seen)"
    threads = threading.active_count()
    pico = sketch(code, "pico_oled", files={"lib/tally.py": "seen = []"})
    other = sketch(code, "unknown", files={"lib/tally.py": "seen = []"})
    pico.cut()
    assert pico.serial == "['raspberry_pi_pico']\n" * 2
    assert other.serial == "['unknown']\n"
    assert "tally" not in sys.modules
    pico.close()
    other.close()
    assert threading.active_count() <= threads
