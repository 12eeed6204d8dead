"""Saves that were released must open for ever. Never edit one: add a folder for a new format."""

import json
import struct
import zlib
from pathlib import Path

import pytest

from ronda.offboard import firmware_module
from ronda.simulator import Simulator
from support.running_box import BOARDS

FOLDER = Path(__file__).parent
SAVES = sorted(FOLDER.glob("format-*/*.json"))


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def same_keys(found, recorded):
    """Later versions may report more than was recorded."""
    return {key: found.get(key) for key in recorded}


def chance_in(prompts):
    return [(key, each[key]) for each in prompts for key in ("rolled", "drawn") if key in each]


def test_every_game_has_a_save():
    games = firmware_module("box.catalog").Catalog().built_in
    folder = f"format-{firmware_module('core.table').FORMAT}"
    assert set(games) <= {path.stem for path in SAVES if path.parent.name == folder}


@pytest.mark.parametrize("board", BOARDS[:2])
@pytest.mark.parametrize("path", SAVES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_released_save_resumes_and_chance_gives_what_it_would_have(path, board, tmp_path):
    save = read(path)
    (tmp_path / "decks").mkdir()
    if "deck" in save:
        (tmp_path / "decks" / f"{path.stem}.txt").write_bytes(save["deck"].encode())
    nvm = bytes.fromhex(save["record"]).ljust(4096, b"\xff")
    with Simulator(board, drive=tmp_path, nvm=nvm) as box:
        assert box.line()["prompt"]["cursor"] == "resume"
        box.press("go")
        line = box.line()
        for prompt in (line["prompt"], save["prompt"]):
            prompt.get("choices", []).sort(key=str)  # Their order is the box's own affair.
        # Mia's new throw is for good, and so never one GO after a start.
        if save["prompt"].get("cursor") == "throw" and save["prompt"]["ask"] == "action":
            save["prompt"]["cursor"] = None
        assert same_keys(line["prompt"], save["prompt"]) == save["prompt"]
        if path.parent.name == "format-1":  # which charged a drink only when it was left
            for seat, units in save["prompt"].get("drinks", {}).items():
                save["state"]["tally"][seat] += units
        assert same_keys(line["state"], save["state"]) == save["state"]
        box.wait(2000)
        box.cut()
        box.press("go")
        assert same_keys(box.line()["state"], save["state"]) == save["state"]
        recorded, shown = chance_in(save["after_three_presses"]), []
        for _ in range(12):
            if len(chance_in(shown)) < len(recorded):
                box.press("go")
                shown += box.line()["shown"]
        assert chance_in(shown) == recorded


def documented_offsets():
    """By record and field, from the tables in docs/save-format.md."""
    page = (FOLDER.parents[1] / "docs" / "save-format.md").read_text(encoding="utf-8")
    offsets, at = {}, 0
    for row in page.splitlines():
        cells = [cell.strip(" `") for cell in row.split("|")[1:3]]
        if len(cells) == 2 and cells[0].isdigit() and row.split("|")[2].strip().startswith("`"):
            offsets[cells[1]] = at
            at += int(cells[0])
    return offsets, at


def test_a_save_can_be_read_with_nothing_but_its_manual_page():
    save = read(FOLDER / "format-1" / "party_cards.json")
    with Simulator(nvm=bytes.fromhex(save["record"]).ljust(4096, b"\xff")) as box:
        payload = box.box.app.engine.pack()
    at, steps_at = documented_offsets()
    assert payload[at["format"]] == 2
    assert payload[at["seats"]] == save["state"]["seats"]
    assert struct.unpack_from("<I", payload, at["game"])[0] == zlib.crc32(b"party_cards") % 2**30
    assert payload[at["turn"]] + 1 == save["state"]["turn"]
    assert payload[at["pieces"] :].hex()[:52].count("0") == save["state"]["cards_left"]
    tally = struct.unpack_from("<7H", payload, at["tally"])
    drinks = save["prompt"]["drinks"]
    assert list(tally) == [n + drinks.get(seat, 0) for seat, n in save["state"]["tally"].items()]
    served = 0x22
    assert payload[steps_at : steps_at + 2] == bytes((1, served))


@pytest.mark.parametrize(
    "spoil",
    [lambda save: b"\x63" + save[1:], lambda save: save[:200], lambda save: save[:-8]],
    ids=["a later format", "cut short", "broken steps"],
)
def test_a_save_that_cannot_be_read_gets_a_message_and_a_new_start(spoil):
    payload = spoil(bytes.fromhex(read(FOLDER / "format-1" / "dice.json")["record"])[4:-4])
    record = struct.pack("<BBH", 1, 0, len(payload)) + payload
    nvm = record + struct.pack("<I", zlib.crc32(record))
    with Simulator(nvm=nvm, settings={"RONDA_LANGUAGE": "en"}) as box:
        assert "another version" in box.box.app.page.body
        box.press("go")
        assert box.line()["prompt"]["ask"] == "game"
