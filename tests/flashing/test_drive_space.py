"""The real firmware on FAT images of each board's size, and what each computer says of a drive."""

import ctypes
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from ronda.firmware import firmware_root
from ronda.flashing import plan, volume
from ronda.flashing.bundle import dragged_tree
from ronda.flashing.manifest import MANIFEST, digest, manifest_bytes
from ronda.flashing.tree import firmware_tree, flashed_tree, owner_tree, read_tree, write_tree
from ronda.offboard import firmware_module
from support.drives import ESP32, PICO, PICO_2, PROP_MAKER, blank, contents, flash, played
from support.fat import FatImage, new_drive

KB = 1024
# CircuitPython's drive in KB, and its cluster in bytes.
DRIVES = {ESP32: (960, 512), PICO: (1024, 512), PICO_2: (3072, 1024), PROP_MAKER: (7168, 1024)}
OWNERS_ROOM = 150 * KB


def image_of(board_id, tree):
    image = FatImage(*DRIVES[board_id])
    image.write(tree)
    return image


def report_as(monkeypatch, cluster, free):
    monkeypatch.setattr(plan, "cluster_bytes", lambda drive: cluster)
    monkeypatch.setattr(shutil, "disk_usage", lambda drive: SimpleNamespace(free=free))


@pytest.mark.parametrize(
    ("board_id", "flags"), [*((board_id, []) for board_id in DRIVES), (PICO_2, ["--source"])]
)
def test_a_flash_fits_a_new_drive_and_knows_what_it_needs(tmp_path, monkeypatch, board_id, flags):
    empty = image_of(board_id, new_drive(board_id))
    report_as(monkeypatch, empty.cluster, empty.free)
    firmware = firmware_tree(board_id, source=bool(flags))
    needed = plan.bytes_needed(plan.make_plan(blank(tmp_path, board_id), firmware, owner_tree()))
    assert flash(tmp_path, *flags) == 0
    files = contents(tmp_path)
    image = image_of(board_id, files)
    assert image.read(files) == files
    used = empty.free - image.free
    print(f"\n{board_id} {flags}: {used // KB} KB used, {image.free // KB} KB free")
    # Beyond what stays, it needs a second manifest and two of a Mac's twins, for a moment.
    # It also allows every name a long entry, which some computers spare.
    assert used <= needed <= used + len(files[".ronda-files"]) + 24 * KB
    assert image.free >= OWNERS_ROOM


@pytest.mark.parametrize("board_id", DRIVES)
def test_a_bundle_leaves_the_owner_room(board_id):
    assert image_of(board_id, new_drive(board_id) | dragged_tree(board_id)).free >= OWNERS_ROOM


def test_a_drive_that_is_too_full_is_left_as_it_was(tmp_path, monkeypatch, capsys):
    image = image_of(ESP32, new_drive(ESP32) | {"song.wav": bytes(700 * KB)})
    report_as(monkeypatch, image.cluster, image.free)
    assert flash(blank(tmp_path, ESP32)) == 2
    assert "too full" in capsys.readouterr().err
    assert contents(tmp_path) == new_drive(ESP32)


def test_windows_is_asked_for_the_cluster_size(monkeypatch, tmp_path):
    def volume_of(path, root, length):
        root.value = "E:\\"
        return 1

    def free_space(root, sectors, sector_bytes, free, total):
        sectors.contents.value, sector_bytes.contents.value = 2, 512
        return root.value == "E:\\"

    kernel = SimpleNamespace(GetVolumePathNameW=volume_of, GetDiskFreeSpaceW=free_space)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(volume, "sys", SimpleNamespace(platform="win32"))
    assert volume.cluster_bytes(tmp_path) == 1024


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no statvfs")
def test_a_macs_transfer_size_is_not_taken_for_the_cluster_size(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "statvfs", lambda path: SimpleNamespace(f_bsize=65536, f_frsize=512))
    assert volume.cluster_bytes(tmp_path) == 512


def test_a_macs_twins_are_removed_as_they_appear(tmp_path, monkeypatch):
    blank(tmp_path)
    open_file, make_folder, most = Path.open, Path.mkdir, 0
    twins = set()

    def add_twin(path):
        nonlocal most, twins
        with open_file(path.with_name(f"._{path.name}"), "wb") as twin:
            twin.write(bytes(4096))
        twins = {each for each in twins | {twin.name} if os.path.exists(each)}
        most = max(most, len(twins))

    def open_on_a_mac(path, mode="r", *arguments, **keywords):
        if mode == "wb" and tmp_path in path.parents:
            add_twin(path)
        return open_file(path, mode, *arguments, **keywords)

    def mkdir_on_a_mac(path, **keywords):
        make_folder(path, **keywords)
        add_twin(path)

    monkeypatch.setattr(Path, "open", open_on_a_mac)
    monkeypatch.setattr(Path, "mkdir", mkdir_on_a_mac)
    assert flash(tmp_path) == 0
    assert most in (1, 2)
    assert not list(tmp_path.rglob("._*"))


def test_the_twins_of_a_past_copy_make_room_and_the_owners_stay(tmp_path, monkeypatch):
    twins = {str(volume.mac_twin(Path(name))): bytes(4096) for name in firmware_tree(PICO)}
    write_tree(blank(tmp_path), twins | {"._notes.txt": b"mine"})
    report_as(monkeypatch, 512, 0)
    assert flash(tmp_path) == 0
    assert [path.name for path in tmp_path.rglob("._*")] == ["._notes.txt"]


@pytest.mark.parametrize("board_id", [PICO, PROP_MAKER])
def test_an_oled_board_gets_the_oleds_fonts_and_no_others(board_id):
    theme = firmware_module("ui.screen.oled")
    sizes = {theme.small, theme.title_font, theme.numerals, *theme.fonts}
    tree = flashed_tree(board_id)
    fonts = {name for name in tree if name.endswith(".bin") and "/oled/" not in name}
    assert fonts == {f"fonts/{width}x{height}.bin" for width, height in sizes}
    assert "lib/ui/screen/tft.mpy" not in tree


def test_an_unknown_board_may_have_either_display():
    tree = flashed_tree("adafruit_metro_rp2350")
    assert {"fonts/tft/dice108.bin", "fonts/oled/dice48.bin"} <= tree.keys()


@pytest.mark.parametrize("settings", [{}, {"RONDA_DISPLAY": "sh1107"}], ids=["tft", "oled"])
@pytest.mark.parametrize("game", ["dice", "kings"])
def test_packed_sheets_show_what_plain_ones_do(tmp_path, settings, game):
    write_tree(tmp_path, flashed_tree(ESP32))
    lines = played("esp32s3_tft", tmp_path, game, **settings)
    assert lines == played("esp32s3_tft", None, game, **settings)
    assert all(line["text"] for line in lines)


def cards_shown(folder, game="most_likely", language="nb"):
    return [line["text"] for line in played("esp32s3_tft", folder, game, RONDA_LANGUAGE=language)]


@pytest.mark.parametrize(("game", "language"), [("party_mix", "vi"), ("never_have_i_ever", "en")])
def test_gzipped_prompts_read_as_plain_ones_do(tmp_path, game, language):
    write_tree(tmp_path, flashed_tree(ESP32))
    assert not list(tmp_path.glob("prompts/*/*.txt"))
    assert cards_shown(tmp_path, game, language) == cards_shown(None, game, language)


def test_a_language_without_gzipped_prompts_gets_the_english(tmp_path):
    write_tree(tmp_path, flashed_tree(ESP32) | {"prompts/en/most_likely.txt": b"Ours\n" * 153})
    shutil.rmtree(tmp_path / "prompts/nb")
    assert "Ours" in str(cards_shown(tmp_path))


def test_an_edited_pile_outlives_a_flash_and_comes_before_the_gzipped_one(tmp_path):
    plain = read_tree(firmware_root(), ["prompts"])
    listed = manifest_bytes((digest(data), name) for name, data in plain.items())
    edited = {"prompts/nb/most_likely.txt": b"Ours\n" * 153}
    write_tree(blank(tmp_path, ESP32), plain | edited | {MANIFEST: listed})
    assert flash(tmp_path) == 0
    assert {name: data for name, data in contents(tmp_path).items() if name in plain} == edited
    assert "Ours" in str(cards_shown(tmp_path))


def test_an_rp2040_has_plain_prompts_and_never_loads_what_unpacks_them():
    tree = flashed_tree(PICO)
    assert read_tree(firmware_root(), ["prompts"]).items() <= tree.items()
    assert not [name for name in tree if b"box.gzipped" in tree[name]]
