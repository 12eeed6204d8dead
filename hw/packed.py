"""Sheets that an install has compressed, for a board with a small drive and a large memory."""

import io
import zlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_sheets: "dict[bytes, bytes]" = {}


def unpack(header: bytes, file: "BinaryIO") -> "BinaryIO":
    """The sheet that follows this header, in place of its file. Each is unpacked only once."""
    if header not in _sheets:
        _sheets[header] = zlib.decompress(file.read(), 15)
    file.close()
    return io.BytesIO(_sheets[header])
