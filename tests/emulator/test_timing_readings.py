import pytest

pytest.importorskip("rp2040py", reason="the emulate extra is not installed")

from ronda.bench.emulated import worst
from ronda.bench.watch import first_light, longest_gap
from ronda.emulator.board import Timeline


def test_a_frame_of_animation_is_no_answer_to_a_press():
    frames = [(90, b"a"), (103, b"b"), (112, b"b"), (115, b"c")]
    assert first_light(Timeline(heard=[20, 110], ring_frames=frames), pressed=100) == 115


@pytest.mark.parametrize(
    ("pressed", "until", "gap"), [(20, 310, 90), (5, 200, 95), (250, 310, 20), (250, 450, 150)]
)
def test_a_gap_counts_from_the_press_until_the_rest_after_it(pressed, until, gap):
    frames = [(when, b"") for when in (0, 100, 190, 260, 280, 300, 500)]
    assert longest_gap(Timeline(ring_frames=frames), pressed, until) == gap


def test_each_figure_takes_its_own_kind_of_worst():
    readings = [(value, f"at {value}") for value in range(1, 201)]
    figures = worst(dict.fromkeys(("free_heap", "press_to_ring_ms", "boot_ms"), readings))
    assert figures == {
        "free_heap": (1, "at 1"),
        "press_to_ring_ms": (200, "at 200"),
        "boot_ms": (200, "at 200"),
    }
