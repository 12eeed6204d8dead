"""Turns text as people type it into text that the fonts can show, with one cell for each letter."""


def tidy(text: str) -> str:
    """The text without emoji or tabs, and with its accents joined to their letters."""
    data = text.encode()
    if len(data) > len(text) and max(data) > 0xE1:  # In UTF-8 no Latin letter has such a byte.
        from emoji import without_emoji

        text = without_emoji(text)
    if b"\xcc" in data:  # Only the combining accents begin with this byte.
        text = compose(text)
    return text.replace("\t", " ").strip(" \n")


def compose(text: str) -> str:
    """The text with its accents joined to their letters, where the fonts have the result."""
    with open("fonts/accents.txt", "rb") as file:
        table = file.read().decode()  # base, accent, result, base, accent, result, ...
    letters: list[str] = []
    for letter in text:
        at = table.find(letters[-1] + letter) if letters and "\u0300" <= letter < "\u0340" else -1
        if at < 0:
            letters.append(letter)
        else:
            letters[-1] = table[at + 2]
    return "".join(letters)
