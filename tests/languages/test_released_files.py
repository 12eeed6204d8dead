"""An owner's language file, made from one of the first release, keeps playing."""

import re
import shutil
from pathlib import Path

from pictures.tour import Tour
from ronda import flashing

RELEASED = Path(flashing.__file__).parent / "released"
PLAYED = RELEASED / "vi.txt"


def shape(file):
    """For each key, which of its texts are filled in, and with which placeholders."""
    lines = file.read_text(encoding="utf-8").splitlines()
    pairs = [line.split(" =", 1) for line in lines if line and line[0] != "#"]
    return {
        key: [set(re.findall(r"{\w+}", text)) if text.strip() else None for text in rest.split("|")]
        for key, rest in pairs
        if not key.startswith(
            ("unit.", "points", "dice_thrown")
        )  # These have a text for each count.
    }


def test_the_released_files_have_one_shape_so_one_stands_for_all():
    others = set(RELEASED.glob("*.txt")) - {PLAYED}
    assert [shape(file) for file in others] == [shape(PLAYED)] * 3


def test_a_copy_under_another_code_plays_every_game(tmp_path):
    (tmp_path / "languages").mkdir()
    shutil.copy(PLAYED, tmp_path / "languages" / "xx.txt")
    tour = Tour("xx", tmp_path)
    tour.play_games()
    tour.call_slips()

    pages = [moment.page for moment in tour.notes.moments]
    own_title = PLAYED.read_text(encoding="utf-8").split("rule.no_lord = ")[1].split(" |")[0]
    assert own_title in {page.title for page in pages}
    assert [vars(page) for page in pages if "{" in page.title + page.headline + page.body] == []
    spoken = [moment.page for moment in tour.notes.moments if moment.view.prompt.card is None]
    assert [vars(page) for page in spoken if not (page.headline or page.art)] == []
