"""Dropping code, on the simulated board's own table of modules."""

import pytest

from ronda.flashing.tree import write_tree
from ronda.simulator import Simulator
from support.running_box import play, start

MODULES = ("rare/__init__", "rare/one", "rare/deep/__init__", "rare/deep/two", "rarer")
PROGRAM = """
import sys
import heap
import rare.one, rare.deep.two, rarer

first = rare.one
heap.drop(b"rare")
print(*sorted(name for name in sys.modules if name.startswith("rare")), hasattr(rare, "one"))
from rare import one
print(one is first)
"""


@pytest.mark.parametrize(
    ("names", "left", "is_the_same"),
    [
        ("rare.one", "rare rare.deep rare.deep.two rarer False", False),
        ("rare.", "rare rarer False", False),
        ("rare.deep rarer", "rare rare.one True", True),
        ("absent", "rare rare.deep rare.deep.two rare.one rarer True", True),
    ],
)
def test_a_drop_takes_both_references_and_no_others(tmp_path, names, left, is_the_same):
    files = {f"{name}.py": b"" for name in MODULES}
    listed = f"rare = {names}\n"
    write_tree(tmp_path, files | {"code.py": PROGRAM.encode(), "lib/heap.txt": listed.encode()})
    with Simulator(drive=tmp_path) as box:
        box.wait(100)
        assert box.serial.splitlines()[:2] == [left, str(is_the_same)]


def test_the_menus_go_when_they_close_and_the_game_stays():
    def menus():
        return [name for name in box.modules if name.startswith("ui.menus")]

    with start() as box:
        play(box)
        game = box.modules["games.party_cards"]
        assert menus() == []
        box.hold("right")
        assert "ui.menus" in menus()
        box.hold("right")
        assert menus() == []
        assert box.modules["games.party_cards"] is game
