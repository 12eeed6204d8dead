"""CircuitPython's `mpy-cross`, which compiles on the computer so that the board need not."""

import subprocess
import tempfile
from pathlib import Path

from ronda.errors import RondaError

# CircuitPython marks its files with C where MicroPython has M. Release 10 loads format 6.
MPY_HEADER = b"C\x06"
TIMEOUT_SECONDS = 30


def compile_source(mpy_cross: Path, name: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "module.py"), Path(folder, "module.mpy")
        given.write_bytes(source.encode())
        try:
            result = subprocess.run(
                [mpy_cross.absolute(), "-s", name, "-o", made, given],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=TIMEOUT_SECONDS,
            )
        except OSError as error:
            raise RondaError(f"cannot run {mpy_cross}: {error.strerror}") from error
        except subprocess.TimeoutExpired as error:
            raise RondaError(f"{mpy_cross} did not finish compiling {name}") from error
        if result.returncode or not made.is_file():
            raise RondaError(f"{mpy_cross} did not compile {name}\n{result.stderr}".strip())
        compiled = made.read_bytes()
    if not compiled.startswith(MPY_HEADER):
        raise RondaError(
            f"{mpy_cross} is not CircuitPython 10's mpy-cross, and the board would refuse its "
            "files. MicroPython's, which pip installs, is a different program"
        )
    return compiled
