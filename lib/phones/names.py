"""A name as a guest types it, made fit for the display and the record."""

from ui.accents import compose

LONGEST = 12  # letters, as in settings.toml
# Unseen marks that break a line, or turn the text round them about: first, and one past last.
_UNSEEN = (
    (0, 0x20), (0x7F, 0xA1), (0x200B, 0x200C), (0x200E, 0x2010),
    (0x2028, 0x2030), (0x2060, 0x206A), (0xFEFF, 0xFF00),
)  # fmt: skip
_APOSTROPHES = "\u2018\u2019"  # which a phone's keyboard puts in by itself


def tidy(typed: str) -> str:
    """Raises ValueError if it is too long. An empty name is none."""
    letters = [_plain(letter) for letter in typed]
    name = compose(" ".join("".join(letters).split()))
    spacing = [letter for letter in name if not 0x300 <= ord(letter) < 0x370]
    if len(spacing) > LONGEST or len(name) > 2 * LONGEST:
        raise ValueError("too long")
    return name


def _plain(letter: str) -> str:
    if any(first <= ord(letter) < end for first, end in _UNSEEN):
        return " "
    return "'" if letter in _APOSTROPHES else letter
