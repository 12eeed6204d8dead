"""What the emulator refuses. These tests make their own files, and need no CircuitPython."""

import struct

import pytest

from ronda.cli import main
from ronda.errors import RondaError

pytest.importorskip("rp2040py", reason="the emulate extra is not installed")

RP2040, ESP32S3 = 0xE48BFF56, 0xC47E5767
CIRCUITPYTHON = b"Adafruit CircuitPython 10.2.1 on 2026-05-13\0BOARD=raspberry_pi_pico\0"


def uf2(payload=CIRCUITPYTHON, family=RP2040, address=0x10000000, blocks=1):
    header = struct.pack("<8I", 0x0A324655, 0x9E5D5157, 0x2000, address, 256, 0, blocks, family)
    return header + payload.ljust(476, b"\0") + struct.pack("<I", 0x0AB16F30)


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (b"", "not a UF2 file"),
        (b"<html>Not found</html>", "not a UF2 file"),
        (uf2(family=ESP32S3), "only the RP2040"),
        (uf2(blocks=2), "cut short"),
        (uf2()[:-1] + b"!", "damaged"),
        (uf2(address=0x20000000), "damaged"),
        (uf2() * 5000, "too large"),
        (uf2(b"MicroPython v1.26"), "not a CircuitPython image"),
        (uf2(CIRCUITPYTHON.replace(b"10.2", b"9.2")), "has CircuitPython 9.2.1"),
        (uf2(CIRCUITPYTHON.replace(b"pico", b"other")), "use one for adafruit_feather_rp2040"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_image_is_refused(tmp_path, capsys, image, cause):
    (tmp_path / "image.uf2").write_bytes(image)
    assert main(["emulate", "--uf2", str(tmp_path / "image.uf2")]) == 2
    assert cause in capsys.readouterr().err


def test_a_missing_image_is_refused(tmp_path, capsys):
    assert main(["emulate", "--uf2", str(tmp_path / "absent.uf2")]) == 2
    assert "cannot read" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "size", "cause"), [("big.bin", 2**20, "do not fit"), ("Bjørn.txt", 1, "ASCII names")]
)
def test_files_that_the_drive_cannot_hold_are_refused(tmp_path, capsys, name, size, cause):
    (tmp_path / "image.uf2").write_bytes(uf2())
    (tmp_path / "drive").mkdir()
    (tmp_path / "drive" / name).write_bytes(bytes(size))
    arguments = ["--uf2", str(tmp_path / "image.uf2"), "--drive", str(tmp_path / "drive")]
    assert main(["emulate", *arguments]) == 2
    assert cause in capsys.readouterr().err


def test_the_drive_holds_what_a_flash_would_write(tmp_path, monkeypatch):
    (tmp_path / "image.uf2").write_bytes(uf2(CIRCUITPYTHON))
    files = {}

    def keep(tree):
        files.update(tree)
        raise RondaError("far enough")

    monkeypatch.setattr("ronda.emulator.emulator.drive_image", keep)
    main(["emulate", "--uf2", str(tmp_path / "image.uf2")])
    assert [name for name in files if name.startswith("games/dice.")] == ["games/dice.mpy"]


@pytest.mark.parametrize(("version", "flags"), [(b"10.2", ["--source"]), (b"11.0", [])])
def test_source_is_refused_as_a_flash_would_refuse_it(tmp_path, capsys, version, flags):
    (tmp_path / "image.uf2").write_bytes(uf2(CIRCUITPYTHON.replace(b"10.2", version)))
    assert main(["emulate", "--uf2", str(tmp_path / "image.uf2"), *flags]) == 2
    assert "too little memory" in capsys.readouterr().err


def test_a_missing_extra_is_explained(monkeypatch, capsys):
    monkeypatch.setattr("ronda.emulator.find_spec", lambda name: None)
    assert main(["emulate", "--uf2", "image.uf2"]) == 2
    assert 'pip install ".[emulate]"' in capsys.readouterr().err
