"""Whether a file is a list of prompts. Every house-rule file is asked, so this is kept small."""

from micropython import const

MOST_KB = 256
_BLOCK = const(256)
_STEP = const(192)  # Blocks overlap, so that one of them has the whole line.


def has_marker(lines: bytes) -> bool:
    """Whether one of them is "based on: prompts", also in UTF-16, which is refused later."""
    lines = lines.lower().replace(b"\0", b"")
    if b"prompt" not in lines:
        return False
    for noise in b' ,\t,_,-,",\xc2\xa0,\xef\xbb\xbf,\xff\xfe,\xfe\xff,\xe2\x80\x8b'.split(b","):
        lines = lines.replace(noise, b"")
    return b"\nbasedon:prompt" in lines.replace(b"\r", b"\n")


def is_list(path: str) -> bool:
    """The two ends come first. Only a file that has the line elsewhere, or none, is read whole."""
    try:
        with open(path, "rb") as file:
            size = file.seek(0, 2)
            rest = range(_STEP, size if size <= MOST_KB * 1024 else 0, _STEP)
            for starts in ((0, max(0, size - _BLOCK)), rest):
                for start in starts:
                    file.seek(start)
                    if has_marker((b"" if start else b"\n") + file.read(_BLOCK)):
                        return True
    except OSError:
        pass  # The reader of rules says why.
    return False
