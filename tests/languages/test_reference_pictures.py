"""Chosen screens, pixel for pixel. After a change that was meant, run `make pictures` and look."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

from pictures.shots import DISPLAYS, SHOTS, photograph

REFERENCES = Path(__file__).parent / "references"


@pytest.mark.parametrize("display", DISPLAYS)
@pytest.mark.parametrize("shot", SHOTS, ids=lambda shot: shot.name)
def test_screen_matches_its_picture(shot, display, tmp_path):
    name = f"{shot.name}-{display}.png"
    picture = photograph(shot, display)
    picture.save(tmp_path / name)
    with Image.open(REFERENCES / name) as reference:
        assert picture.size == reference.size
        changed = ImageChops.difference(picture, reference.convert("RGB")).getbbox()
    assert changed is None, f"it now looks like {tmp_path / name}"
