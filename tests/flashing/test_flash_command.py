"""What a flash writes, keeps and removes."""

import errno
import hashlib
import os
import shutil
from itertools import count

import pytest

from flashing.small_firmware import FIRMWARE, HELLO, compiler, flash, new_drive
from ronda.flashing import install
from ronda.flashing.tree import write_tree
from support.drives import contents

pytestmark = pytest.mark.usefixtures("firmware")


def test_a_new_drive_gets_the_compiled_firmware_and_its_libraries(drive, capsys):
    assert flash(drive) == 0
    files = contents(drive)
    assert files["code.py"] == b"\nimport hw.ring\n"
    for name in ("hw/ring", "games/old/dice", "lib/neopixel"):
        assert files[f"{name}.mpy"].startswith(b"C\x06")
        assert f"{name}.mpy".encode() in files[f"{name}.mpy"]
        assert f"{name}.py" not in files
    for name in ("languages/nb.txt", "settings.toml", "decks/house.txt"):
        assert files[name] == FIRMWARE[name]
    assert not any("__pycache__" in name for name in files)
    output = capsys.readouterr().out
    assert "raspberry_pi_pico, CircuitPython 10.2.1" in output
    assert "[6/6] code.py" in output


def test_a_second_flash_writes_nothing(drive, monkeypatch, capsys):
    flash(drive)
    monkeypatch.delattr(install, "write_verified")
    assert flash(drive) == 0
    assert "Already up to date" in capsys.readouterr().out


def test_the_owners_files_are_kept(drive):
    own = {"settings.toml": b"RONDA_MUTE = 1", "decks/mine.txt": b"mine", "lib/other.py": b"x = 1"}
    write_tree(drive, own)
    flash(drive)
    assert own.items() <= contents(drive).items()
    assert not (drive / "decks/house.txt").exists()


def test_each_file_in_the_way_is_backed_up_and_no_backup_is_overwritten(drive):
    write_tree(drive, {"code.txt": b"runs first", "games": b"not a folder"})
    flash(drive)
    (drive / "code.py").write_bytes(b"another program")
    flash(drive)
    assert contents(drive / "before-ronda") == {
        "code.py": HELLO,
        "code-2.py": b"another program",
        "code.txt": b"runs first",
        "games": b"not a folder",
    }


def test_an_update_removes_only_its_own_stale_files(drive, firmware):
    flash(drive)
    write_tree(drive, {"games/mine.py": b"mine", "languages/nb.txt": b"edited"})
    shutil.rmtree(firmware / "games")
    shutil.rmtree(firmware / "languages")
    (firmware / "boot.py").write_bytes(b"quiet = False\n")
    flash(drive)
    assert [path.name for path in (drive / "games").iterdir()] == ["mine.py"]
    assert (drive / "languages/nb.txt").read_bytes() == b"edited"
    assert (drive / "boot.py").read_bytes() == b"quiet = False\n"
    assert contents(drive / "before-ronda") == {"code.py": HELLO}


def test_a_damaged_manifest_cannot_delete_other_files(drive, tmp_path):
    flash(drive)
    outside = tmp_path / "outside.txt"
    outside.write_bytes(b"")
    (drive / "decks/empty.txt").write_bytes(b"")
    empty = b"e3b0c44298fc1c14 "
    lines = [b"\xff\0", empty + b"lib/../../outside.txt", empty + b"decks/empty.txt"]
    (drive / ".ronda-files").write_bytes(b"\n".join(lines))
    assert flash(drive) == 0
    assert outside.exists()
    assert (drive / "decks/empty.txt").exists()


def test_the_next_run_repairs_a_flash_cut_at_any_write(tmp_path, monkeypatch, capsys):
    flash(new_drive(tmp_path / "whole"))
    write = install.write_verified
    for cut in count():
        drive, writes = new_drive(tmp_path / f"cut-{cut}"), count()

        def unplugged(path, data, writes=writes, cut=cut):
            if next(writes) < cut:
                return write(path, data)
            write(path, data[: len(data) // 2])
            raise OSError(errno.EIO, "Input/output error")

        with monkeypatch.context() as patch:
            patch.setattr(install, "write_verified", unplugged)
            if flash(drive) == 0:
                break
        assert "run ronda flash again" in capsys.readouterr().err
        assert flash(drive) == 0
        assert contents(drive) == contents(tmp_path / "whole")
    assert cut > 6


def test_the_board_has_no_code_py_to_run_during_an_update(drive, firmware, monkeypatch):
    flash(drive)
    (firmware / "boot.py").write_bytes(b"quiet = False\n")
    write, runnable = install.write_verified, {}

    def watched(path, data):
        runnable[path.name] = (drive / "code.py").exists()
        write(path, data)

    monkeypatch.setattr(install, "write_verified", watched)
    flash(drive)
    assert runnable == {".ronda-files": True, "boot.py": False, "code.py": False}


def test_a_write_that_the_drive_loses_is_caught(drive, monkeypatch, capsys):
    monkeypatch.setattr(os, "fsync", lambda descriptor: os.ftruncate(descriptor, 1))
    assert flash(drive) == 2
    assert "does not read back" in capsys.readouterr().err


def test_source_and_compiled_files_replace_each_other(drive, tmp_path):
    flash(drive)
    compiled = contents(drive)
    assert flash(drive, "--source") == 0
    flash(new_drive(tmp_path / "fresh"), "--source")
    assert contents(drive) == contents(tmp_path / "fresh")
    assert contents(drive)["games/old/dice.py"] == FIRMWARE["games/old/dice.py"]
    assert not list(drive.rglob("*.mpy"))
    flash(drive)
    assert contents(drive) == compiled


@pytest.mark.parametrize(
    ("first", "then", "twin"),
    [([], ["--source"], "hw/ring.mpy"), (["--source"], [], "hw/ring.py")],
)
def test_a_twin_that_is_not_ours_is_backed_up(drive, first, then, twin):
    flash(drive, *first)
    (drive / twin).write_bytes(b"edited")
    flash(drive, *then)
    assert not (drive / twin).exists()
    assert (drive / "before-ronda" / twin).read_bytes() == b"edited"


def test_a_drive_of_the_first_release_is_upgraded(drive, tmp_path):
    old = {
        "code.py": b"import hw.ring as A\n",
        "hw/ring.py": b"def A(B):return B\n",
        "lib/gone/module.py": b"A=1\n",
        "lib/neopixel.py": b"class NeoPixel:0\n",
    }
    listed = "".join(f"{hashlib.sha256(old[name]).hexdigest()[:16]} {name}\n" for name in old)
    write_tree(drive, old | {".ronda-files": listed.encode()})
    assert flash(drive) == 0
    fresh = new_drive(tmp_path / "fresh")
    (fresh / "code.py").unlink()
    flash(fresh)
    assert contents(drive) == contents(fresh)
    assert not (drive / "lib/gone").exists()


@pytest.mark.parametrize("version", ["10.2.1", "11.0.0"])
def test_a_compiler_that_is_named_is_used(drive, tmp_path, version):
    assert flash(new_drive(drive, version), "--mpy-cross", compiler(tmp_path, b"C\x06")) == 0
    assert contents(drive)["games/old/dice.mpy"] == b"C\x06" + FIRMWARE["games/old/dice.py"]


def test_an_unchecked_circuitpython_gets_source_and_is_told(drive, capsys):
    assert flash(new_drive(drive, "11.0.0-alpha.1")) == 0
    assert (drive / "hw/ring.py").exists()
    assert not list(drive.rglob("*.mpy"))
    assert "not been checked against CircuitPython 11.0.0-alpha.1" in capsys.readouterr().out
