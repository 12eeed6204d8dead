"""Saves of format 1 at awkward moments, against what the first release made of each."""

import hashlib
import json
import os
from pathlib import Path

import pytest

from box.catalog import Catalog
from box.upgrade import convert
from core import starting
from core.engine import Engine
from ronda.simulator import Simulator
from saves.moments import play_to_next_chance, stored

FOLDER = Path(__file__).parent
RECORDED = json.loads((FOLDER / "format-1-moments.json").read_text(encoding="utf-8"))
each_moment = pytest.mark.parametrize(
    "moment", RECORDED["moments"], ids=lambda moment: f"{moment['game']}: {moment['moment']}"
)


def sha256(data):
    return hashlib.sha256(data).digest()


@pytest.fixture
def catalog(tmp_path, monkeypatch):
    (tmp_path / "games").mkdir()
    for game in (FOLDER.parents[1] / "games").glob("*.py"):
        (tmp_path / "games" / game.name).touch()
    (tmp_path / "decks").mkdir()
    for name, text in RECORDED["decks"].items():
        (tmp_path / "decks" / f"{name}.txt").write_bytes(text.encode())
    monkeypatch.chdir(tmp_path)
    return Catalog()


def loaded(moment, catalog):
    engine = Engine(6, sha256, os.urandom)
    starting.load(engine, convert(bytes.fromhex(moment["save"]), catalog, sha256))
    return engine


@each_moment
def test_it_holds_what_it_held_and_goes_on_as_it_would_have(moment, catalog):
    engine, edition = loaded(moment, catalog), catalog.open(moment["game"])
    assert starting.can_resume(engine, edition)
    starting.resume(engine, edition)
    assert stored(engine) == moment["stored"]
    play_to_next_chance(engine)
    assert stored(engine) == moment["at_next_chance"]


@each_moment
def test_a_drink_on_show_is_counted_though_the_game_is_dropped(moment, catalog):
    engine = loaded(moment, catalog)
    starting.drop_game(engine)
    units = [sum(pair) for pair in zip(engine.play.tally, engine.play.points, strict=True)]
    assert units == moment["stored"]["units"]


def test_the_upgrade_leaves_nothing_in_memory():
    record = json.loads((FOLDER / "format-1" / "mia.json").read_text(encoding="utf-8"))["record"]
    with Simulator(nvm=bytes.fromhex(record)) as box:
        box.press("go")
        assert "claim" in box.line()["state"]
        assert [m for m in box.modules if m.startswith(("format1.", "box.upgrade"))] == []
