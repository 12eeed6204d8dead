"""The owner of a game that was written for `engine` is told where the steps to port it are."""

import pytest

from ronda.cli import main
from ronda.flashing.manifest import MANIFEST, digest, manifest_bytes
from support.owner import checked, put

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
def test_other_games_are_not_named(tmp_path, capsys, source):
    assert checked(put(tmp_path, {"games/mine.py": source}), capsys) == []


def test_an_earlier_rondas_own_games_are_not_named(tmp_path, capsys):
    listed = manifest_bytes([(digest(OLD), "games/kings.py")])
    assert checked(put(tmp_path, {"games/kings.py": OLD, MANIFEST: listed}), capsys) == []


def test_the_simulator_says_so_too(tmp_path, capsys):
    put(tmp_path, {"games/mine.py": OLD})
    assert main(["script", "--drive", str(tmp_path), "--game", "Mine"]) == 2
    assert "CHANGELOG.md" in capsys.readouterr().err
