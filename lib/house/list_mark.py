"""The lines that say how a list of prompts is played. They are never cards."""

from micropython import const

from lines import plain

_GAMES = const(b"prompts never_have_i_ever most_likely")


def base_in(text: bytes) -> str:
    """The game of prompts that a `based on:` line in the text names, or ""."""
    text = _tight(text, b"based")
    for name in _GAMES.split() if text else ():
        if b"\nbasedon:" + name.replace(b"_", b"").rstrip(b"s") in text:
            return name.decode()
    return ""


def is_rising(text: bytes) -> bool:
    """Whether the text has the line `order: rising`."""
    return b"\norder:rising" in _tight(text, b"rising")


def _tight(text: bytes, word: bytes) -> bytes:
    """The text in small letters with no spaces, or nothing if it lacks the word.

    Zeros go too, so that a list in UTF-16 is known for one, and refused for its encoding.
    """
    text = text.lower().replace(b"\0", b"")
    if word not in text:
        return b""
    text = plain(b"." + text)  # The stop keeps a line end at the start from being stripped.
    for noise in b' ,_,-,",\xff\xfe,\xfe\xff'.split(b","):
        text = text.replace(noise, b"")
    return text.replace(b"\r", b"\n")
