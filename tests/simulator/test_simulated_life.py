"""Time, sleep, resets and faults."""

import pytest

from ronda.simulator import clock
from support.sketch import value

SLEEPER = """
    import alarm, board
    alarm.sleep_memory[0] += 1
    print(alarm.sleep_memory[0], bool(alarm.wake_alarm))
    if not alarm.wake_alarm:
        go = alarm.pin.PinAlarm(board.D6, value=False, pull=True)
        try:
            alarm.exit_and_deep_sleep_until_alarms(go)
        except Exception:
            print("caught")
"""
WATCHED = """
    import microcontroller, time, watchdog
    print(microcontroller.cpu.reset_reason.name)
    microcontroller.watchdog.timeout = 8
    microcontroller.watchdog.mode = watchdog.WatchDogMode.RESET
    while True:
        microcontroller.watchdog.feed()
        time.sleep(0.005)
"""
COUNTER = """
    import time
    passes = 0
    while True:
        time.sleep(0.007)
        passes += 1
"""


def test_many_small_waits_are_one_long_one(sketch):
    small, large = sketch(COUNTER), sketch(COUNTER)
    start = small.now
    for _ in range(500):
        small.wait(16)
    large.wait(8000)
    assert small.now == large.now == start + 8000
    assert value(small, "passes") == value(large, "passes") == small.now // 7


def test_a_long_wait_takes_strides_unless_strict(sketch):
    quick, strict = sketch(COUNTER), sketch(COUNTER, strict=True)
    quick.wait(200_000)
    strict.wait(200_000)
    assert quick.now == strict.now
    assert value(strict, "passes") == strict.now // 7 > 5 * value(quick, "passes")


def test_a_loop_that_only_reads_the_clock_ends(sketch):
    assert sketch("import time\nwhile time.monotonic() < 0.05: pass\nprint('on')").serial == "on\n"


@pytest.mark.parametrize(("usb", "boots"), [(False, 2), (True, 1)])
def test_deep_sleep_is_only_pretended_on_usb(sketch, usb, boots):
    simulator = sketch(SLEEPER, usb=usb, files={"boot.py": "print('boot')"})
    simulator.wait(24 * 3_600_000)
    simulator.press("left")
    assert not simulator.awake
    simulator.press("go")
    assert simulator.awake
    assert simulator.serial.count("boot") == simulator.boots == boots
    assert simulator.serial.endswith("2 True\n")


def test_a_wake_keeps_sleep_memory_and_a_cut_does_not(sketch):
    simulator = sketch(SLEEPER)
    simulator.press("go")
    simulator.cut()
    assert simulator.serial.splitlines() == ["1 False", "2 True", "1 False"]


def test_the_watchdog_resets_a_hung_board_and_no_other(sketch):
    simulator = sketch(WATCHED)
    simulator.wait(60_000)
    simulator.hang()
    simulator.wait(7_900)
    assert simulator.serial == "POWER_ON\n"
    simulator.wait(200)
    assert simulator.serial == "POWER_ON\nWATCHDOG\n"


def test_the_watchdog_stays_armed_after_an_unhandled_exception(sketch):
    simulator = sketch(WATCHED)
    simulator.inject(MemoryError())
    simulator.wait(8_100)
    assert simulator.line()["error"] == "MemoryError"
    assert simulator.serial.endswith("WATCHDOG\n")


def test_a_loop_that_calls_nothing_is_stopped_and_reported(sketch, monkeypatch):
    monkeypatch.setattr(clock, "ENDLESS_SECONDS", 0.1)
    simulator = sketch("""
        import microcontroller, watchdog
        if microcontroller.cpu.reset_reason is not microcontroller.ResetReason.WATCHDOG:
            microcontroller.watchdog.timeout = 8
            microcontroller.watchdog.mode = watchdog.WatchDogMode.RESET
            try:
                while True:
                    pass
            finally:
                microcontroller.watchdog.mode = None
    """)
    assert "EndlessLoop" in simulator.line()["error"]
    simulator.wait(8_100)
    assert simulator.boots == 2


def test_a_printed_exception_is_reported_once(sketch):
    simulator = sketch("""
        import traceback
        try:
            {}["seat"]
        except KeyError as error:
            traceback.print_exception(error)
    """)
    assert simulator.line()["error"] == "KeyError: 'seat'"
    assert "error" not in simulator.line()
    assert "Traceback" in simulator.serial


def test_an_exception_can_be_injected_at_a_chosen_call(sketch):
    simulator = sketch("""
        import time
        def step():
            print("step")
        time.sleep(10)
        for _ in range(5):
            step()
    """)
    simulator.inject(ValueError("forced"), calls=3)
    simulator.wait(10_000)
    assert simulator.serial.startswith("step\nstep\nTraceback")
    assert simulator.line()["error"] == "ValueError: forced"


@pytest.mark.parametrize(("board", "then"), [("esp32s3_tft", "BROWNOUT"), ("pico_oled", "code")])
def test_a_brownout_means_safe_mode_on_the_esp32_alone(sketch, board, then):
    safemode = "import supervisor\nprint(supervisor.runtime.safe_mode_reason.name)"
    simulator = sketch("print('code')", board, files={"safemode.py": safemode})
    simulator.brownout()
    assert simulator.serial.splitlines()[-1] == then


def test_the_esp32s_boot_button_at_power_on_runs_nothing(sketch):
    files = {"safemode.py": "print('ran')"}
    simulator = sketch("print('ran')", "esp32s3_tft", files=files, held=["left"])
    assert "safe mode" in simulator.serial
    assert "ran" not in simulator.serial


def test_a_closed_simulator_says_so(sketch):
    simulator = sketch("")
    simulator.close()
    with pytest.raises(RuntimeError, match="closed"):
        simulator.wait(1)
