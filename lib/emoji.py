"""Leaves out emoji, which the fonts lack, and the unseen marks that come with pasted text."""

# Each range has its first and last code point. The suits, 0x2660 to 0x2667, are in the fonts.
_LEFT_OUT = (
    (0x1F000, 0x1FAFF),  # faces, things, flags and skin tones
    (0xFE00, 0xFE0F),  # variation selectors
    (0x200B, 0x200F),  # joiners, and marks of direction
    (0x25A0, 0x265F),  # shapes and symbols
    (0x2668, 0x27BF),
    (0x2B00, 0x2BFF),
    (0x231A, 0x23FF),  # clocks and a player's keys
    (0x2194, 0x2199),  # arrows
    (0x21A9, 0x21AA),
    (0x2934, 0x2935),
    (0x202A, 0x202E),
    (0x2060, 0x2069),
    (0xE0020, 0xE007F),  # the tags that spell a region's flag
)
_LEFT_OUT_TOO = (0x203C, 0x2049, 0x20E3, 0x2122, 0x2139, 0x24C2, 0x3030, 0x303D, 0x3297, 0x3299,
                 0xFEFF)  # fmt: skip


def without_emoji(text: str) -> str:
    """An emoji that stood between spaces, or before a stop, takes one space with it."""
    # This works on bytes, because each letter taken from a string stays in the table of names.
    data, kept, at, in_gap = text.encode(), bytearray(), 0, False
    while at < len(data):
        first = data[at]
        size = 1 if first < 0xE0 else 3 if first < 0xF0 else 4
        letter = data[at : at + size]
        at += size
        code = ord(letter.decode()) if size > 1 else 0
        if code and _is_left_out(code):
            in_gap = True
            continue
        if 0x2000 <= code <= 0x200A or code == 0x202F:  # These are a typesetter's spaces.
            letter = b" "
        if in_gap and letter in b" \n,.:;!?')" and kept[-1:] == b" ":
            kept = kept[:-1]
        if not (in_gap and letter == b" " and bytes(kept[-1:]) in b"\n("):
            kept.extend(letter)
            in_gap = False
    return bytes(kept).decode().rstrip(" ") if in_gap else bytes(kept).decode()


def _is_left_out(code: int) -> bool:
    return code in _LEFT_OUT_TOO or any(first <= code <= last for first, last in _LEFT_OUT)
