"""The zips, and each way of dragging one onto a drive."""

import os
import shutil
import zipfile
from unittest.mock import patch

import pytest

from ronda.cli import main
from ronda.flashing import after_drag
from ronda.flashing.bundle import BOARD_IDS, bundle_bytes
from ronda.flashing.manifest import MANIFEST, digest, manifest_bytes
from ronda.flashing.tree import write_tree
from ronda.offboard import firmware_module
from ronda.simulator import BOARDS, Simulator
from support.drives import blank, contents, flash, played, restart

NAMES = ("esp32s3_prop", "esp32s3_tft", "rp2040_oled", "pico_oled", "pico2_tft")
OWNERS = {
    "settings.toml": b"RONDA_BRIGHTNESS = 30\n",
    "my-words.txt": b"everyone = All of you\n",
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
    restart(drag(board))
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
    restart(drag(finder=finder))
    assert OWNERS.items() <= contents(tmp_path).items()
    shown = [
        text for line in played("pico_oled", tmp_path, "example-dice") for text in line["text"]
    ]
    assert "Changed" in " ".join(shown)


OLD = b"raise RuntimeError('of another version')\n"
FLASHED = dict.fromkeys(
    ("hw/parts.py", "lib/ui/app.py", "lib/box/__init__.mpy", "lib/heap/old.py", "games/gone.py"),
    OLD,
)
KEPT = OWNERS | {"games/mine.py": b"# Mine\n", "lib/mine.py": b"", "languages/nl.txt": b"a = b"}
IN_THE_WAY = {"games/kings.py": OLD + b"# Edited\n", "games/most_likely.py": b"# Mine\n"}


@pytest.fixture
def used(tmp_path):
    """An earlier Ronda's drive, with what an owner has added and edited."""
    listed = [(digest(OLD), name) for name in [*FLASHED, "games/kings.py"]]
    write_tree(blank(tmp_path), FLASHED | KEPT | IN_THE_WAY | {MANIFEST: manifest_bytes(listed)})
    return tmp_path


def assert_updated(drive):
    files = contents(drive)
    assert KEPT.items() <= files.items()
    assert {(f"before-ronda/{name}", data) for name, data in IN_THE_WAY.items()} <= files.items()
    assert not files.keys() & {*FLASHED, "after_drag.py"}
    assert files[MANIFEST] == files["lib/ronda-files.txt"], "the next drag needs the list"
    assert not (drive / "lib/heap").exists()


def test_a_drag_over_an_earlier_ronda_plays_and_keeps_the_owners_files(used, drag):
    assert_updated(restart(drag()))
    played("pico_oled", used, "kings")
    before = contents(used)
    assert contents(restart(used)) == before


def test_source_that_no_flash_listed_is_moved_and_overwrites_nothing(drag, tmp_path):
    write_tree(blank(tmp_path), {"hw/parts.py": OLD, "before-ronda/hw/parts.py": b"older"})
    files = contents(restart(drag()))
    assert "hw/parts.py" not in files
    assert files["before-ronda/hw/parts.py"] == b"older"
    assert files["before-ronda-2/hw/parts.py"] == OLD


@pytest.mark.parametrize("short", ["lib/ronda-files.txt", "fonts/6x12.bin"])
def test_a_drag_that_filled_the_drive_makes_room_and_asks_for_another(used, drag, short):
    (drag() / short).write_bytes((used / short).read_bytes()[:500])
    assert not contents(restart(used)).keys() & FLASHED.keys()
    (used / "boot.py").unlink()  # It has run.
    with Simulator("pico_oled", firmware=used) as box:
        assert box.serial.endswith(after_drag.ADVICE)
        assert "error" not in box.line()
        assert box.brightness
    assert_updated(restart(drag()))


def test_a_power_cut_while_the_old_files_go_is_made_good_at_the_next_start(used, drag):
    drag()
    with patch.object(os, "rename", side_effect=OSError), pytest.raises(OSError):
        restart(used)
    assert_updated(restart(used))


def test_a_drag_over_a_bundle_moves_its_old_start_of_a_package_aside(drag, tmp_path):
    write_tree(blank(tmp_path), {"hw/__init__.mpy": b"old"})
    assert contents(restart(drag()))["before-ronda/hw/__init__.mpy"] == b"old"


def test_an_unpacked_bundle_plays_as_a_drive_in_the_simulator(zips):
    folder = zips / "ronda-pico_oled" / "CircuitPython 10.x"
    with Simulator("pico_oled", drive=folder, first_boot={"RONDA_GAME": "example-dice"}) as box:
        line = box.line()
    assert "error" not in line
    assert line["prompt"]["kind"] != "menu"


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
