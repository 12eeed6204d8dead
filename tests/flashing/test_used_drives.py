"""Drives with a past, and boards that show their bootloader."""

import shutil
from types import SimpleNamespace

import psutil
import pytest

from ronda.cli import main
from ronda.flashing.shadows import find_shadows
from ronda.flashing.tree import write_tree
from ronda.offboard import built_in_games, importer
from support.drives import ESP32, blank, contents, flash, played

# Each file, and the file or folder that is in the way because of it.
IN_THE_WAY = {
    "box/notes.txt": "box/",
    "UI/__init__.py": "UI/",
    "core.py": "core.py",
    "Heap.PY": "Heap.PY",
    "house.mpy": "house.mpy",
    "neopixel.py": "neopixel.py",
    "adafruit_displayio_sh1107/__init__.py": "adafruit_displayio_sh1107/",
    "CODE.TXT": "CODE.TXT",
    "lib/collections.py": "lib/collections.py",
    "lib/NeoPixel.py": "lib/NeoPixel.py",
    "lib/heap/old.py": "lib/heap/",
    "lib/box/loop.py": "lib/box/loop.py",
    "lib/box/settings/__init__.py": "lib/box/settings/",
    "lib/ui/__init__.py": "lib/ui/__init__.py",
    "lib/core/steps/__init__.mpy": "lib/core/steps/__init__.mpy",
    "games/Kings.PY": "games/Kings.PY",
}
HARMLESS = ("games.py", "box.txt", "ui", "lib/other.py", "lib/hw/x.py", "mine/box.py", "net2.py")
FOREIGN = b"raise ValueError('not Ronda')\n"


@pytest.fixture(scope="module")
def flashed(tmp_path_factory):
    folder = blank(tmp_path_factory.mktemp("flashed"))
    assert flash(folder) == 0
    return folder


@pytest.fixture
def drive(flashed, tmp_path):
    return shutil.copytree(flashed, tmp_path / "drive")


@pytest.fixture
def check(capsys):
    def run(folder):
        capsys.readouterr()
        status = main(["check", str(folder)])
        return status, "".join(capsys.readouterr())

    return run


def test_whatever_would_be_imported_instead_is_named_and_moved(drive, check):
    write_tree(drive, dict.fromkeys(IN_THE_WAY, FOREIGN))
    (drive / "hw/parts").mkdir()
    status, output = check(drive)
    assert status == 1
    named = {line.partition(":")[0] for line in output.splitlines()[:-1]}
    assert named == {*IN_THE_WAY.values(), "hw/parts/"}
    assert flash(drive) == 0
    assert dict.fromkeys(IN_THE_WAY, FOREIGN).items() <= contents(drive / "before-ronda").items()
    assert check(drive)[0] == 0
    played("pico_oled", drive)


def test_what_the_board_would_pass_over_stays(drive, check):
    write_tree(drive, dict.fromkeys(HARMLESS, FOREIGN))
    before = contents(drive)
    assert check(drive)[0] == flash(drive) == 0
    assert contents(drive) == before


def test_a_new_package_is_guarded_without_being_listed(tmp_path):
    (tmp_path / "Novel").mkdir()
    assert find_shadows(tmp_path, ["lib/novel/part.mpy"], []) == {"Novel": "lib/novel"}


def test_a_folder_is_moved_aside_twice_and_never_over_a_file(drive):
    write_tree(drive, {"before-ronda/lib": b"a file"})
    for text in (b"first", b"second"):
        write_tree(drive, {"box/a.txt": text, "lib/heap.py": text})
        assert flash(drive) == 0
    files = contents(drive)
    assert files["before-ronda/box-2/a.txt"] == files["before-ronda-2/lib/heap-2.py"] == b"second"
    assert files["before-ronda/box/a.txt"] == files["before-ronda-2/lib/heap.py"] == b"first"


def test_a_library_for_an_older_circuitpython_is_named_and_replaced(drive, check):
    write_tree(drive, {"lib/neopixel.mpy": b"C\x05old"})
    assert "lib/neopixel.mpy: this is damaged, or for an older" in check(drive)[1]
    assert flash(drive) == 0
    assert (drive / "before-ronda/lib/neopixel.mpy").read_bytes() == b"C\x05old"


@pytest.mark.parametrize("game", [FOREIGN, b"def (", b"raise SystemExit", b"", b"\xff"])
def test_a_broken_game_is_a_fault_and_no_traceback(drive, check, game):
    write_tree(drive, {"games/mine.py": game, "settings.toml": b'RONDA_GAME = "mine"'})
    status, output = check(drive)
    assert status == 1 and output.startswith("games/mine.py")


@pytest.mark.parametrize("name", ["games", "hw", "lib", "languages"])
def test_a_file_where_a_folder_belongs_is_a_fault_and_no_traceback(tmp_path, check, name):
    write_tree(blank(tmp_path), {name: b"text", "decks/a.txt": b"based on: kings\n9: x"})
    assert check(tmp_path)[0] == 1


def test_a_stray_copy_is_no_game_and_an_owners_game_is(drive):
    strays = ["kings copy.py", "kings (1).py", "kings(1).py", "kings - Copy.py", "kings 2.mpy"]
    strays += ["Copy of kings.py", "._kings.py", "Kings.PY", "Dice.py", "old.py.bak", "~mia.py"]
    own = ["mine.py", "my game.py", "my-dice.py", "Yours.py"]
    write_tree(drive / "games", dict.fromkeys([*strays, "mine copy.py", *own], b""))
    listed = importer(drive)("box.catalog").Catalog().built_in
    assert {name.lower() for name in listed} - set(built_in_games()) == {
        name[:-3].lower() for name in own
    }
    assert len(listed) == len({name.lower() for name in listed})


def tinyuf2(version, size=None):
    text = f"TinyUF2 Bootloader {version} - tinyusb (0.18.0)\r\n"
    text += (
        "Model: Adafruit Feather ESP32-S3 Reverse TFT\r\nBoard-ID: ESP32S3-FeatherRevTFT-revC\r\n"
    )
    return text + (f"Flash Size: {size} bytes\r\n" if size else "")


@pytest.mark.parametrize("command", ["flash", "check"])
@pytest.mark.parametrize(
    ("info", "said", "must_update"),
    [
        (tinyuf2("0.9.0"), "TinyUF2 0.9.0, and CircuitPython 10 needs 0.33.0", True),
        (tinyuf2("0.32.0-4-gabc", "0x00160000"), "TinyUF2 0.32.0, and", True),
        (tinyuf2("0.33.0", "0x00160000"), "old partitions", True),
        (tinyuf2("0.33.0", "0x002C0000"), "new enough", False),
        (tinyuf2("1.0.0"), "new enough", False),
        ("UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\n", "copy CircuitPython's .uf2", False),
    ],
)
def test_a_bootloader_is_found_and_read(
    tmp_path, monkeypatch, capsys, command, info, said, must_update
):
    write_tree(tmp_path, {"INFO_UF2.TXT": info.encode()})
    monkeypatch.setattr(psutil, "disk_partitions", lambda: [SimpleNamespace(mountpoint=tmp_path)])
    assert main([command]) == 2
    message = capsys.readouterr().err
    assert said in message
    assert ("combined.bin" in message) == must_update


def test_an_old_circuitpython_on_an_esp32_is_told_of_the_bootloader(tmp_path, capsys):
    boot_out = f"Adafruit CircuitPython 9.2.8 on 2025-05-28\nBoard ID:{ESP32}\n"
    write_tree(tmp_path, {"boot_out.txt": boot_out.encode()})
    assert flash(tmp_path) == 2
    assert "TinyUF2 0.33.0" in capsys.readouterr().err
