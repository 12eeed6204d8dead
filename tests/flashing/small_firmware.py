"""A firmware of a few lines, and a drive for it: enough to try each path of a flash."""

import os
import sys

from ronda.cli import main
from ronda.flashing.tree import write_tree

BOOT_OUT = (
    "Adafruit CircuitPython {} on 2026-05-13; Raspberry Pi Pico with rp2040\r\n"
    "Board ID:raspberry_pi_pico\r\nUID:E6614103E7452D2F\r\n"
)
FIRMWARE = {
    "code.py": b'"""Starts."""\nimport hw.ring\n',
    "boot.py": b"quiet = True\n",
    "hw/ring.py": b"import neopixel\n",
    "hw/__pycache__/ring.cpython-311.pyc": b"\0",
    "games/old/dice.py": b"faces = 6\n",
    "languages/nb.txt": "øl = skål\n".encode(),
    "settings.toml": b'RONDA_LANGUAGE = "nb"\n',
    "decks/house.txt": b"house\n",
    "decks/other.txt": b"other\n",
}
HELLO = b'print("Hello World!")\n'


def new_drive(path, version="10.2.1"):
    boot_out = BOOT_OUT.format(version).encode()
    write_tree(path, {"boot_out.txt": boot_out, "code.py": HELLO, "settings.toml": b""})
    return path


def flash(*arguments):
    return main(["flash", *map(str, arguments)])


def compiler(folder, header):
    """A stand-in for mpy-cross, which puts a header before the source."""
    script = folder / "compiler.py"
    script.write_text(
        "import sys\n*_, made, given = sys.argv\n"
        f"open(made, 'wb').write({header!r} + open(given, 'rb').read())\n",
        encoding="utf-8",
    )
    program = folder / "mpy-cross.cmd"
    launch = '@"{}" -S "{}" %*' if os.name == "nt" else '#!/bin/sh\nexec "{}" -S "{}" "$@"'
    program.write_text(launch.format(sys.executable, script), encoding="utf-8")
    program.chmod(0o755)
    return program
