"""Saves of format 1 at awkward moments, against what the first release made of each."""

import hashlib
import json
import os
from pathlib import Path

import pytest
from engine.session import Session

from box.catalog import Catalog
from box.upgrade import upgraded
from core import starting
from core.engine import Engine
from engine import save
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
    monkeypatch.setattr(Catalog, "close", lambda self: None)  # other tests share these modules
    return Catalog()


@each_moment
def test_it_holds_what_it_held_and_goes_on_as_it_would_have(moment, catalog):
    table, play = save.unpack(upgraded(bytes.fromhex(moment["save"]), catalog, sha256))
    edition = catalog.open(moment["game"])
    assert play.edition == edition.mark
    session = Session(edition.make(table, play), sha256)
    assert stored(session) == moment["stored"]
    play_to_next_chance(session)
    assert stored(session) == moment["at_next_chance"]


@each_moment
def test_a_drink_on_show_is_counted_though_the_game_is_dropped(moment, catalog):
    evening = Engine(6, None, os.urandom)
    starting.load(evening, upgraded(bytes.fromhex(moment["save"]), catalog, sha256))
    starting.drop_game(evening)
    _, play = save.unpack(evening.pack())
    units = [sum(pair) for pair in zip(play.tally, play.points, strict=True)]
    assert units == moment["stored"]["units"]


def test_the_upgrade_leaves_nothing_in_memory_and_never_loads_the_layer():
    record = json.loads((FOLDER / "format-1" / "mia.json").read_text(encoding="utf-8"))["record"]
    with Simulator(nvm=bytes.fromhex(record)) as box:
        box.press("go")
        assert "claim" in box.line()["state"]
        assert [m for m in box.modules if m.startswith(("format1.", "box.upgrade", "engine"))] == []
