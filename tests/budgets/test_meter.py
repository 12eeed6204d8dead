"""Faults planted on a flashed drive, each of which must fail its gate."""

import pytest

from ronda.bench import memory
from ronda.bench.budgets import BUDGETS
from ronda.bench.meter import runs
from ronda.bench.meter.box import Box, Readings
from ronda.bench.meter.guest import Guest
from ronda.flashing.compiler import compile_pinned, for_micropython
from ronda.flashing.libraries import library_sources
from ronda.flashing.tree import write_tree

# The faults go into keypad and socketpool, which the firmware calls however it is written.
AT_EACH_POLL = """
import keypad, supervisor
kept, plain = [], keypad.Keys.get_into
def dive(depth):
    return depth and dive(depth - 1)
def get_into(keys, event):
    edge = plain(keys, event)
    {}
    return edge
keypad.Keys.get_into = get_into
"""
LEAK = AT_EACH_POLL.format("edge and kept.append(bytearray(1))")
LEAK_AT_EACH_REQUEST = """
import socketpool
kept, plain = b"", socketpool.Socket.accept
def accept(socket):
    global kept
    kept += b"leak"
    return plain(socket)
socketpool.Socket.accept = accept
"""
LABEL = """
import displayio, fontio
from adafruit_display_text.label import Label
class Font:
    ascent, descent, cell = 9, 3, displayio.Bitmap(6, 12, 2)
    def get_bounding_box(self):
        return 6, 12, 0, -3
    def get_glyph(self, code):
        return fontio.Glyph(self.cell, 0, 6, 12, 0, -3, 6, 0)
label = Label(Font(), text="x" * LETTERS, anchor_point=(0, 0), anchored_position=(2, 2))
"""


def heap_at_start(drive):
    with Box(drive, runs.settings("dice"), Readings(), roomy=True) as box:
        return box.heap()


def test_a_buffer_is_counted_as_data(rp2040, planted):
    plain, loaded = heap_at_start(rp2040), heap_at_start(planted(rp2040, "x = bytes(9_999)\n"))
    assert loaded.data - plain.data == pytest.approx(10_000, abs=300)
    assert plain.free - loaded.free == pytest.approx(10_000, abs=300)


def test_code_that_has_left_sys_modules_is_counted_while_something_holds_it(rp2040, planted):
    lines = "import sys\nfrom games.big import held\ndel sys.modules['games.big']\n"
    drive = planted(rp2040, lines)
    (drive.folder / "games" / "big.py").write_text(f"def held():\n    return {'x' * 5000!r}\n")
    plain, loaded = heap_at_start(rp2040), heap_at_start(drive)
    assert loaded.modules["games.big"].functions == 1
    assert loaded.engine_code - plain.engine_code == pytest.approx(5_250, abs=250)


def test_a_name_is_counted_unless_the_board_has_it_built_in(rp2040, planted):
    drive = planted(rp2040, "import extra\n")

    def names_with(name):
        compiled = compile_pinned("extra.py", f"{name} = 1")
        (drive.folder / "extra.mpy").write_bytes(for_micropython(compiled))
        return heap_at_start(drive).names

    plain = names_with("print")
    assert names_with("uctypes") == plain + 1  # MicroPython has it, and the board does not.
    assert names_with("IS_ESP32") == plain + 1  # A stand-in has it.
    assert names_with("variable_frequency") == plain


def test_a_label_costs_a_tile_grid_for_each_letter(rp2040, planted):
    drive = planted(rp2040, "LETTERS = 10" + LABEL)
    sources = library_sources(["import adafruit_display_text.label"], None)
    write_tree(drive.folder, {name: text.encode() for name, text in sources.items()})
    short = heap_at_start(drive)
    code = drive.folder / "code.py"
    code.write_text(code.read_text("utf-8").replace("LETTERS = 10", "LETTERS = 30"), "utf-8")
    assert (heap_at_start(drive).data - short.data) / 20 == pytest.approx(96 + 4, abs=5)


def test_a_leak_fails_heap_growth_from_lap_to_lap(rp2040, planted):
    gate = BUDGETS["heap_growth"]
    assert gate.holds(runs.laps(rp2040, ["dice"]).growth)
    assert runs.laps(planted(rp2040, LEAK), ["dice"]).growth > gate.most


def test_a_leak_fails_heap_growth_within_a_game(rp2040, planted):
    assert runs.long_game(planted(rp2040, LEAK), "dice", 30).growth > BUDGETS["heap_growth"].most


def test_a_leak_for_each_request_fails_its_gate(esp32, planted):
    run = runs.with_phones(planted(esp32, LEAK_AT_EACH_REQUEST), requests=50)
    assert run.taps > 0
    assert run.growth > BUDGETS["request_heap_growth"].most


@pytest.mark.parametrize(
    ("fault", "key"),
    [
        ("edge and dive(45)", "deepest_stack"),
        ("bytearray(1)", "frame_garbage"),
        ("edge = edge and event.key_number != 1", "lost_presses"),
        ("if edge and not kept: kept.append(1); raise MemoryError", "tracebacks"),
    ],
)
def test_a_fault_fails_its_gate(rp2040, planted, fault, key):
    def figure(drive):
        return memory.findings_of("dice", runs.fresh_start(drive, "dice", presses=3)).figures[key]

    assert BUDGETS[key].holds(figure(rp2040))
    assert not BUDGETS[key].holds(figure(planted(rp2040, AT_EACH_POLL.format(fault))))


def test_with_the_boards_stack_a_deep_call_gives_a_traceback(rp2040, planted):
    drive = planted(rp2040, AT_EACH_POLL.format("edge and not kept and dive(kept.append(1) or 60)"))
    readings = Readings()
    with Box(drive._replace(stack_bytes=2048), runs.settings("dice"), readings) as box:
        Guest(box).play(1)
    assert "pystack exhausted" in readings.tracebacks[0]


def test_an_evening_counts_each_restart(rp2040, planted):
    drive = planted(rp2040, AT_EACH_POLL.format("edge and supervisor.reload()"))
    assert runs.evening(drive, ["dice", "kings"]).restarts == 2
