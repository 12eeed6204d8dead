"""The owner of a game that was written for `engine` is told where the steps to port it are."""

import json
from pathlib import Path

import pytest

from ronda.checking.unported import unported_games
from ronda.cli import main
from ronda.flashing.manifest import MANIFEST, digest, manifest_bytes
from ronda.simulator import Simulator
from support.owner import checked, choose, put

HERE = Path(__file__).parent
OLD = b"from engine.game import Game\n"


@pytest.mark.parametrize(
    "source",
    [
        OLD,
        b"\xef\xbb\xbf" + OLD.replace(b"\n", b"\r\n"),
        b"# Bj\xf8rn's\nimport os, engine.steps\n",
        b"from games._shared.cards import CardGame\n",
        b"from games import _shared\n",
        b"def go():\n    from ._shared.cards import CardGame\n",
    ],
)
def test_check_names_the_game_and_the_changelog(tmp_path, capsys, source):
    (fault,) = checked(put(tmp_path, {"games/mine.py": source}), capsys)
    assert fault.startswith("games/mine.py: ") and "CHANGELOG.md" in fault


@pytest.mark.parametrize(
    "source", ['"""Ported\nfrom engine to core."""', "import engineer", "# import engine", "def ("]
)
def test_other_games_are_not_named(tmp_path, source):
    assert unported_games(put(tmp_path, {"games/mine.py": source})) == []


def test_an_earlier_rondas_own_games_are_not_named(tmp_path, capsys):
    listed = manifest_bytes([(digest(OLD), "games/kings.py")])
    assert checked(put(tmp_path, {"games/kings.py": OLD, MANIFEST: listed}), capsys) == []


def test_the_simulator_says_so_too(tmp_path, capsys):
    put(tmp_path, {"games/mine.py": OLD})
    assert main(["script", "--drive", str(tmp_path), "--game", "Mine"]) == 2
    assert "CHANGELOG.md" in capsys.readouterr().err


def test_a_game_that_is_ported_as_the_changelog_says_opens_its_old_save(tmp_path):
    """The save, and what the box then showed, are from the game as it was written for `engine`."""
    old = json.loads((HERE / "high_low_save.json").read_text(encoding="utf-8"))
    put(tmp_path, {"games/high_low.py": (HERE / "high_low_ported.txt").read_bytes()})
    put(tmp_path, {"games/high_low.txt": (HERE / "high_low_words.txt").read_bytes()})
    with Simulator(drive=tmp_path, nvm=bytes.fromhex(old["nvm"])) as box:
        choose(box, "resume")
        line = box.line()
    for field in ("prompt", "state"):
        assert {key: line[field][key] for key in old[field]} == old[field]
