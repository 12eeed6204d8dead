"""Reads a file that an install may have gzipped, for a board with a small drive and much memory."""

import io

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GZIP = 31  # This tells zlib which header to expect.

_unpacked: "dict[str, bytes]" = {}


def open_either(path: str, mode: str) -> "Any":
    """The plain file, which is the owner's, or else its .gz. Each is unpacked only once."""
    try:
        return open(path, mode)
    except OSError:
        if path not in _unpacked:
            with open(path + ".gz", "rb") as file:
                import zlib  # A board that has no gzipped file may lack this too.

                _unpacked[path] = zlib.decompress(file.read(), _GZIP)
        return io.BytesIO(_unpacked[path])
