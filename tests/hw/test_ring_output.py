"""What reaches the ring's pixels, through the real neopixel library."""

import random

import pytest

from ronda.simulator import Simulator

CODE = """
import os, time
from box.settings import read
from hw.parts import Parts
from hw.setup import connect

parts = Parts()
connect(parts, read(os.getenv))
ring = parts.ring
time.sleep(10)
for frame in {frames!r}:
    ring.show(frame)
    time.sleep(0.1)
time.sleep(60)
"""


@pytest.fixture
def shown(tmp_path):
    def show(frames, **settings):
        (tmp_path / "code.py").write_text(CODE.format(frames=frames), encoding="utf-8")
        settings = {f"RONDA_RING_{key.upper()}": value for key, value in settings.items()}
        with Simulator(drive=tmp_path, settings=settings | {"RONDA_DISPLAY": "none"}) as box:
            box.wait(10_050 - box.now)
            seen = []
            for _ in frames:
                seen.append(bytes.fromhex("".join(box.ring)))
                box.wait(100)
            assert "error" not in box.line()
            return seen

    return show


def milliamps(frame):
    return len(frame) / 3 + sum(frame) * 20 / 255


@pytest.mark.parametrize(("pixels", "limit"), [(12, 100), (24, None), (60, 100), (60, 2000)])
def test_every_frame_stays_under_the_limit_and_keeps_its_order_of_brightness(shown, pixels, limit):
    chance = random.Random(pixels)
    frames = [b"\xff" * 3 * pixels] + [chance.randbytes(3 * pixels) for _ in range(20)]
    for asked, lit in zip(frames, shown(frames, pixels=pixels, milliamps=limit), strict=True):
        rounding = len(asked) * 2 * 20 / 255
        assert min(milliamps(asked), limit or 300) - rounding < milliamps(lit) <= (limit or 300)
        in_asked_order = [level for _, level in sorted(zip(asked, lit, strict=True))]
        assert in_asked_order == sorted(lit)


def test_a_frame_under_the_limit_is_untouched(shown):
    frame = (b"\xff\x80\x01" * 9).ljust(72, b"\0")
    assert 290 < milliamps(frame) < 300
    assert shown([frame]) == [frame]


@pytest.mark.parametrize("direction", ["clockwise", "anticlockwise"])
@pytest.mark.parametrize("order", ["GRB", "RGB", "BGR", "GRBW", "RGBW"])
def test_the_picture_is_the_same_however_the_ring_is_made(shown, direction, order):
    frame = bytes(range(1, 46)) + b"\x09\x09\x09"
    assert shown([frame], pixels=16, direction=direction, order=order) == [frame]
