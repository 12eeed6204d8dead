"""What a flash checks first. A refusal leaves the drive as it was."""

import errno
import os
import shutil
from types import SimpleNamespace

import psutil
import pytest

from flashing.small_firmware import compiler, flash, new_drive
from ronda.flashing import install
from support.drives import contents

pytestmark = pytest.mark.usefixtures("firmware")


@pytest.fixture
def refusal(drive, capsys):
    """Flashes, checks that it was refused with the drive untouched, and gives the message."""

    def refused(*arguments):
        before = contents(drive)
        assert flash(*arguments) == 2
        assert contents(drive) == before
        return capsys.readouterr().err

    return refused


def test_async_is_refused_unless_the_board_compiles_it(drive, firmware, refusal):
    (firmware / "hw/listen.py").write_bytes(b"# async in a comment\nasync def listen(): pass\n")
    assert "hw/listen.py, line 2" in refusal(drive)
    assert flash(drive, "--source") == 0


def test_python_that_the_board_lacks_is_named_before_anything_changes(drive, firmware, refusal):
    (firmware / "games/new.py").write_bytes(b"# A comment.\nmatch 1:\n    case 1: pass\n")
    assert '"games/new.py", line 2' in refusal(drive)


def test_the_wrong_compiler_is_refused(drive, tmp_path, refusal):
    assert "MicroPython's" in refusal(drive, "--mpy-cross", compiler(tmp_path, b"M\x06"))
    assert "cannot run" in refusal(drive, "--mpy-cross", tmp_path / "absent")


@pytest.mark.parametrize("version", ["9.2.8", "10.1.4", "10.0.0-beta.2"])
def test_an_old_circuitpython_is_refused(drive, refusal, version):
    assert f"has CircuitPython {version}" in refusal(new_drive(drive, version))


@pytest.mark.parametrize("version", ["10.2.0", "10.10.0", "11.0.0-alpha.1-7-gabcdef"])
def test_a_newer_circuitpython_is_accepted(drive, version):
    assert flash(new_drive(drive, version)) == 0


def test_a_folder_that_is_no_drive_is_refused(drive, refusal):
    assert "not a folder" in refusal(drive / "absent")
    (drive / "boot_out.txt").write_bytes(b"\xff\xfe\0")
    assert "does not name a CircuitPython version" in refusal(drive)
    (drive / "boot_out.txt").unlink()
    assert "not a CIRCUITPY drive" in refusal(drive)
    (drive / "INFO_UF2.TXT").touch()
    assert "bootloader" in refusal(drive)


def test_a_full_drive_is_refused(drive, refusal, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=2048))
    assert "too full" in refusal(drive)


def test_a_read_only_drive_is_refused(drive, refusal, monkeypatch):
    def protected(path, data):
        raise OSError(errno.EROFS, "Read-only file system")

    # Windows calls every folder writable, and only the first write tells.
    with monkeypatch.context() as patch:
        patch.setattr(install, "write_verified", protected)
        assert "read-only" in refusal(drive)
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert "read-only" in refusal(drive)


def test_a_syntax_error_is_named_before_anything_changes(drive, firmware, refusal):
    (firmware / "games/new.py").write_bytes(b"x = 1\ndef broken(:\n")
    assert "games/new.py, line 2" in refusal(drive)


def test_the_one_connected_board_is_found(drive, tmp_path, refusal, monkeypatch):
    def mount(*paths):
        partitions = [SimpleNamespace(mountpoint=str(path)) for path in paths]
        monkeypatch.setattr(psutil, "disk_partitions", lambda: partitions)

    mount(tmp_path)
    assert "no CIRCUITPY drive found" in refusal()
    mount(tmp_path, drive, new_drive(tmp_path / "second"))
    assert "several boards" in refusal()
    mount(tmp_path, drive)
    assert flash() == 0
    assert (drive / "hw/ring.mpy").exists()
