"""The line that makes a file a list of prompts, and not a deck."""

from lines import plain


def marks_a_list(text: bytes) -> bool:
    """Whether "based on: prompts" follows one of its line ends.

    It is found in UTF-16 too, so that such a list is refused for its encoding.
    """
    text = text.lower().replace(b"\0", b"")
    if b"prompt" not in text:
        return False
    text = plain(b"." + text)  # The stop keeps a line end at the start from being stripped.
    for noise in b' ,_,-,",\xff\xfe,\xfe\xff'.split(b","):
        text = text.replace(noise, b"")
    return b"\nbasedon:prompt" in text.replace(b"\r", b"\n")
