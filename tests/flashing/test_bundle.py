"""The zips, and each way of dragging one onto a drive."""

import shutil
import zipfile

import pytest

from ronda.cli import main
from ronda.flashing.bundle import BOARD_IDS, bundle_bytes
from ronda.flashing.tree import flashed_tree, write_tree
from ronda.offboard import firmware_module
from ronda.simulator import BOARDS, Simulator
from support.drives import PICO, blank, contents, flash, played

NAMES = ("esp32s3_prop", "esp32s3_tft", "rp2040_oled", "pico_oled")
OWNERS = {
    "settings.toml": b"RONDA_BRIGHTNESS = 30\n",
    "decks/friday.txt": b"based on: kings\n",
    "decks/Example-Dice.txt": b"based on: dice\n"
    + b"".join(b"%d: everyone drinks 1 | Changed\n" % total for total in range(2, 12)),
}


@pytest.fixture(scope="module")
def zips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zips")
    assert main(["bundle", str(folder)]) == 0
    for path in list(folder.iterdir()):
        with zipfile.ZipFile(path) as archive:
            archive.extractall(folder)
    return folder


@pytest.fixture
def drag(zips, tmp_path):
    def dragged(board="pico_oled", finder=False):
        """Finder replaces whole folders, and shows no hidden file to drag."""
        source = zips / f"ronda-{board}" / "CircuitPython 10.x"
        for entry in source.iterdir():
            assert not entry.name.startswith(".")
            if finder and (tmp_path / entry.name).is_dir():
                shutil.rmtree(tmp_path / entry.name)
        return shutil.copytree(source, tmp_path, dirs_exist_ok=True)

    return dragged


@pytest.mark.parametrize("board", NAMES)
def test_a_drag_is_the_whole_install(zips, drag, tmp_path, board):
    assert board in (zips / f"ronda-{board}/README.txt").read_text(encoding="utf-8")
    licences = [path.name.lower() for path in (zips / f"ronda-{board}/licences").iterdir()]
    assert {"ronda.txt", "adafruit-circuitpython-neopixel.txt"} <= set(licences)
    blank(tmp_path, BOARD_IDS[board])
    drag(board)
    simulated = board if board in BOARDS else "esp32s3_tft"
    for game in ("dice", "example-cards", "example-dice"):
        assert played(simulated, tmp_path, game) == played(simulated, None, game)
    assert (tmp_path / "lib/net").exists() == board.startswith("esp32")
    assert main(["check", str(tmp_path)]) == 0


def test_every_board_with_a_table_has_a_bundle():
    tables = firmware_module("hw.boards").BY_ID
    assert {tables[board_id] for board_id in BOARD_IDS.values()} == set(tables.values())


def test_one_board_can_be_asked_for_and_gives_the_same_zip(zips, tmp_path):
    assert main(["bundle", str(tmp_path), "--board", "pico_oled"]) == 0
    assert contents(tmp_path) == {"ronda-pico_oled.zip": bundle_bytes("pico_oled")}


def test_a_folder_that_cannot_be_made_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["bundle", str(tmp_path / "file")]) == 2
    assert "cannot write" in capsys.readouterr().err


@pytest.mark.parametrize("finder", [False, True])
@pytest.mark.parametrize("first", ["flash", "drag"])
def test_an_update_keeps_settings_and_decks(drag, tmp_path, first, finder):
    flash(blank(tmp_path)) if first == "flash" else drag()
    (tmp_path / "decks/example-dice.txt").unlink(missing_ok=True)
    write_tree(tmp_path, OWNERS)
    drag(finder=finder)
    assert OWNERS.items() <= contents(tmp_path).items()
    shown = [
        text for line in played("pico_oled", tmp_path, "example-dice") for text in line["text"]
    ]
    assert "Changed" in " ".join(shown)


def test_a_drag_over_source_says_what_to_delete_and_then_works(drag, tmp_path):
    write_tree(blank(tmp_path), flashed_tree(PICO, source=True))
    with Simulator("pico_oled", firmware=drag()) as box:
        assert "Delete games, hw and lib" in box.line()["error"]
    for folder in ("games", "hw", "lib"):
        shutil.rmtree(tmp_path / folder)
    played("pico_oled", drag())


def test_a_flash_over_a_bundle_leaves_what_it_leaves_on_a_new_drive(drag, tmp_path_factory):
    fresh = blank(tmp_path_factory.mktemp("fresh"))
    drive = drag()
    kept = {name: data for name, data in contents(fresh).items() if name != "code.py"}
    write_tree(drive, kept)
    (fresh / "code.py").unlink()
    assert flash(drive) == flash(fresh) == 0
    assert contents(drive) == contents(fresh)


def test_a_flash_keeps_a_bundles_examples_for_an_owner_with_decks(drag, tmp_path):
    blank(tmp_path)
    write_tree(drag(), {"decks/friday.txt": OWNERS["decks/friday.txt"]})
    assert flash(tmp_path) == 0
    assert not (tmp_path / "before-ronda").exists()
    played("pico_oled", tmp_path, "example-cards")
