"""Compiling on the computer with `mpy-cross`, so that the board need not.

CircuitPython's compiler is in no package registry. MicroPython's is, and at the version that
pyproject.toml pins it writes the same bytes, except the first. The two also differ on `async`
and `await`.
"""

import ast
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mpy_cross as pinned

from ronda.errors import RondaError

# Add a major version only after comparing its own compiler's output: see docs/flashing.md.
CHECKED_MAJOR_VERSIONS = (10,)
# A file starts with a letter for the Python that loads it, and the number of its format.
MPY_HEADER = b"C\x06"
MICROPYTHON_HEADER = b"M\x06"
TIMEOUT_SECONDS = 30
WITHOUT_LINES = "-O3"  # It also leaves out `assert`, which the firmware has only for its types.


def is_checked(version: str) -> bool:
    """Whether this version of CircuitPython is known to load what `compile_pinned` writes."""
    return int(version.partition(".")[0]) in CHECKED_MAJOR_VERSIONS


@cache
def compile_pinned(name: str, source: str, lines: bool = True) -> bytes:
    """For the board. `name` is the path of the source. Without `lines`, a traceback has none."""
    _refuse_async(name, source)
    compiled = _run(Path(pinned.mpy_cross), name, source, lines)
    if not compiled.startswith(MICROPYTHON_HEADER):
        raise RondaError("the installed mpy-cross writes another format; install Ronda again")
    return MPY_HEADER + compiled.removeprefix(MICROPYTHON_HEADER)


def compile_source(mpy_cross: Path, name: str, source: str, lines: bool = True) -> bytes:
    """For the board, with a copy of CircuitPython's own compiler."""
    compiled = _run(mpy_cross, name, source, lines)
    if not compiled.startswith(MPY_HEADER):
        raise RondaError(
            f"{mpy_cross} is not CircuitPython 10's mpy-cross, and the board would refuse its "
            "files. MicroPython's is a different program. Leave out --mpy-cross to use Ronda's"
        )
    return compiled


def for_micropython(compiled: bytes) -> bytes:
    """The board's bytecode, marked so that MicroPython loads it."""
    return MICROPYTHON_HEADER + compiled.removeprefix(MPY_HEADER)


def _path_on_board(name: str) -> str:
    """What a traceback calls the file. The board keeps this path anyway, so it costs no heap."""
    return ("/" if name.startswith("lib/") else "") + name.removesuffix(".py") + ".mpy"


def _refuse_async(name: str, source: str) -> None:
    if "async" not in source and "await" not in source:  # Parsing takes longer than compiling.
        return
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.AsyncFunctionDef | ast.AsyncFor | ast.AsyncWith | ast.Await):
            raise RondaError(
                f"{name}, line {node.lineno}: Ronda's compiler and the board's differ on async "
                "and await. Use --mpy-cross with CircuitPython's own compiler"
            )


def _run(program: Path, name: str, source: str, lines: bool) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "module.py"), Path(folder, "module.mpy")
        given.write_bytes(source.encode())
        try:
            result = subprocess.run(
                [
                    program.absolute(),
                    *([] if lines else [WITHOUT_LINES]),
                    "-s",
                    _path_on_board(name),
                    "-o",
                    made,
                    given,
                ],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=TIMEOUT_SECONDS,
            )
        except OSError as error:
            raise RondaError(f"cannot run {program}: {error.strerror}") from error
        except subprocess.TimeoutExpired as error:
            raise RondaError(f"{program} did not finish compiling {name}") from error
        if result.returncode or not made.is_file():
            cause = result.stderr.replace(str(given), name)
            raise RondaError(f"{program} did not compile {name}\n{cause}".strip())
        return made.read_bytes()
