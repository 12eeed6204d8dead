"""The `name:` line of a list of prompts. The menu of games has no room for more of its reader."""

from micropython import const

from house.list_marker import has_marker

_TOP = const(1024)  # bytes


def name_from(line: bytes) -> str:
    """Empty for any other line."""
    key, _, name = line.replace(b"\xef\xbb\xbf", b"").replace(b"\xc2\xa0", b" ").partition(b":")
    try:
        return name.split(b" # ")[0].strip().decode() if key.strip().lower() == b"name" else ""
    except UnicodeError:
        return ""


def name_in(path: str) -> str:
    """It stands before any card, near the top. A later line like it is a card."""
    with open(path, "rb") as file:
        top = file.read(_TOP).replace(b"\xef\xbb\xbf", b"")
    for line in top.splitlines():
        if line.strip()[:1] not in b"#" and not has_marker(b"\n" + line):
            return name_from(line)
    return ""
