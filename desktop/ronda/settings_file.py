"""settings.toml as CircuitPython 10.2 reads it, which is not quite TOML.

The board takes the first line that starts with the key, stops at the first [table], and gives
every value as text. A value that it cannot read counts as absent, without a word.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

QUOTED = re.compile(rb'"((?:[^"\\]|\\.)*)"\s*(?:#.*)?')
ESCAPE = re.compile(rb"\\(u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)")
CONTROLS = {b"b": b"\b", b"f": b"\f", b"n": b"\n", b"r": b"\r", b"t": b"\t", b"v": b"\v"}


class Getenv(Protocol):
    def __call__(self, key: str, default: str | None = None) -> str | None: ...


@dataclass(frozen=True)
class Line:
    """A line that is neither blank nor a comment."""

    number: int
    key: bytes  # The whole line where there is no equals sign.
    typed: bytes | None  # What follows the equals sign.

    @property
    def opens_table(self) -> bool:
        return self.key.startswith(b"[")

    @property
    def value(self) -> bytes | None:
        """What the board makes of the text after the equals sign, or None if nothing."""
        if not self.typed:
            return None
        if not self.typed.startswith(b'"'):
            return self.typed.partition(b"#")[0].rstrip()
        quoted = QUOTED.fullmatch(self.typed)
        try:
            return ESCAPE.sub(unescape, quoted[1]) if quoted else None
        except ValueError:
            return None


def unescape(escape: re.Match[bytes]) -> bytes:
    code = escape[1]
    if code[:1] in b"uU":
        return chr(int(code[1:], 16)).encode("utf-8", "surrogatepass")
    return CONTROLS.get(code, code)


def lines(data: bytes) -> Iterator[Line]:
    for number, text in enumerate(data.split(b"\n"), start=1):
        if text.strip() and not text.lstrip().startswith(b"#"):
            key, equals, typed = text.partition(b"=")
            yield Line(number, key.strip(), typed.strip() if equals else None)


def lines_read(data: bytes) -> dict[bytes, Line]:
    """The line that the board takes for each key."""
    found: dict[bytes, Line] = {}
    for line in lines(data):
        if line.opens_table:
            break
        if line.typed is not None:
            found.setdefault(line.key, line)
    return found


def make_getenv(data: bytes) -> Getenv:
    """The board's os.getenv over this file. Like it, it raises UnicodeError if not UTF-8."""
    found = lines_read(data)

    def getenv(key: str, default: str | None = None) -> str | None:
        line = found.get(key.encode("utf-8"))
        value = line.value if line else None
        return default if value is None else value.decode("utf-8")

    return getenv
