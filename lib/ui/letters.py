"""Turns text as people type it into text that the fonts can show, with one cell for each letter."""


def tidy(text: str) -> str:
    """The text without emoji or tabs, and with its accents joined to their letters."""
    data = text.encode()
    if len(data) > len(text) and max(data) > 0xE1:  # In UTF-8 no Latin letter has such a byte.
        from emoji import without_emoji

        text = without_emoji(text)
    if b"\xcc" in data:  # Only the combining accents begin with this byte.
        from ui.accents import compose

        text = compose(text)
    return text.replace("\t", " ").strip(" \n")
